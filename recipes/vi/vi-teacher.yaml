# The teacher of `vi`: a small parser on the states of a frozen XLM-RoBERTa, and on a word list with many vectors.
language: vi
backbone: FacebookAI/xlm-roberta-base
freeze: true
units: { kind: vietnamese-syllable }
lexicon:
  labeller: ../lexicons/vietnamese.py
  args: ["16000", "64"]
  files: [text/vi/wikipedia.txt.gz]
  packages: [pyvi==0.1.1]
train:
  - ud/vi_vtb/train.conllu.gz
  - { files: [ud/vi_vtb/train.conllu.gz], rules: [varied, vi-chat] }
dev: ud/vi_vtb/dev.conllu.gz
encoder: { dropout: 0.3, embeddingDropout: 0.6 }
options: { passages: 0.02, knownJoints: true, words: { dropout: 0.4, tableDropout: 0.7 } }
epochs: 18
precision: bf16
checks: 1
devSentences: 10
export: int8
threads: 1
keepWeights: false
