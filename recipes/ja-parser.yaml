# A full-size short-unit parser. It also learns bunsetsu, whose labels are derived from the long-unit treebank.
from: ja-words.yaml
train:
  labeller: labellers/bunsetsu.py
  files: [ud/ja_gsd/train.conllu.gz, ud/ja_gsdluw/train.conllu.gz]
dev: ud/ja_gsd/dev.conllu.gz
test: ud/ja_gsd/test.conllu.gz
encoder: { dropout: 0.15, embeddingDropout: 0.2 }
options:
  passages: 0.15
  words: { dropout: 0.25, table: { rows: 16384, width: 32 }, tableDropout: 0.5 }
epochs: 27
batch: 1000
rate: 0.0025
tableRate: 0.005
weightDecay: 0.08
checks: 6
