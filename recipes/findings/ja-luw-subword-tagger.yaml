# The tagger that the parser on subwords in triangle.yaml starts from.
task: words
backbone: ja-lm.yaml
tokenizer: original
scripts: [han, hiragana, katakana]
train: ud/ja_gsdluw/train.conllu.gz
options: { passages: 0 }
steps: 900
threads: 1
checks: 1
