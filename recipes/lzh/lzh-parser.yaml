# The first stage of `lzh`: an earlier release's network goes on with its teacher's parses of punctuated editions, beside
# the treebank. It never sees the marks, but learns where the editors put them.
from: c342606:models/lzh
train:
  - { files: [ud/lzh_kyoto/train.conllu.gz] }
  - labeller: ../sentences.mjs
    args: ["1", clauses]
    files: [text/lzh/kanripo-shiji.txt.gz, text/lzh/punctuated-kanripo.txt.gz]
    teacher: lzh-teacher.yaml
    input: lines
    rules: [varied]
dev: ud/lzh_kyoto/dev.conllu.gz
encoder: { dropout: 0.1, embeddingDropout: 0.2 }
options:
  passages: 0.6
  spacedEnds: 0.08
  knownJoints: true
  words: { dropout: 0.15, tableDropout: 0.35 }
steps: 3000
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
