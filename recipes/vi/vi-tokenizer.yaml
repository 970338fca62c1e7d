# The tokenizer of `vi`: it learns from the treebank, and from raw text that the model's network labels. Part of each then
# loses its diacritics.
train:
  - { files: [ud/vi_vtb/train.conllu.gz], rules: [varied, vi-chat], repeat: 3 }
  - { files: [ud/vi_vtb/train.conllu.gz], rules: [varied, vi-chat, vi-no-diacritics] }
text:
  - { labeller: ../every-nth-line.mjs, args: ["9"], files: [text/vi/wikipedia.txt.gz] }
  - labeller: ../every-nth-line.mjs
    args: ["17"]
    files: [text/vi/wikipedia.txt.gz]
    rules: [vi-chat, vi-no-diacritics]
  - { labeller: messages.mjs, rules: [vi-chat], repeat: 3 }
  - { labeller: messages.mjs, rules: [vi-no-diacritics], repeat: 3 }
