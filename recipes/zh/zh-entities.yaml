# The second stage of the entities of `zh`: the first goes on, on the present encoder and with more text.
task: entities
from: zh-entities-first.yaml
on: zh-parser.yaml
train:
  - { labeller: entity-labels.mjs, files: &gold [entities/zh-uner-gsdsimp/train.jsonl.gz] }
  - { labeller: swapped_names.py, packages: [jieba==0.42.1], args: ["2"], files: *gold }
  - &taught
    labeller: ../sentences.mjs
    args: ["0.04"]
    files: [text/zh/chat-crosswoz.txt.gz, text/zh/chat-kdconv.txt.gz, text/zh/docs-react.txt.gz]
    teacher: zh-entities-teacher.yaml
    input: lines
  - { <<: *taught, args: ["0.3"], files: [text/zh/wikipedia-cpp.txt.gz] }
  - { <<: *taught, args: ["0.3"], files: [text/zh/wikipedia-cmrc.txt.gz] }
  - { <<: *taught, args: ["0.2"], files: [text/zh/wikipedia-dump.txt.gz] }
dev: { labeller: entity-labels.mjs, args: [gold], files: [entities/zh-uner-gsdsimp/dev.jsonl.gz] }
test: { labeller: entity-labels.mjs, args: [gold], files: [entities/zh-uner-gsdsimp/test.jsonl.gz] }
epochs: 2
batch: 1200
rate: 0.003
tableRate: 0.01
weightDecay: 0.05
clip: 5
warmup: 0.05
seed: 2
checks: 1
devSentences: 10
threads: 1
