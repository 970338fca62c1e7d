# The teacher of `vi`: a small parser on the states of a frozen XLM-RoBERTa, and on the word list of the ready model.
backbone: FacebookAI/xlm-roberta-base
freeze: true
units: { kind: vietnamese-syllable }
lexicon:
  labeller: ../lexicons/vietnamese.py
  packages: [pyvi==0.1.1]
train: ud/vi_vtb/train.conllu.gz
dev: ud/vi_vtb/dev.conllu.gz
test: ud/vi_vtb/test.conllu.gz
options: { passages: 0.05, knownJoints: true, words: { dropout: 0.33, tableDropout: 0.5 } }
epochs: 25
checks: 1
devSentences: 10
export: int8
threads: 1
keepWeights: false
