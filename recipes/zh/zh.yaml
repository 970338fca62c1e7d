language: zh
description: Chinese, simplified or traditional, with pinyin and entities
licence: CC BY-SA 4.0
components: [zh-parser.yaml, zh-entities.yaml, zh-forms.yaml]
tokenizerRecipe: zh-tokenizer.yaml
credits:
  - title: UD_Chinese-GSDSimp 2.12, by its Universal Dependencies contributors
    licence: CC BY-SA 4.0
    url: https://github.com/UniversalDependencies/UD_Chinese-GSDSimp
  - title: The dictionary of jieba 0.42.1, by Sun Junyi
    licence: MIT
    url: https://github.com/fxsjy/jieba
  - title: THUOCL, by Tsinghua University's NLP group
    licence: MIT
    url: https://github.com/thunlp/THUOCL
  - title: The Company Names Corpus, by wainshine
    licence: Apache-2.0
    url: https://github.com/wainshine/Company-Names-Corpus
  - title: XLM-RoBERTa (Facebook AI), whose input embeddings are in the word vectors
    licence: MIT
    url: https://huggingface.co/FacebookAI/xlm-roberta-base
  - title: Multilingual BERT (Google), whose input embeddings are in the word vectors
    licence: Apache-2.0
    url: https://huggingface.co/google-bert/bert-base-multilingual-cased
  - title: OpenCC's tables of character variants, by Carbo Kuo and contributors
    licence: Apache-2.0
    url: https://github.com/BYVoid/OpenCC
  - title: CC-CEDICT of 2023-11-07, by its contributors, published by MDBG
    licence: CC BY-SA 4.0
    url: https://cc-cedict.org
  - title: The tables of pypinyin 0.55.0, by mozillazg and contributors
    licence: MIT
    url: https://github.com/mozillazg/python-pinyin
  - title: g2pM and its CPP corpus of readings, by Kyubyong Park and Seanie Lee
    licence: Apache-2.0
    url: https://github.com/kakaobrain/g2pM
  - title: UNER_Chinese-GSDSIMP, by the contributors to Universal NER
    licence: CC BY-SA 4.0
    url: https://github.com/UniversalNER/UNER_Chinese-GSDSIMP
  - title: Chinese BERT (Google), on which the teachers stand
    licence: Apache-2.0
    url: https://huggingface.co/google-bert/bert-base-chinese
  - title: Chinese Wikipedia, in part through CMRC 2018, DRCD and the CPP data of g2pM
    licence: CC BY-SA 3.0 and 4.0
    url: https://zh.wikipedia.org
  - title: The CrossWOZ and KdConv dialogues, by Tsinghua University's CoAI group
    licence: Apache-2.0
    url: https://github.com/thu-coai
  - title: The Chinese documentation of React
    licence: CC BY 4.0
    url: https://github.com/reactjs/zh-hans.react.dev
  - title: The works of Lu Xun, and Chinese statutes
    licence: public domain
