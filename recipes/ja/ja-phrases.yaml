# The phrase parser of `ja`. It reads the dependency parser's unit states and finds Keyaki's own words in them. It also
# learns its teacher's trees for raw text, which are model-labelled.
task: constituency
on: ja-parser.yaml
train:
  - { files: [trees/keyaki/train.trees.gz], repeat: 2 }
  - &taught
    labeller: ../sentences.mjs
    args: ["0.15"]
    files: [text/ja/wikinews.txt.gz, text/ja/tanaka.txt.gz]
    teacher: ja-phrases-teacher.yaml
    input: lines
  - { <<: *taught, args: ["0.03"], files: [text/ja/aozora.txt.gz, text/ja/wikipedia-kyoto.txt.gz] }
dev: trees/keyaki/dev.trees.gz
test: trees/keyaki/test.trees.gz
encoder: { width: 128, dilations: [1], dropout: 0.08 }
options:
  passages: 0
  spanWidth: 128
  words: { width: 192, hidden: 126, layers: 1, dropout: 0.12, table: { rows: 16384, width: 32 }, tableDropout: 0.35 }
steps: 5000
batch: 2000
precision: bf16
optimiser: muon
rate: 0.004
tableRate: 0.008
weightDecay: 0.06
warmup: 0.02
checks: 1
devSentences: 10
threads: 1
