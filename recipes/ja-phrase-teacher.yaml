# The teacher of the phrase parser. It starts from the dependency parser's encoders, and finds Keyaki's own words.
task: constituency
from: ja-parser.yaml
train: trees/keyaki/train.trees.gz
dev: trees/keyaki/dev.trees.gz
test: trees/keyaki/test.trees.gz
encoder: { dropout: 0.1, embeddingDropout: 0.15 }
options:
  passages: 0.02
  words: { dropout: 0.2, table: { rows: 16384, width: 32 }, tableDropout: 0.4 }
epochs: 8
batch: 1200
rate: 0.0025
tableRate: 0.005
weightDecay: 0.08
checks: 2
devSentences: 300
