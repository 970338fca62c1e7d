# Yasuoka's tagger on a published model, with and without single characters and the backward pass.
title: UPOS on ja_gsd with distilgpt2
recipe:
  task: words
  backbone: distilbert/distilgpt2
  scripts: [han, hiragana, katakana]
  train: ud/ja_gsd/train.conllu.gz
  dev: ud/ja_gsd/dev.conllu.gz
  test: ud/ja_gsd/test.conllu.gz
  options: { passages: 0 }
  steps: 1000
  batch: 512
  rate: 0.0002
  checks: 4
  devSentences: 100
  clock: cpu
  threads: 1
grid:
  Trained on:
    subwords: { tokenizer: original }
    characters: { tokenizer: split }
parse:
  Run on:
    subwords: { tokenizer: original }
    characters: { tokenizer: split }
  Backward pass:
    "off": { decode: argmax }
    "on": { decode: viterbi }
metrics: [UPOS, Words]
