# The first stage of `vi`: an earlier release's network goes on with its teacher's parses of Wikipedia, beside the treebank.
description: Vietnamese
licence: CC BY-SA 4.0
from: c342606:models/vi
train:
  - { files: [ud/vi_vtb/train.conllu.gz], rules: [varied], repeat: 4 }
  - labeller: ../like-treebank.mjs
    args: ["2900000"]
    files: [ud/vi_vtb/train.conllu.gz, text/vi/wikipedia.txt.gz]
    teacher: vi-teacher.yaml
    input: lines
    rules: [varied]
dev: ud/vi_vtb/dev.conllu.gz
encoder: { dropout: 0.1, embeddingDropout: 0.2 }
options:
  passages: 0.08
  knownJoints: true
  words: { dropout: 0.15, tableDropout: 0.25 }
steps: 4500
batch: 1200
rate: 0.003
tableRate: 0.006
weightDecay: 0.05
clip: 5
warmup: 0.04
checks: 1
devSentences: 10
threads: 1
keepWeights: false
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
