language: ja
description: Japanese, short units, with readings, bunsetsu, entities, phrases and roles
licence: CC BY-SA 4.0
components: [ja-parser.yaml, ja-forms.yaml, ja-phrases.yaml, ja-entities.yaml, ja-roles.yaml]
tokenizerRecipe: ja-tokenizer.yaml
credits:
  - title: UD_Japanese-GSD and GSDLUW 2.9, by the Universal Dependencies Japanese contributors
    licence: CC BY-SA 4.0
    url: https://github.com/UniversalDependencies/UD_Japanese-GSD
  - title: The entity labels of UD_Japanese-GSD 2.9, by Megagon Labs
    licence: CC BY-SA 4.0
    url: https://github.com/megagonlabs/UD_Japanese-GSD
  - title: The Wikipedia dataset of named entities, by Stockmark Inc.
    licence: CC BY-SA 3.0
    url: https://github.com/stockmarkteam/ner-wikipedia-dataset
  - title: The Keyaki Treebank 1.1, by Alastair Butler and colleagues
    licence: CC BY 4.0
    url: https://github.com/ajb129/KeyakiTreebank
  - title: Predicate Thesaurus, by the Takeuchi laboratory, Okayama University
    licence: MIT
    url: https://pth.cl.cs.okayama-u.ac.jp/
  - title: chiVe word vectors (Works Applications), as pruned for GiNZA (Megagon Labs)
    licence: Apache-2.0
    url: https://github.com/WorksApplications/chiVe
  - title: UniDic 2.1.2, copyright 2011-2013 The UniDic Consortium, which is packed into the lexicon and labelled the raw text
    licence: BSD-3-Clause
    url: https://clrd.ninjal.ac.jp/unidic/
  - title: SudachiDict, by Works Applications, which includes a part of NEologd, for new words, and the readings of compounds and names
    licence: Apache-2.0
    url: https://github.com/WorksApplications/SudachiDict
  - title: JMdict, JMnedict and KANJIDIC2, by James William Breen and the Electronic Dictionary Research and Development Group
    licence: CC BY-SA 3.0
    url: https://www.edrdg.org/edrdg/licence.html
  - title: The Wikipedia Annotated Corpus and the JMRD dialogues, by Kyoto University's Language Media Processing Lab
    licence: CC BY-SA 4.0
    url: https://github.com/ku-nlp
  - title: The J-CRe3 dialogues, by RIKEN's Guardian Robot Project
    licence: CC BY-SA 4.0
    url: https://github.com/riken-grp/J-CRe3
  - title: The Meiji lectures of OpenCHJ (togiso/OpenCHJ-Sokkikoudan)
    licence: CC BY 4.0
    url: https://github.com/togiso/OpenCHJ-Sokkikoudan
  - title: Readings from sarulab-speech/jsut-label, wenzhang0222/Pronunciation-Ambiguities-in-Japanese-Kanji and mmorise/rohan4600
    licence: CC BY-SA 4.0; the last is CC0
    url: https://github.com/sarulab-speech/jsut-label
  - title: Japanese Wikipedia, through NICT's Kyoto articles corpus, JaQuAD, JSQuAD, Stockmark's NER data and the Wikipedia Annotated Corpus
    licence: CC BY-SA 3.0 and 4.0
    url: https://ja.wikipedia.org
  - title: Japanese Wikinews
    licence: CC BY 2.5
    url: https://ja.wikinews.org
  - title: RealPersonaChat and the Multi-Relational Multi-Party Chat Corpus (nu-dialogue)
    licence: CC BY-SA 4.0
    url: https://github.com/nu-dialogue
  - title: The hotel dialogues (asdc) and the quasi Japanese reviews of Megagon Labs
    licence: CC BY 4.0
    url: https://github.com/megagonlabs
  - title: The Japanese documentation of React (reactjs/ja.react.dev) and Vue (Yuxi You and contributors)
    licence: CC BY 4.0
    url: https://github.com/vuejs-translations/docs-ja
  - title: The Tanaka Corpus, through odashi/small_parallel_enja
    licence: CC BY 2.0 by a secondary source
    url: https://github.com/odashi/small_parallel_enja
  - title: Aozora Bunko, and Japanese statutes
    licence: public domain in Japan
    url: https://www.aozora.gr.jp
  - title: XLM-RoBERTa (Facebook AI), on which a teacher stands
    licence: MIT
    url: https://huggingface.co/FacebookAI/xlm-roberta-base
  - title: Multilingual BERT (Google), on which other teachers stand
    licence: Apache-2.0
    url: https://huggingface.co/google-bert/bert-base-multilingual-cased
  - title: OpenCC's table of old kanji, by Carbo Kuo and contributors
    licence: Apache-2.0
    url: https://github.com/BYVoid/OpenCC
