# The tokenizer of `vi`: it learns from the treebank, and from raw text that the model's network labels.
train: { files: [ud/vi_vtb/train.conllu.gz], rules: [varied], repeat: 4 }
text:
  - labeller: ../every-nth-line.mjs
    args: ["4"]
    files:
      - text/vi/wikipedia.txt.gz
