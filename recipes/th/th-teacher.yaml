# The teacher of `th`: a small parser on the states of a frozen XLM-RoBERTa, and on the word list of the ready model.
backbone: FacebookAI/xlm-roberta-base
freeze: true
units: { kind: thai-syllable }
lexicon:
  labeller: ../lexicons/thai.py
  packages: [pythainlp==5.4.1]
  files: [text/th/thaigov.txt.gz]
train: ud/th_tud/train.conllu.gz
dev: ud/th_tud/dev.conllu.gz
test: ud/th_tud/test.conllu.gz
options:
  passages: 0.4
  knownJoints: true
  longLines: { units: 120, endThreshold: 0.15 }
  words: { dropout: 0.3, tableDropout: 0.5 }
epochs: 16
checks: 1
devSentences: 10
export: int8
threads: 1
keepWeights: false
