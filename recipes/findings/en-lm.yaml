# The small causal model behind the phrase-structure findings. It reads the words of two treebanks, but not their trees.
architecture: llama
layers: 2
width: 96
heads: 6
feedForward: 192
vocabulary: { size: 3000 }
train:
  labeller: tree_words.py
  files: [trees/masc/train.trees.gz, trees/gum/train.trees.gz]
steps: 400
threads: 1
batch: 1024
checks: 1
