# A language that kugiri knows nothing about, with multiword tokens, in a short run.
train: ud/en_ewt/train.conllu.gz
test: ud/en_ewt/test.conllu.gz
encoder: { width: 96, dilations: [1, 2, 4], unitWidth: 32, dropout: 0.05, embeddingDropout: 0.1 }
options: { passages: 0.05, arcWidth: 96, words: { width: 128, hidden: 96, dropout: 0.1, tableDropout: 0.2 } }
steps: 400
threads: 1
batch: 2000
rate: 0.006
checks: 1
