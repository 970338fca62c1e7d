# The first stage of `lzh`: the first release's network also learns where editors put their marks, which it never sees.
from: 51c7173:models/lzh
train:
  - { files: [ud/lzh_kyoto/train.conllu.gz], repeat: 2 }
  - &punctuated
    labeller: ../sentences.mjs
    args: ["1", clauses]
    files: [text/lzh/kanripo-shiji.txt.gz, text/lzh/punctuated-kanripo.txt.gz]
    teacher: 51c7173:models/lzh
    input: lines
    teaches: [sentences]
  - { <<: *punctuated, args: ["0.03", clauses], files: [text/lzh/quantangshi.txt.gz] }
dev: ud/lzh_kyoto/dev.conllu.gz
encoder: { dilations: [1, 2, 1, 2], dropout: 0.1, embeddingDropout: 0.25 }
options:
  passages: 1
  words: { dropout: 0.22, tableDropout: 0.5 }
steps: 4500
batch: 2000
rate: 0.002
tableRate: 0.004
weightDecay: 0.1
clip: 5
warmup: 0.04
checks: 1
devSentences: 10
threads: 1
keepWeights: false
