# The parser of `th`: the student goes on with more of the treebank, and more running text, as Thai has no full stop.
from: th-student.yaml
train:
  - { files: [ud/th_tud/train.conllu.gz], rules: [shuffled, varied], repeat: 6 }
  - labeller: ../lexicons/thai_loanwords.py
    packages: [pythainlp==5.4.1]
    args: [loans]
    files: [ud/th_tud/train.conllu.gz]
    rules: [shuffled]
  - labeller: ../lexicons/thai_loanwords.py
    packages: [pythainlp==5.4.1]
    args: [others]
    files: [ud/th_tud/train.conllu.gz]
    rules: [shuffled]
    teaches: [sentences, words]
  - { labeller: texts.mjs, files: [entities/th-thainer/train.jsonl.gz], teacher: th-teacher.yaml, rules: [shuffled] }
  - {
      labeller: short-messages.mjs,
      args: ["2"],
      files: [text/th/wisesight.txt.gz],
      teacher: th-teacher.yaml,
      rules: [shuffled],
    }
  - { labeller: ../every-nth-line.mjs, args: ["2"], files: [text/th/wikipedia-iapp.txt.gz], teacher: th-teacher.yaml }
  - labeller: ../like-treebank.mjs
    args: ["1600000"]
    files: [ud/th_tud/train.conllu.gz, text/th/wikipedia-iapp.txt.gz, text/th/thaigov.txt.gz, text/th/wisesight.txt.gz]
    teacher: th-teacher.yaml
    input: lines
    rules: [varied]
    teaches: [words, tags, tree]
dev: ud/th_tud/dev.conllu.gz
test: ud/th_tud/test.conllu.gz
encoder: { dropout: 0.15, embeddingDropout: 0.3 }
options:
  passages: 0.6
  endWeight: 10
  passageLength: 200
  spacedEnds: 0.98
  knownJoints: true
  lemmas: false # The treebank has none, and the teacher gives only those of whole spans.
  words: { dropout: 0.2, tableDropout: 0.35 }
# From bench/sentence-ends-joined.mjs on dev. A short line is mostly one sentence, and a long one seldom is.
choose:
  endThreshold: [0.85]
  longLines: [{ units: 80, endThreshold: 0.05 }]
steps: 6500
batch: 1200
rate: 0.0018
tableRate: 0.003
weightDecay: 0.05
clip: 5
warmup: 0.04
precision: bf16
checks: 1
devSentences: 10
threads: 1
keepWeights: false
