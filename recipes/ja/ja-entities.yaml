# The entities of `ja`, which `ja-luw` borrows. The Wikipedia Annotated Corpus is left out, to compare with GiNZA on it.
task: entities
on: 5a901e1:models/ja
train:
  - { labeller: entity-labels.mjs, args: [gsd], files: [entities/ja-gsd/train.jsonl.gz], repeat: 4 }
  - { labeller: entity-labels.mjs, args: [stockmark], files: [entities/ja-stockmark/train.jsonl.gz], repeat: 3 }
  # Everyday text with no names, so that the tagger does not expect one in every sentence.
  - &nameless
    labeller: nameless_lines.py
    packages: [fugashi==1.5.2, unidic-lite==1.0.8]
    args: ["110"]
    files: [text/ja/chat-realpersona.txt.gz]
  - <<: *nameless
    args: ["23"]
    files:
      - text/ja/chat-multiparty.txt.gz
      - text/ja/reviews.txt.gz
      - text/ja/tanaka.txt.gz
      - text/ja/docs-react.txt.gz
      - text/ja/laws.txt.gz
dev: { labeller: entity-labels.mjs, args: [gsd], files: [entities/ja-gsd/dev.jsonl.gz] }
test: { labeller: entity-labels.mjs, args: [gsd], files: [entities/ja-gsd/test.jsonl.gz] }
encoder: { width: 96, dilations: [], dropout: 0.1 }
options:
  language: ja
  gazetteer: { labeller: ../lexicons/japanese_names.py, packages: [ja-ginza==5.3.0] }
  width: 96
  hidden: 62
  dropout: 0.1
epochs: 4
batch: 1500
rate: 0.005
tableRate: 0.02
checks: 1
threads: 1
