# A last stage for the entities of `zh`, at a lower rate and with more weight on the gold labels.
task: entities
from: zh-entities.yaml
on: zh-parser.yaml
train:
  - { labeller: entity-labels.mjs, files: [entities/zh-uner-gsdsimp/train.jsonl.gz], repeat: 2 }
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
epochs: 1
batch: 1200
rate: 0.0012
tableRate: 0.005
weightDecay: 0.05
clip: 5
warmup: 0.05
seed: 3
checks: 1
devSentences: 10
threads: 1
