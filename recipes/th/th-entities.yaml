# The entities of `th`.
task: entities
on: th-parser.yaml
train:
  - { labeller: entity-labels.mjs, files: [entities/th-thainer/train.jsonl.gz] }
  # Chat with no names, so that the tagger does not expect one in every sentence.
  - { labeller: nameless_clauses.py, packages: [pythainlp==5.4.1], args: ["2"], files: [text/th/wisesight.txt.gz] }
dev: { labeller: entity-labels.mjs, args: [gold], files: [entities/th-thainer/dev.jsonl.gz] }
test: { labeller: entity-labels.mjs, args: [gold], files: [entities/th-thainer/test.jsonl.gz] }
encoder: { width: 96, dilations: [], dropout: 0.1 }
options:
  gazetteer: { labeller: ../lexicons/thai_names.py, packages: [pythainlp==5.4.1] }
  tableRows: 5120
epochs: 10
batch: 1000
rate: 0.005
tableRate: 0.02
checks: 1
devSentences: 10
threads: 1
