# The entities of `ja`, which `ja-luw` borrows. The Wikipedia Annotated Corpus is left out, to compare with GiNZA on it.
task: entities
on: ja-parser.yaml
train:
  - { labeller: entity-labels.mjs, args: [gsd], files: [entities/ja-gsd/train.jsonl.gz], repeat: 3 }
  - { labeller: entity-labels.mjs, args: [stockmark], files: [entities/ja-stockmark/train.jsonl.gz], repeat: 2 }
  - &taught
    labeller: ../sentences.mjs
    args: ["0.25"]
    files: [text/ja/wikinews.txt.gz]
    teacher: ja-entities-teacher.yaml
    input: lines
  - { <<: *taught, args: ["0.15"], files: [text/ja/wikipedia-jaquad.txt.gz, text/ja/chat-movies.txt.gz] }
  - labeller: name_lines.py
    packages: [fugashi==1.5.2, unidic-lite==1.0.8, sudachidict-core==20260723, jamdict-data==1.5]
    args: ["25"]
    files:
      - text/ja/chat-multiparty.txt.gz
      - text/ja/chat-hotels.txt.gz
      - text/ja/reviews.txt.gz
      - text/ja/tanaka.txt.gz
      - text/ja/docs-react.txt.gz
      - text/ja/laws.txt.gz
      - text/ja/wikinews.txt.gz
      - text/ja/wikipedia-jaquad.txt.gz
dev: { labeller: entity-labels.mjs, args: [gsd], files: [entities/ja-gsd/dev.jsonl.gz] }
test: { labeller: entity-labels.mjs, args: [gsd], files: [entities/ja-gsd/test.jsonl.gz] }
encoder: { width: 96, dilations: [], dropout: 0.1 }
options:
  language: ja
  gazetteer: { labeller: ../lexicons/japanese_names.py, packages: [ja-ginza==5.3.0] }
  width: 96
  hidden: 62
  dropout: 0.1
epochs: 3
batch: 1500
precision: bf16
optimiser: muon
rate: 0.004
tableRate: 0.02
checks: 1
devSentences: 10
threads: 1
