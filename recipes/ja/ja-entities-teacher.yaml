# The teacher of the entities of `ja`: a tagger on the states of a frozen multilingual BERT.
task: entities
language: ja
backbone: google-bert/bert-base-multilingual-cased
freeze: { layers: 8 }
unidic:
  labeller: unidic_entries.py
  packages: [fugashi==1.5.2, unidic-lite==1.0.8]
  files: [text/ja/aozora-historical.txt.gz, text/ja/chat-multiparty.txt.gz, text/ja/wikipedia-jaquad.txt.gz]
train:
  - { labeller: entity-labels.mjs, args: [gsd], files: [entities/ja-gsd/train.jsonl.gz] }
  - { labeller: entity-labels.mjs, args: [stockmark], files: [entities/ja-stockmark/train.jsonl.gz] }
dev: { labeller: entity-labels.mjs, args: [gsd], files: [entities/ja-gsd/dev.jsonl.gz] }
encoder: { width: 160, dilations: [], bigrams: { rows: 2, width: 2 }, trigrams: { rows: 2, width: 2 }, dropout: 0.15 }
options:
  dropout: 0.15
  gazetteer: { labeller: ../lexicons/japanese_names.py, packages: [ja-ginza==5.3.0] }
epochs: 5
batch: 1200
precision: bf16
optimiser: muon
rate: 0.003
checks: 1
devSentences: 10
export: int8
threads: 1
keepWeights: false
