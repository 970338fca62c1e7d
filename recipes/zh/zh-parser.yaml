# The parser of `zh`: the first release's network goes on with its teacher's parses of raw text, beside the treebank.
from: 51c7173:models/zh
train:
  - { files: [ud/zh_gsdsimp/train.conllu.gz], rules: [varied], repeat: 3 }
  - &taught
    labeller: ../sentences.mjs
    args: ["1"]
    files: [text/zh/wikipedia-cpp.txt.gz]
    teacher: zh-teacher.yaml
    input: lines
    rules: [varied]
  - { <<: *taught, files: [text/zh/wikipedia-cmrc.txt.gz] }
  - { <<: *taught, args: ["0.2"], files: [text/zh/chat-crosswoz.txt.gz, text/zh/chat-kdconv.txt.gz] }
  - { <<: *taught, args: ["0.1"], files: [text/zh/docs-react.txt.gz, text/zh/luxun.txt.gz] }
  - { <<: *taught, args: ["0.01"], files: [text/zh/laws.txt.gz] }
  - { <<: *taught, args: ["0.6"], files: [text/zh/wikipedia-dump.txt.gz] }
dev: ud/zh_gsdsimp/dev.conllu.gz
test: ud/zh_gsdsimp/test.conllu.gz
encoder: { dropout: 0.05, embeddingDropout: 0.15 }
options:
  passages: 0.05
  knownJoints: true
  words: { dropout: 0.1, tableDropout: 0.2 }
steps: 6000
batch: 1500
rate: 0.003
tableRate: 0.006
weightDecay: 0.05
clip: 5
warmup: 0.04
checks: 1
devSentences: 10
threads: 1
keepWeights: false
