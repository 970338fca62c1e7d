# The first teacher of `ja`: a short last stage, rich in running text, so that it finds sentence ends that have no mark.
from: ja-parser.yaml
train:
  labeller: labellers/bunsetsu.py
  files: [ud/ja_gsd/train.conllu.gz, ud/ja_gsdluw/train.conllu.gz]
  repeat: 4
dev: ud/ja_gsd/dev.conllu.gz
test: ud/ja_gsd/test.conllu.gz
encoder: { dropout: 0.15, embeddingDropout: 0.35 }
options:
  passages: 0.9
  unmarked: 0.4
  words: { dropout: 0.33, table: { rows: 16384, width: 32 }, tableDropout: 0.6 }
epochs: 1
batch: 1500
rate: 0.0006
tableRate: 0.001
weightDecay: 0.08
warmup: 0.1
checks: 1
devSentences: 10
