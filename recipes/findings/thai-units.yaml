title: Units for Thai
recipe:
  train: ud/th_tud/train.conllu.gz
  dev: ud/th_tud/dev.conllu.gz
  encoder: { width: 96, dilations: [1, 2, 4], unitWidth: 32, dropout: 0.05, embeddingDropout: 0.1 }
  options: { passages: 0, arcWidth: 64, words: { width: 96, hidden: 64, layers: 1, dropout: 0.1 } }
  steps: 250
  threads: 1
  rate: 0.006
  checks: 1
  devSentences: 10
seeds: [1, 2, 3]
# A batch counts units. These sizes give each cell the same text in a step.
grid:
  Unit:
    character: { units: { kind: character }, batch: 1100 }
    cluster: { units: { kind: thai-cluster }, batch: 770 }
    syllable: { units: { kind: thai-syllable }, batch: 480 }
report: [dev]
metrics: [LAS, Words, UPOS]
