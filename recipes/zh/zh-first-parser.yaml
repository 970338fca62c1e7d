# The first release's parser, which zh-parser.yaml starts from.
units: { foldHan: true }
lexicon:
  labeller: ../lexicons/chinese.py
  packages: [jieba==0.42.1]
train: ud/zh_gsdsimp/train.conllu.gz
dev: ud/zh_gsdsimp/dev.conllu.gz
test: ud/zh_gsdsimp/test.conllu.gz
encoder:
  width: 160
  dilations: [1, 2, 1]
  unitWidth: 48
  bigrams: { rows: 32768, width: 24 }
  trigrams: { rows: 1024, width: 2 }
  dropout: 0.2
  embeddingDropout: 0.3
options:
  passages: 0.08
  knownJoints: true
  arcWidth: 160
  words: { width: 192, hidden: 176, dropout: 0.27, table: { rows: 16384, width: 32 }, tableDropout: 0.5 }
epochs: 19
batch: 900
rate: 0.004
tableRate: 0.005
weightDecay: 0.1
checks: 1
devSentences: 10
keepWeights: false
