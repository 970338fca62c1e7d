# Shift-reduce prompting with the settings of Nakane and others, who report F 95.17 on the Penn Treebank.
# NOT RUN: it needs that treebank, a CUDA GPU and `pip install bitsandbytes`.
# For their baseline, set `method: seq2seq`, remove `options`, and make `rate` 0.00005.
task: constituency
method: shift-reduce
options: { prompt: full, output: tokens }
backbone: unsloth/llama-3-8b-bnb-4bit
tokenizer: original
# On all the linear layers: the q, k, v, o, gate, up and down projections.
lora: { rank: 64, alpha: 16, dropout: 0.1, bits: 4 }
# Sections 02-21, 22 and 23, each joined into one file. The .mrg files need no other change.
train: ptb/train.trees
dev: ptb/dev.trees
test: ptb/test.trees
epochs: 3
rate: 0.00001
# The markers are new weights, which the paper does not have.
headRate: 0.0001
clip: 0.3
precision: bf16
gradientCheckpointing: true
export: none
# In tokens: an estimate of the paper's 16 prompts a step. AdamW is plain, where the paper's is paged.
batch: 1200
warmup: 1000
schedule: cosine
chooseBy: loss
checks: 6
