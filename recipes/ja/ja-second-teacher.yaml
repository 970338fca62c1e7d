# The teacher of the Japanese models: a small parser on the states of a frozen multilingual BERT, and on the lexicon.
language: ja
backbone: google-bert/bert-base-multilingual-cased
freeze: { layers: 8 }
unidic:
  labeller: unidic_entries.py
  packages: [fugashi==1.5.2, unidic-lite==1.0.8]
  files: [text/ja/aozora-historical.txt.gz, text/ja/chat-multiparty.txt.gz, text/ja/wikipedia-jaquad.txt.gz]
train:
  files: [ud/ja_gsd/train.conllu.gz, ud/ja_gsdluw/train.conllu.gz]
  rules: [ja-upgrade, ja-twin-bunsetsu]
dev: ud/ja_gsd/2.18/dev.conllu.gz
encoder: { width: 256 }
options: { guidelines: ud-japanese, lemmas: false, leastTagCount: 3, passages: 0, unmarked: 0.1 }
epochs: 13
batch: 900
precision: bf16
checks: 1
devSentences: 10
export: int8
threads: 1
keepWeights: false
