# The teacher of the phrases of `ja`: a chart parser on the states of a frozen multilingual BERT.
task: constituency
language: ja
backbone: google-bert/bert-base-multilingual-cased
freeze: { layers: 8 }
unidic:
  labeller: unidic_entries.py
  packages: [fugashi==1.5.2, unidic-lite==1.0.8]
  files: [text/ja/aozora-historical.txt.gz, text/ja/chat-multiparty.txt.gz, text/ja/wikipedia-jaquad.txt.gz]
train: trees/keyaki/train.trees.gz
dev: trees/keyaki/dev.trees.gz
encoder: { width: 256 }
options: { passages: 0 }
epochs: 5
batch: 1500
precision: bf16
optimiser: muon
checks: 1
devSentences: 10
export: int8
threads: 1
keepWeights: false
