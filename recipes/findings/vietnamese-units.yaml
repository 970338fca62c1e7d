title: Units for Vietnamese
recipe:
  train: ud/vi_vtb/train.conllu.gz
  dev: ud/vi_vtb/dev.conllu.gz
  encoder: { width: 96, dilations: [1, 2, 4], unitWidth: 32, dropout: 0.05, embeddingDropout: 0.1 }
  options: { passages: 0, arcWidth: 64, words: { width: 96, hidden: 64, layers: 1, dropout: 0.1 } }
  steps: 200
  threads: 1
  rate: 0.006
  checks: 1
  devSentences: 10
seeds: [1, 2, 3]
# A batch counts units. These sizes give each cell the same text in a step.
grid:
  Unit:
    character: { units: { kind: character }, batch: 1300 }
    syllable: { units: { kind: vietnamese-syllable }, batch: 430 }
    syllable or pair: { units: { kind: vietnamese-pair }, batch: 385 }
report: [dev]
metrics: [LAS, Words, UPOS]
