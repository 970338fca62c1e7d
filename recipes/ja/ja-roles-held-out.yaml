# The roles of `ja` before they see the thesaurus's dev and test examples. ja-roles.yaml goes on from this, and
# bench/roles.py scores it on the thesaurus.
task: roles
method: arguments
on: 5a901e1:models/ja
train:
  - { files: [arguments/ja-wac/train.jsonl.gz, arguments/ja-jcre3/train.jsonl.gz] }
  - { labeller: keyaki-cases.mjs, files: [arguments/ja-keyaki/train.jsonl.gz] }
  - { labeller: keyaki-cases.mjs, files: [arguments/ja-keyaki/train.jsonl.gz], rules: [ja-topics] }
  - { labeller: everyday-cases.mjs }
dev: [arguments/ja-wac/dev.jsonl.gz, arguments/ja-jcre3/dev.jsonl.gz]
options:
  thesaurus: [roles/pth/train.jsonl.gz]
  frames: roles/pth/frames.jsonl.gz
  copula: 895
  # Three quarters of the test set's senses are missing from these entries.
  listedOnly: false
  vectors: { labeller: ../lexicons/japanese_vectors.py, packages: [ja-ginza==5.3.0, unidic-lite==1.0.8] }
epochs: 9
batch: 500
rate: 0.003
tableRate: 0.006
weightDecay: 0.05
checks: 1
threads: 1
