# The teacher of `zh`: a small parser on the states of a frozen BERT, and on the word list of the ready model.
backbone: google-bert/bert-base-chinese
freeze: true
units: { foldHan: true }
lexicon:
  labeller: ../lexicons/chinese.py
  packages: [jieba==0.42.1]
train: ud/zh_gsdsimp/train.conllu.gz
dev: ud/zh_gsdsimp/dev.conllu.gz
test: ud/zh_gsdsimp/test.conllu.gz
options: { passages: 0.05, knownJoints: true }
epochs: 15
checks: 1
devSentences: 10
export: int8
threads: 1
keepWeights: false
