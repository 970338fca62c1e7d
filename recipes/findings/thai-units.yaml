title: Units for Thai
recipe:
  train: ud/th_tud/train.conllu.gz
  dev: ud/th_tud/dev.conllu.gz
  encoder: { width: 96, dilations: [1, 2, 4], unitWidth: 32, dropout: 0.05, embeddingDropout: 0.1 }
  options: { passages: 0, arcWidth: 64, words: { width: 96, hidden: 64, layers: 1, dropout: 0.1 } }
  minutes: 0.33
  clock: cpu
  threads: 1
  rate: 0.006
  checks: 1
  devSentences: 10
grid:
  Unit:
    character: { units: { kind: character }, batch: 1100 }
    cluster: { units: { kind: thai-cluster }, batch: 800 }
    syllable: { units: { kind: thai-syllable }, batch: 500 }
report: [dev]
metrics: [LAS, Words, UPOS, Speed]
