# The roles of `ja`: a head on the parser's word states finds arguments, and the whole thesaurus gives frames and roles.
task: roles
method: arguments
description: Japanese arguments and cases, with the frames and roles of the Predicate Thesaurus
licence: CC BY-SA 4.0
credits:
  - title: The Wikipedia Annotated Corpus, by Kyoto University's Language Media Processing Lab
    licence: CC BY-SA 4.0
    url: https://github.com/ku-nlp/WikipediaAnnotatedCorpus
  - title: The J-CRe3 dialogues, by RIKEN's Guardian Robot Project
    licence: CC BY-SA 4.0
    url: https://github.com/riken-grp/J-CRe3
  - title: The Keyaki Treebank 1.1, by Alastair Butler and colleagues
    licence: CC BY 4.0
    url: https://github.com/ajb129/KeyakiTreebank
  - title: Predicate Thesaurus, by the Takeuchi laboratory, Okayama University
    licence: MIT
    url: https://pth.cl.cs.okayama-u.ac.jp/
  - title: chiVe word vectors (Works Applications), as pruned for GiNZA (Megagon Labs)
    licence: Apache-2.0
    url: https://github.com/WorksApplications/chiVe
  - { title: "UniDic 2.1.2 (the UniDic Consortium), for spellings", licence: BSD-3-Clause }
on: ja-parser.yaml
train:
  - { files: [arguments/ja-wac/train.jsonl.gz, arguments/ja-jcre3/train.jsonl.gz] }
  - { labeller: keyaki-cases.mjs, files: [arguments/ja-keyaki/train.jsonl.gz] }
  - { labeller: keyaki-cases.mjs, files: [arguments/ja-keyaki/train.jsonl.gz], rules: [ja-topics] }
  - { labeller: everyday-cases.mjs, repeat: 2 }
dev: arguments/ja-wac/dev.jsonl.gz
test: arguments/ja-wac/test.jsonl.gz
options:
  thesaurus: [roles/pth/train.jsonl.gz, roles/pth/dev.jsonl.gz, roles/pth/test.jsonl.gz]
  frames: roles/pth/frames.jsonl.gz
  usual: { labeller: usual-frames.mjs }
  copula: 895
  vectors: { labeller: ../lexicons/japanese_vectors.py, packages: [ja-ginza==5.3.0, unidic-lite==1.0.8] }
  dropout: 0.33
epochs: 7
batch: 500
rate: 0.003
tableRate: 0.005
weightDecay: 0.05
checks: 1
threads: 1
