# The tagger that the parsers on single characters in triangle.yaml start from.
task: words
backbone: ja-lm.yaml
tokenizer: split
scripts: [han, hiragana, katakana]
train: ud/ja_gsdluw/train.conllu.gz
options: { passages: 0 }
steps: 900
threads: 1
checks: 1
