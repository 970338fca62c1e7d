title: UPOS with and without Viterbi and single characters
recipe:
  task: words
  options: { passages: 0 }
  steps: 500
  threads: 1
  checks: 1
seeds: [1, 2, 3]
grid:
  Treebank:
    ja_gsd:
      backbone: ja-lm.yaml
      scripts: [han, hiragana, katakana]
      train: ud/ja_gsd/train.conllu.gz
      test: ud/ja_gsd/test.conllu.gz
    lzh_kyoto:
      backbone: lzh-lm.yaml
      scripts: [han]
      train: ud/lzh_kyoto/train.conllu.gz
      test: ud/lzh_kyoto/test.conllu.gz
  Trained on:
    subwords: { tokenizer: original }
    characters: { tokenizer: split }
parse:
  Run on:
    subwords: { tokenizer: original }
    characters: { tokenizer: split }
  Viterbi:
    "off": { decode: argmax }
    "on": { decode: viterbi }
metrics: [UPOS, Words]
