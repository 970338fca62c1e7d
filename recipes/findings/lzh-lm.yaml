# The small causal model behind the Classical Chinese findings. Its tokenizer joins up to two characters.
architecture: llama
layers: 4
width: 128
feedForward: 256
vocabulary: { size: 7000, widths: { han: 2 } }
train: text/lzh/kanripo-shiji.txt.gz
steps: 150
threads: 1
batch: 1024
checks: 1
