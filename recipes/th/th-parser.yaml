# The parser of `th`: a short last stage, mostly on the treebank. Thai has no full stop, so much of it is running text.
from: th-student.yaml
train:
  - { files: [ud/th_tud/train.conllu.gz], rules: [varied], repeat: 10 }
  - labeller: ../like-treebank.mjs
    args: ["2700000"]
    files: [ud/th_tud/train.conllu.gz, text/th/wikipedia-iapp.txt.gz, text/th/thaigov.txt.gz, text/th/wisesight.txt.gz]
    teacher: th-teacher.yaml
    input: lines
    rules: [varied]
    teaches: [words, tags, tree]
dev: ud/th_tud/dev.conllu.gz
test: ud/th_tud/test.conllu.gz
encoder: { dropout: 0.2, embeddingDropout: 0.3 }
options:
  passages: 0.5
  spacedEnds: 0.95
  knownJoints: true
  words: { dropout: 0.25, tableDropout: 0.4 }
choose:
  endThreshold: [0.5, 0.7, 0.85]
  longLines:
    - { units: 120, endThreshold: 0.4 }
    - { units: 120, endThreshold: 0.3 }
    - { units: 120, endThreshold: 0.2 }
    - { units: 120, endThreshold: 0.1 }
steps: 900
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
