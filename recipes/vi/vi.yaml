# A short last stage, with more of the treebank and of the messages, and often as running text. A rule that is named again
# reaches more sentences. It keeps the student's credits.
language: vi
description: Vietnamese
from: vi-student.yaml
train:
  - { files: [ud/vi_vtb/train.conllu.gz], rules: [varied, vi-chat], repeat: 30 }
  - { files: [ud/vi_vtb/train.conllu.gz], rules: [varied, vi-chat, vi-no-diacritics], repeat: 10 }
  - labeller: ../like-treebank.mjs
    args: ["4000000"]
    files: [ud/vi_vtb/train.conllu.gz, text/vi/wikipedia.txt.gz]
    teacher: vi-teacher.yaml
    input: lines
    rules: [varied, vi-chat]
  - labeller: ../like-treebank.mjs
    args: ["4000000"]
    files: [ud/vi_vtb/train.conllu.gz, text/vi/wikipedia.txt.gz]
    teacher: vi-teacher.yaml
    input: lines
    rules: [varied, vi-chat, vi-no-diacritics]
  - labeller: messages.mjs
    teacher: vi-teacher.yaml
    input: lines
    rules: [varied, vi-chat, vi-chat, vi-chat]
    repeat: 40
  - labeller: messages.mjs
    teacher: vi-teacher.yaml
    input: lines
    rules: [varied, vi-chat, vi-no-diacritics]
    repeat: 16
dev: ud/vi_vtb/dev.conllu.gz
test: ud/vi_vtb/test.conllu.gz
encoder: { dropout: 0.15, embeddingDropout: 0.3 }
options:
  passages: 0.4
  knownJoints: true
  words: { dropout: 0.2, tableDropout: 0.4 }
choose: { endThreshold: [0.5, 0.3, 0.15] }
steps: 700
batch: 2400
precision: bf16
rate: 0.0008
tableRate: 0.002
weightDecay: 0.05
clip: 5
warmup: 0.1
checks: 1
devSentences: 10
threads: 1
keepWeights: false
tokenizerRecipe: vi-tokenizer.yaml
