# The first stage of the entities of `zh`, on an earlier release's encoder. The network finds names, and rules find dates
# and amounts.
task: entities
on: 5a901e1:models/zh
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
dev: { labeller: entity-labels.mjs, args: [gold], files: [entities/zh-uner-gsdsimp/dev.jsonl.gz] }
encoder: { width: 96, dilations: [], dropout: 0.1 }
options:
  language: zh
  gazetteer: { labeller: ../lexicons/chinese_names.py, packages: [jieba==0.42.1] }
  tableRows: 12288
  dropout: 0.15
epochs: 4
batch: 1200
rate: 0.005
tableRate: 0.02
checks: 1
devSentences: 10
threads: 1
