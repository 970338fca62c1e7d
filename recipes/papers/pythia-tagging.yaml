# Yasuoka's tagger on a published model, with and without single characters and Viterbi.
title: UPOS on ja_gsd with pythia-70m
recipe:
  task: words
  backbone: EleutherAI/pythia-70m
  scripts: [han, hiragana, katakana]
  train: ud/ja_gsd/train.conllu.gz
  dev: ud/ja_gsd/dev.conllu.gz
  test: ud/ja_gsd/test.conllu.gz
  options: { passages: 0 }
  steps: 500
  batch: 256
  rate: 0.0001
  checks: 1
  devSentences: 10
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
  Viterbi:
    "off": { decode: argmax }
    "on": { decode: viterbi }
metrics: [UPOS, Words]
