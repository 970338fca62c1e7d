# Shift-reduce prompting (Nakane and others), with the budget of distilgpt2-seq2seq.yaml. bench/phrases.mjs scores it.
task: constituency
method: shift-reduce
options: { stack: 3, queue: 3 }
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
