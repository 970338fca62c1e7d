# The first stage of the parser of `th`: from random weights, it learns its teacher's parses beside the treebank.
language: th
units: { kind: thai-syllable }
lexicon:
  labeller: ../lexicons/thai.py
  packages: [pythainlp==5.4.1]
  files: [text/th/thaigov.txt.gz, text/th/wikipedia-iapp.txt.gz, text/th/wisesight.txt.gz]
train:
  - { files: [ud/th_tud/train.conllu.gz], rules: [shuffled, varied], repeat: 2 }
  - labeller: ../lexicons/thai_loanwords.py
    packages: [pythainlp==5.4.1]
    args: [loans]
    files: [ud/th_tud/train.conllu.gz]
    rules: [shuffled]
  - labeller: ../lexicons/thai_loanwords.py
    packages: [pythainlp==5.4.1]
    args: [others]
    files: [ud/th_tud/train.conllu.gz, ud/th_tud/train.conllu.gz]
    rules: [shuffled]
    teaches: [sentences, words]
  # The teacher finds the sentences of news, chat and Wikipedia.
  - { labeller: texts.mjs, files: [entities/th-thainer/train.jsonl.gz], teacher: th-teacher.yaml, rules: [varied] }
  - { labeller: short-messages.mjs, args: ["2"], files: [text/th/wisesight.txt.gz], teacher: th-teacher.yaml }
  - { labeller: ../every-nth-line.mjs, args: ["2"], files: [text/th/wikipedia-iapp.txt.gz], teacher: th-teacher.yaml }
  # Given lines take it half the time. These are cut at spaces, which need not end sentences.
  - labeller: ../like-treebank.mjs
    args: ["1600000"]
    files: [ud/th_tud/train.conllu.gz, text/th/wikipedia-iapp.txt.gz, text/th/thaigov.txt.gz, text/th/wisesight.txt.gz]
    teacher: th-teacher.yaml
    input: lines
    rules: [varied]
    teaches: [words, tags, tree]
dev: ud/th_tud/dev.conllu.gz
encoder:
  width: 160
  dilations: [1, 2, 4]
  unitWidth: 32
  bigrams: { rows: 32768, width: 24 }
  trigrams: { rows: 16384, width: 8 }
  dropout: 0.1
  embeddingDropout: 0.2
options:
  passages: 0.4
  passageLength: 200
  spacedEnds: 0.98
  knownJoints: true
  arcWidth: 160
  words: { width: 192, hidden: 158, table: { rows: 16384, width: 32 }, dropout: 0.15, tableDropout: 0.25 }
steps: 8500
batch: 1200
rate: 0.003
tableRate: 0.008
precision: bf16
checks: 1
devSentences: 10
threads: 1
