# ja-roles.yaml without the thesaurus's dev and test examples, and without the usual frames, which were chosen with those
# in view. bench/roles.py scores it on the thesaurus.
task: roles
method: arguments
on: ja-parser.yaml
train:
  - { files: [arguments/ja-wac/train.jsonl.gz, arguments/ja-jcre3/train.jsonl.gz] }
  - { labeller: keyaki-cases.mjs, files: [arguments/ja-keyaki/train.jsonl.gz] }
  - { labeller: keyaki-cases.mjs, files: [arguments/ja-keyaki/train.jsonl.gz], rules: [ja-topics] }
  - { labeller: everyday-cases.mjs, repeat: 2 }
dev: arguments/ja-wac/dev.jsonl.gz
options:
  thesaurus: [roles/pth/train.jsonl.gz]
  frames: roles/pth/frames.jsonl.gz
  copula: 895
  # Three quarters of the test set's senses are missing from these entries.
  listedOnly: false
  vectors: { labeller: ../lexicons/japanese_vectors.py, packages: [ja-ginza==5.3.0, unidic-lite==1.0.8] }
  dropout: 0.33
epochs: 7
batch: 500
rate: 0.003
tableRate: 0.005
weightDecay: 0.05
checks: 1
threads: 1
