title: Parsing ja_gsdluw with a small causal model
recipe:
  train: ud/ja_gsdluw/train.conllu.gz
  dev: ud/ja_gsdluw/dev.conllu.gz
  test: ud/ja_gsdluw/test.conllu.gz
  options: { passages: 0 }
  steps: 1000
  clock: cpu
  threads: 1
  batch: 1024
  checks: 1
  devSentences: 20
seeds: [1, 2, 3]
grid:
  Parser:
    triangle, characters: { method: triangle, from: ja-luw-tagger.yaml, options: { tailEvery: 5 } }
    triangle, subwords: { method: triangle, from: ja-luw-subword-tagger.yaml, options: { tailEvery: 5 } }
    biaffine, characters: { method: biaffine, from: ja-luw-tagger.yaml, batch: 512 }
report: [dev, test]
metrics: [LAS, UPOS, MLAS, Words, Speed]
