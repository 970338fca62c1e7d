# The tokenizer of `zh`: it learns from the treebank, and from raw text that the model's network labels.
train: { files: [ud/zh_gsdsimp/train.conllu.gz], rules: [varied], repeat: 3 }
text:
  - files:
      - text/zh/wikipedia-cpp.txt.gz
      - text/zh/wikipedia-cmrc.txt.gz
      - text/zh/wikipedia-dump.txt.gz
      - text/zh/chat-crosswoz.txt.gz
      - text/zh/chat-kdconv.txt.gz
      - text/zh/docs-react.txt.gz
      - text/zh/luxun.txt.gz
  - labeller: ../every-nth-line.mjs
    args: ["10"]
    files:
      - text/zh/laws.txt.gz
