# The small causal model behind the Japanese findings. Its subword tokenizer lets kana run long, as most do.
architecture: llama
layers: 4
width: 128
feedForward: 256
vocabulary: { size: 6000, widths: { han: 4, hiragana: 4, katakana: 8 } }
train:
  - text/ja/wikinews.txt.gz
  - text/ja/wikipedia-jsquad.txt.gz
steps: 600
threads: 1
batch: 1024
checks: 1
