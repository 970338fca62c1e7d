# Shift-reduce prompting (Nakane and others) beside their seq2seq baseline, on one published model.
# Compare F only if ValidTrees shows that seq2seq has learned to write trees; otherwise raise its steps.
# Afterwards, bench/phrases.mjs scores the cells by sentence length and on the domains of mctb.
title: Phrase structure on masc with distilgpt2
recipe:
  task: constituency
  backbone: distilbert/distilgpt2
  tokenizer: original
  train: trees/masc/train.trees.gz
  dev: trees/masc/dev.trees.gz
  test: trees/masc/test.trees.gz
  steps: 1600
  batch: 512
  checks: 2
  devSentences: 20
  clock: cpu
  threads: 1
grid:
  Parser:
    shift-reduce: { method: shift-reduce, options: { stack: 3, queue: 3 } }
    seq2seq: { method: seq2seq }
metrics: [Brackets, ExactMatch, ValidTrees, Speed]
