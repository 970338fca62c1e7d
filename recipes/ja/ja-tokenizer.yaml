# The tokenizer of `ja`: it learns from the treebank, and from raw text that the model's network labels.
train: { files: [ud/ja_gsd/train.conllu.gz], rules: [ja-upgrade, ja-varied], repeat: 4 }
text:
  - files:
      - text/ja/wikinews.txt.gz
      - text/ja/wikipedia-wac.txt.gz
      - text/ja/wikipedia-stockmark.txt.gz
      - text/ja/wikipedia-jsquad.txt.gz
      - text/ja/reviews.txt.gz
      - text/ja/chat-hotels.txt.gz
      - text/ja/chat-movies.txt.gz
      - text/ja/chat-multiparty.txt.gz
      - text/ja/tanaka.txt.gz
      - text/ja/docs-vue.txt.gz
  - labeller: ../every-nth-line.mjs
    args: ["6"]
    files:
      - text/ja/wikipedia-kyoto.txt.gz
      - text/ja/chat-realpersona.txt.gz
      - text/ja/laws.txt.gz
      - text/ja/aozora-historical.txt.gz
  - labeller: ../every-nth-line.mjs
    args: ["4"]
    files:
      - text/ja/aozora.txt.gz
      - text/ja/docs-react.txt.gz
