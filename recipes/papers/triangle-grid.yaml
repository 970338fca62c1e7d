# NOT RUN. For `kugiri experiment`: five of the 27 models in Yasuoka's report on the triangle, with and without
# single characters. The comments give its test LAS. It gives no rate, batch or number of epochs.
# A model with no tokenizer.json must be converted first, as the error message explains.
title: The triangle on ja_gsdluw
recipe:
  method: triangle
  options: { placeVectors: false }
  scripts: [han, hiragana, katakana]
  train: ud/ja_gsdluw/train.conllu.gz
  dev: ud/ja_gsdluw/dev.conllu.gz
  test: ud/ja_gsdluw/test.conllu.gz
  precision: bf16
  batch: 4096
grid:
  Model:
    gpt2-small-japanese-char: { backbone: ku-nlp/gpt2-small-japanese-char } # 87.85; already on characters
    open-calm-small: { backbone: cyberagent/open-calm-small } # 15.45, and 84.36 split
    gpt-neo-japanese-1.3B: { backbone: yellowback/gpt-neo-japanese-1.3B } # 19.38, and 82.18 split
    Tokara-0.5B: { backbone: Kendamarron/Tokara-0.5B-v0.1 } # 44.26, and 85.79 split
    jpn_jpan_5mb: { backbone: goldfish-models/jpn_jpan_5mb } # 12.32, and 68.74 split
  Tokenizer:
    original: { tokenizer: original }
    single characters: { tokenizer: split }
report: [dev, test]
metrics: [LAS, UPOS, MLAS]
