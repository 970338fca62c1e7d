# The baseline of Nakane and others on a published model, with adapters as in their paper. bench/phrases.mjs scores it.
task: constituency
method: seq2seq
backbone: distilbert/distilgpt2
tokenizer: original
train: trees/masc/train.trees.gz
lora: { rank: 32, alpha: 64, dropout: 0 }
steps: 2000
batch: 256
rate: 0.001
headRate: 0.001
checks: 1
threads: 1
