# Self-training: the parser goes on with its own parses of government news beside the treebank.
from: th-teacher.yaml
train:
  - { files: [ud/th_tud/train.conllu.gz], repeat: 4 }
  - { labeller: ../every-nth-line.mjs, args: ["6"], files: [text/th/thaigov.txt.gz], teacher: th-teacher.yaml }
dev: ud/th_tud/dev.conllu.gz
test: ud/th_tud/test.conllu.gz
options:
  passages: 0.3
  knownJoints: true
  words: { dropout: 0.3, tableDropout: 0.4 }
steps: 1800
batch: 1000
choose:
  longLines:
    - { units: 120, endThreshold: 0.15 }
    - { units: 120, endThreshold: 0.07 }
    - { units: 120, endThreshold: 0.03 }
rate: 0.0012
tableRate: 0.002
weightDecay: 0.1
clip: 5
warmup: 0.04
seed: 2
checks: 1
devSentences: 10
threads: 1
keepWeights: false
