# The dependency parser of `ja`: the student's last stage, on the treebank. It is rich in running text, so that it finds
# sentence ends that have no mark.
from: ja-student.yaml
train:
  labeller: labellers/bunsetsu.py
  files: [ud/ja_gsd/train.conllu.gz, ud/ja_gsdluw/train.conllu.gz]
  repeat: 4
dev: ud/ja_gsd/dev.conllu.gz
test: ud/ja_gsd/test.conllu.gz
encoder: { dropout: 0.05, embeddingDropout: 0.3 }
options:
  keepLabels: true
  passages: 0.9
  unmarked: 0.4
  words: { dropout: 0.1, tableDropout: 0.5 }
epochs: 2
batch: 2000
rate: 0.0007
tableRate: 0.001
weightDecay: 0.05
warmup: 0.1
checks: 1
devSentences: 10
