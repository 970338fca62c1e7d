# The teacher of `th`: a small parser on the states of a frozen XLM-RoBERTa, and on the word list of the ready model.
language: th
backbone: FacebookAI/xlm-roberta-base
freeze: true
units: { kind: thai-syllable }
lexicon:
  labeller: ../lexicons/thai.py
  packages: [pythainlp==5.4.1]
  files: [text/th/thaigov.txt.gz, text/th/wikipedia-iapp.txt.gz, text/th/wisesight.txt.gz]
train: { files: [ud/th_tud/train.conllu.gz], rules: [shuffled], repeat: 4 }
dev: ud/th_tud/dev.conllu.gz
options:
  passages: 0.5
  passageLength: 250
  spacedEnds: 1
  endThreshold: 0.3 # In running text an end is less plain than between shuffled sentences.
  knownJoints: true
  words: { dropout: 0.3, tableDropout: 0.5 }
epochs: 4
precision: bf16
checks: 1
devSentences: 10
export: int8
threads: 1
keepWeights: false
