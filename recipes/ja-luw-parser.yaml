# Long units start from the finished short-unit parser, which has seen the same sentences.
from: ja-parser.yaml
train: ud/ja_gsdluw/train.conllu.gz
dev: ud/ja_gsdluw/dev.conllu.gz
test: ud/ja_gsdluw/test.conllu.gz
options:
  passages: 0.15
  words: { dropout: 0.25, table: { rows: 16384, width: 32 }, tableDropout: 0.5 }
epochs: 13
batch: 1000
rate: 0.002
tableRate: 0.004
weightDecay: 0.08
checks: 3
