# The first stage of the parser of `th`: an earlier release's network goes on with its teacher's parses, beside the treebank.
from: 5a901e1:models/th
train:
  - { files: [ud/th_tud/train.conllu.gz], rules: [varied], repeat: 3 }
  - labeller: ../like-treebank.mjs
    args: ["2700000"]
    files: [ud/th_tud/train.conllu.gz, text/th/wikipedia-iapp.txt.gz, text/th/thaigov.txt.gz, text/th/wisesight.txt.gz]
    teacher: th-teacher.yaml
    input: lines
    rules: [varied]
    teaches: [words, tags, tree] # The lines are cut at spaces, which need not end sentences.
dev: ud/th_tud/dev.conllu.gz
encoder: { dropout: 0.1, embeddingDropout: 0.2 }
options:
  passages: 0.05
  knownJoints: true
  words: { dropout: 0.15, tableDropout: 0.25 }
steps: 3300
batch: 1200
rate: 0.003
tableRate: 0.006
weightDecay: 0.05
clip: 5
warmup: 0.04
checks: 1
devSentences: 10
threads: 1
keepWeights: false
