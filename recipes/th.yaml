# Thai has no full stop, so this short second stage shows every sentence in running text too.
description: Thai
licence: CC BY-SA 4.0
from: th-parser.yaml
train: ud/th_tud/train.conllu.gz
dev: ud/th_tud/dev.conllu.gz
test: ud/th_tud/test.conllu.gz
options:
  passages: 1
  knownJoints: true
  longLines: { units: 120, endThreshold: 0.15 }
  arcWidth: 160
  words: { width: 192, hidden: 160, dropout: 0.3, table: { rows: 16384, width: 32 }, tableDropout: 0.4 }
epochs: 3
batch: 800
rate: 0.0006
tableRate: 0.002
weightDecay: 0.1
checks: 1
devSentences: 10
keepWeights: false
credits:
  - title: UD_Thai-TUD 2.17, by its Universal Dependencies contributors
    licence: CC BY-SA 4.0
    url: https://github.com/UniversalDependencies/UD_Thai-TUD
  - title: Thai government news, from PyThaiNLP's thaigov-v2-corpus
    licence: public domain
    url: https://github.com/PyThaiNLP/thaigov-v2-corpus
  - title: PyThaiNLP's Thai Textbook Corpus counts and Thai Discourse Treebank unigram tags
    licence: CC0 and CC BY 4.0
    url: https://github.com/PyThaiNLP/pythainlp
  - title: ICU's Thai dictionary, copyright Unicode, Inc. and others
    licence: Unicode-DFS-2016
    url: https://github.com/unicode-org/icu
  - title: XLM-RoBERTa (Facebook AI), whose input embeddings are in the word vectors
    licence: MIT
    url: https://huggingface.co/FacebookAI/xlm-roberta-base
