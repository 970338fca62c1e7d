# A short last stage, mostly on the treebank and often as running text. It keeps the first stage's credits.
language: vi
description: Vietnamese
from: vi-parser.yaml
train:
  - { files: [ud/vi_vtb/train.conllu.gz], rules: [varied], repeat: 24 }
  - labeller: ../like-treebank.mjs
    args: ["2900000"]
    files: [ud/vi_vtb/train.conllu.gz, text/vi/wikipedia.txt.gz]
    teacher: vi-teacher.yaml
    input: lines
    rules: [varied]
dev: ud/vi_vtb/dev.conllu.gz
test: ud/vi_vtb/test.conllu.gz
encoder: { dropout: 0.2, embeddingDropout: 0.3 }
options:
  passages: 0.4
  knownJoints: true
  words: { dropout: 0.25, tableDropout: 0.4 }
choose: { endThreshold: [0.5, 0.3, 0.15] }
steps: 600
batch: 1200
rate: 0.001
tableRate: 0.002
weightDecay: 0.05
clip: 5
warmup: 0.1
checks: 1
devSentences: 10
threads: 1
keepWeights: false
tokenizerRecipe: vi-tokenizer.yaml
