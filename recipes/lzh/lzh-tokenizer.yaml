# The tokenizer of `lzh`: it learns from the treebank, and from raw text that the model's network labels.
train: { files: [ud/lzh_kyoto/train.conllu.gz], repeat: 2 }
text:
  - files:
      - text/lzh/kanripo-shiji.txt.gz
      - text/lzh/punctuated-kanripo.txt.gz
      - text/lzh/kanripo-hanshu.txt.gz
  - labeller: ../every-nth-line.mjs
    args: ["3"]
    files:
      - text/lzh/kanripo-zizhitongjian.txt.gz
spacedEnds: 0.08
