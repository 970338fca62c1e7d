# The tokenizer of `th`: it learns from the treebank, and from raw text that the model's network labels.
train: { files: [ud/th_tud/train.conllu.gz], rules: [shuffled, varied], repeat: 4 }
text:
  - files:
      - text/th/wikipedia-iapp.txt.gz
      - text/th/wisesight.txt.gz
  - labeller: ../every-nth-line.mjs
    args: ["3"]
    files:
      - text/th/thaigov.txt.gz
spacedEnds: 0.95
