# A small network learns from its teacher's parses of Wikipedia and of messages, beside the treebank. A quarter of each is
# read with no diacritics, and the word list has those spellings too.
language: vi
description: Vietnamese
licence: CC BY-SA 4.0
units: { kind: vietnamese-syllable }
lexicon:
  labeller: ../lexicons/vietnamese.py
  args: ["4000", "40", --bare]
  files: [text/vi/wikipedia.txt.gz]
  packages: [pyvi==0.1.1]
train:
  - { files: [ud/vi_vtb/train.conllu.gz], rules: [varied, vi-chat], repeat: 9 }
  - { files: [ud/vi_vtb/train.conllu.gz], rules: [varied, vi-chat, vi-no-diacritics], repeat: 3 }
  - labeller: ../like-treebank.mjs
    args: ["4000000"]
    files: [ud/vi_vtb/train.conllu.gz, text/vi/wikipedia.txt.gz]
    teacher: vi-teacher.yaml
    input: lines
    rules: [varied, vi-chat]
    repeat: 3
  - labeller: ../like-treebank.mjs
    args: ["4000000"]
    files: [ud/vi_vtb/train.conllu.gz, text/vi/wikipedia.txt.gz]
    teacher: vi-teacher.yaml
    input: lines
    rules: [varied, vi-chat, vi-no-diacritics]
  - { labeller: messages.mjs, teacher: vi-teacher.yaml, input: lines, rules: [varied, vi-chat], repeat: 15 }
  - labeller: messages.mjs
    teacher: vi-teacher.yaml
    input: lines
    rules: [varied, vi-chat, vi-no-diacritics]
    repeat: 5
dev: ud/vi_vtb/dev.conllu.gz
encoder:
  width: 128
  dilations: [1, 2]
  unitWidth: 32
  bigrams: { rows: 32768, width: 16 }
  trigrams: { rows: 1024, width: 2 }
  dropout: 0.05
  embeddingDropout: 0.2
options:
  passages: 0.05
  knownJoints: true
  arcWidth: 96
  words: { width: 128, hidden: 104, dropout: 0.1, table: { rows: 32768, width: 16 }, tableDropout: 0.25 }
steps: 8000
batch: 2400
precision: bf16
rate: 0.005
tableRate: 0.01
checks: 1
devSentences: 10
threads: 1
credits:
  - title: UD_Vietnamese-VTB 2.17, by its Universal Dependencies contributors
    licence: CC BY-SA 4.0
    url: https://github.com/UniversalDependencies/UD_Vietnamese-VTB
  - title: The word list of pyvi 0.1.1, by Viet-Trung Tran
    licence: MIT
    url: https://github.com/trungtv/pyvi
  - title: XLM-RoBERTa (Facebook AI), whose input embeddings are in the word vectors, and on which the teacher stands
    licence: MIT
    url: https://huggingface.co/FacebookAI/xlm-roberta-base
  - title: Vietnamese Wikipedia
    licence: CC BY-SA 3.0
    url: https://vi.wikipedia.org
