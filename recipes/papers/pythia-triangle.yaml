# Yasuoka's triangle beside biaffine, on one published model, and in the language that it knows.
# Both read as many positions. The triangle spends several on each word, so it sees fewer sentences.
title: Parsing en_ewt with pythia-70m
recipe:
  backbone: EleutherAI/pythia-70m
  train: ud/en_ewt/train.conllu.gz
  dev: ud/en_ewt/dev.conllu.gz
  test: ud/en_ewt/test.conllu.gz
  options: { passages: 0 }
  steps: 900
  batch: 256
  rate: 0.0001
  checks: 1
  devSentences: 10
  clock: cpu
  threads: 1
grid:
  Parser:
    triangle: { method: triangle, options: { tailEvery: 5 } }
    biaffine: { method: biaffine }
metrics: [LAS, UPOS, MLAS, Words, Speed]
