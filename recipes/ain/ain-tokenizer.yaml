# The tokenizer of `ain`. There is no raw text, so it learns from the treebank in every spelling.
train:
  - { files: [ud/ain/train.conllu.gz], rules: [ain-train], repeat: 2 }
  - { files: [ud/ain/train.conllu.gz], rules: [ain-drills] }
skipInvalid: true
