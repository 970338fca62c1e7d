# The phrase parser of `ja`: a network the size of its dependency parser learns Keyaki, and the teacher's trees for raw text.
task: constituency
from: ja-phrase-teacher.yaml
train:
  - { files: [trees/keyaki/train.trees.gz], repeat: 3 }
  - labeller: labellers/every_nth_line.mjs
    args: ["7"]
    files: [text/ja/aozora.txt.gz, text/ja/wikinews.txt.gz, text/ja/wikipedia-kyoto.txt.gz]
    teacher: ja-phrase-teacher.yaml
dev: trees/keyaki/dev.trees.gz
test: trees/keyaki/test.trees.gz
encoder: { width: 128, dilations: [1, 2, 4], dropout: 0.05, embeddingDropout: 0.15 }
options:
  keepLabels: true
  passages: 0.02
  spanWidth: 128
  words: { width: 192, hidden: 126, layers: 1, dropout: 0.05, table: { rows: 16384, width: 32 }, tableDropout: 0.3 }
minutes: 26
batch: 1800
rate: 0.004
tableRate: 0.003
weightDecay: 0.05
warmup: 0.01
checks: 1
devSentences: 10
threads: 1
