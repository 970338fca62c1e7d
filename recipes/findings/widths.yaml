title: Token widths for kanji, hiragana and katakana
recipe:
  method: biaffine
  backbone: ja-lm.yaml
  pretrain:
    train: [text/ja/wikipedia-jsquad.txt.gz, text/ja/wikipedia-wac.txt.gz]
    vocabulary: { size: 5000 }
    steps: 60
  tokenizer: original
  train: ud/ja_gsdluw/train.conllu.gz
  dev: ud/ja_gsdluw/dev.conllu.gz
  test: ud/ja_gsdluw/test.conllu.gz
  options: { passages: 0 }
  steps: 250
  threads: 1
  checks: 1
  devSentences: 20
seeds: [1, 2, 3]
grid:
  Kanji / hiragana / katakana:
    1 / 1 / 1: { pretrain: { vocabulary: { widths: { han: 1, hiragana: 1, katakana: 1 } } } }
    1 / 1 / 8: { pretrain: { vocabulary: { widths: { han: 1, hiragana: 1, katakana: 8 } } } }
    2 / 1 / 8: { pretrain: { vocabulary: { widths: { han: 2, hiragana: 1, katakana: 8 } } } }
    1 / 2 / 8: { pretrain: { vocabulary: { widths: { han: 1, hiragana: 2, katakana: 8 } } } }
report: [dev, test]
metrics: [LAS, UPOS, Words]
