# Afterwards, bench/phrases.mjs scores the cells on other domains and by sentence length.
title: Phrase structure on masc with a small causal model
recipe:
  task: constituency
  backbone: en-lm.yaml
  tokenizer: original
  train: trees/masc/train.trees.gz
  test: trees/masc/test.trees.gz
  steps: 1500
  clock: cpu
  threads: 1
  batch: 1024
  rate: 0.003
  headRate: 0.003
  checks: 1
seeds: [1, 2, 3]
grid:
  Parser:
    shift-reduce: { method: shift-reduce, options: { stack: 3, queue: 3 } }
    shift-reduce, gold tags: { method: shift-reduce, options: { stack: 3, queue: 3, tags: true } }
    seq2seq: { method: seq2seq }
    chart:
      {
        method: chart,
        batch: 512,
        options: { passages: 0, spanWidth: 96, words: { width: 96, hidden: 96, layers: 1 } },
      }
metrics: [Brackets, ExactMatch, ValidTrees, Speed]
