# The encoder under every Japanese model. It learns UniDic's words and parts of speech from model-labelled text,
# so the dictionary's knowledge ends up in the weights and no dictionary ships.
task: words
train:
  labeller: labellers/mecab_unidic.py
  packages: [fugashi==1.5.2, unidic-lite==1.0.8]
  files:
    - text/ja/aozora.txt.gz
    - text/ja/wikinews.txt.gz
    - text/ja/wikipedia-jaquad.txt.gz
    - text/ja/wikipedia-jsquad.txt.gz
    - text/ja/wikipedia-kyoto.txt.gz
    - text/ja/wikipedia-stockmark.txt.gz
    - text/ja/wikipedia-wac.txt.gz
encoder:
  bigrams: { rows: 131072, width: 32 }
  trigrams: { rows: 196608, width: 16 }
  dropout: 0
  embeddingDropout: 0.1
options: { passages: 0.5 }
epochs: 0.75
batch: 2400
tableRate: 0.025
weightDecay: 0.02
warmup: 0.01
checks: 1
