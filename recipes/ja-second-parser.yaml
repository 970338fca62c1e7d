# A second teacher: other random draws and more dropout, so that its mistakes differ from those of the first.
from: ja-words.yaml
train:
  labeller: labellers/bunsetsu.py
  files: [ud/ja_gsd/train.conllu.gz, ud/ja_gsdluw/train.conllu.gz]
dev: ud/ja_gsd/dev.conllu.gz
encoder: { dropout: 0.15, embeddingDropout: 0.2 }
options:
  passages: 0.02
  words: { dropout: 0.3, table: { rows: 16384, width: 32 }, tableDropout: 0.5 }
epochs: 30
seed: 2
batch: 1000
rate: 0.0025
tableRate: 0.005
weightDecay: 0.08
checks: 3
