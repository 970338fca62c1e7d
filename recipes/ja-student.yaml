# A network a third the size of its two teachers learns their parses of raw text. Where they differ it sees both. On
# general text the words are MeCab's, so that it also goes on learning the dictionary.
from: ja-ends.yaml
train:
  - labeller: labellers/mecab_unidic.py
    packages: [fugashi==1.5.2, unidic-lite==1.0.8]
    files: &general
      - text/ja/wikinews.txt.gz
      - text/ja/wikipedia-jaquad.txt.gz
      - text/ja/wikipedia-jsquad.txt.gz
      - text/ja/wikipedia-stockmark.txt.gz
      - text/ja/wikipedia-wac.txt.gz
    teacher: ja-ends.yaml
    input: conllu
  - labeller: labellers/mecab_unidic.py
    packages: [fugashi==1.5.2, unidic-lite==1.0.8]
    files: *general
    teacher: ja-second-parser.yaml
    input: conllu
  - labeller: labellers/every_nth_line.mjs
    args: ["6"]
    files: [text/ja/aozora.txt.gz, text/ja/wikipedia-kyoto.txt.gz]
    teacher: ja-ends.yaml
  - labeller: labellers/bunsetsu.py
    files: [ud/ja_gsd/train.conllu.gz, ud/ja_gsdluw/train.conllu.gz]
    repeat: 4
dev: ud/ja_gsd/dev.conllu.gz
encoder: { width: 128, dilations: [1, 2, 4], dropout: 0, embeddingDropout: 0.15 }
options:
  keepLabels: true
  passages: 0.06
  unmarked: 0.4
  arcWidth: 96
  words: { width: 192, hidden: 126, layers: 1, dropout: 0, table: { rows: 16384, width: 32 }, tableDropout: 0.25 }
epochs: 2
batch: 2000
rate: 0.004
tableRate: 0.003
weightDecay: 0.03
warmup: 0.01
checks: 1
devSentences: 10
threads: 1
