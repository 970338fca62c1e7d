# A short second stage that adds personal suffixes on every verb, and quotation marks.
language: ain
description: Ainu in Latin letters or katakana
licence: CC BY-SA 4.0
from: ain-parser.yaml
train:
  - { files: [ud/ain/train.conllu.gz], rules: [ain-train] }
  - { files: [ud/ain/train.conllu.gz], rules: [ain-drills], repeat: 2 }
dev: { files: [ud/ain/train.conllu.gz], rules: [ain-dev] }
skipInvalid: true
options:
  passages: 0.1
  knownJoints: true
  arcWidth: 128
  words: { width: 160, hidden: 128, dropout: 0.25, table: { rows: 32768, width: 32 } }
epochs: 1
batch: 1500
rate: 0.0015
tableRate: 0.01
weightDecay: 0.05
clip: 5
warmup: 0.04
checks: 1
devSentences: 10
keepWeights: false
tokenizerRecipe: ain-tokenizer.yaml
credits:
  - title: UD-Ainu, by Koichi Yasuoka
    licence: CC BY-SA 4.0
    url: https://github.com/KoichiYasuoka/UD-Ainu
