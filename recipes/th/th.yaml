language: th
description: Thai, with entities
licence: CC BY-SA 4.0
components: [th-parser.yaml, th-entities.yaml]
tokenizerRecipe: th-tokenizer.yaml
credits:
  - title: UD_Thai-TUD 2.17, by its Universal Dependencies contributors
    licence: CC BY-SA 4.0
    url: https://github.com/UniversalDependencies/UD_Thai-TUD
  - title: Thai government news, from PyThaiNLP's thaigov-v2-corpus
    licence: public domain
    url: https://github.com/PyThaiNLP/thaigov-v2-corpus
  - title: PyThaiNLP's dictionary, its Thai Textbook Corpus and Phupha counts, and its Thai Discourse Treebank unigram tags
    licence: CC0 and CC BY 4.0
    url: https://github.com/PyThaiNLP/pythainlp
  - title: Titles of Thai Wikipedia, as konbraphat51 prepared them for PyThaiNLP
    licence: CC BY-SA 4.0
    url: https://github.com/konbraphat51/Thai_Dictionary_Cleaner
  - title: The Thai-English transliteration dictionary, by Wannaphong Phatthiyaphaibun
    licence: CC BY 4.0
    url: https://github.com/wannaphong/thai-english-transliteration-dictionary
  - title: ICU's Thai dictionary, copyright Unicode, Inc. and others
    licence: Unicode-DFS-2016
    url: https://github.com/unicode-org/icu
  - title: XLM-RoBERTa (Facebook AI), whose input embeddings are in the word vectors, and on which the teacher stands
    licence: MIT
    url: https://huggingface.co/FacebookAI/xlm-roberta-base
  - title: Thai Wikipedia, from iApp's Wiki QA dataset
    licence: CC BY-SA 3.0
    url: https://github.com/iapp-technology/iapp-wiki-qa-dataset
  - title: Thai NER 1.5, by Wannaphong Phatthiyaphaibun and contributors
    licence: CC BY 3.0
    url: https://github.com/wannaphong/thai-ner
  - title: The Thai Male and Female Names Corpus, by Korkeat Wannapat, and PyThaiNLP's lists of countries and provinces
    licence: CC BY-SA 4.0 and CC0
    url: https://github.com/korkeatw/thai-names-corpus
  - title: The Wisesight Sentiment Corpus
    licence: CC0
    url: https://github.com/PyThaiNLP/wisesight-sentiment
