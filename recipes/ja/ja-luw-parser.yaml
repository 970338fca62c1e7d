# The dependency parser of `ja-luw`. It starts from the short-unit student, and learns long units from the treebank and
# from the teachers' parses, which rules join into long units. Those are model-labelled.
from: ja-student.yaml
train:
  - files: [ud/ja_gsdluw/train.conllu.gz]
    rules: [ja-upgrade, ja-long-bunsetsu, ja-varied]
    repeat: 7
  - &taught
    labeller: mecab.py
    packages: [fugashi==1.5.2, unidic-lite==1.0.8, sudachipy==0.6.11, sudachidict-core==20260723, jamdict-data==1.5]
    args: ["2"]
    files: [text/ja/wikinews.txt.gz]
    teacher: ja-teacher.yaml
    input: conllu
    rules: [ja-dictionary-tags, ja-long-units, ja-varied]
  - { <<: *taught, args: ["1"], files: [text/ja/wikipedia-stockmark.txt.gz, text/ja/reviews.txt.gz] }
  - <<: *taught
    args: [bunsetsu]
    files: [bunsetsu/ja-wac/train.jsonl.gz]
    rules: [ja-gold-heads, ja-long-units, ja-varied]
    teaches: [words, tags, tree]
  - &second { <<: *taught, args: ["3"], files: [text/ja/wikipedia-jaquad.txt.gz], teacher: ja-second-teacher.yaml }
  - &chat
    <<: *second
    files:
      [text/ja/chat-multiparty.txt.gz, text/ja/chat-hotels.txt.gz, text/ja/chat-movies.txt.gz, text/ja/tanaka.txt.gz]
  - { <<: *chat, rules: [ja-dictionary-tags, ja-coordinated, ja-long-units, ja-varied] }
  - { <<: *chat, rules: [ja-dictionary-tags, ja-accompanied, ja-long-units, ja-varied] }
  - &own
    labeller: ../sentences.mjs
    args: ["1"]
    files: [text/ja/wikipedia-jsquad.txt.gz]
    teacher: ja-teacher.yaml
    input: lines
    rules: [ja-long-units, ja-varied]
  - { <<: *own, args: ["0.07"], files: [text/ja/wikipedia-jaquad.txt.gz], teacher: ja-second-teacher.yaml }
dev: ud/ja_gsdluw/2.18/dev.conllu.gz
test: ud/ja_gsdluw/2.18/test.conllu.gz
encoder: { dropout: 0.05, embeddingDropout: 0.3 }
options:
  keepLabels: false
  guidelines: ud-japanese
  lemmas: false
  leastTagCount: 5
  passages: 0.05
  unmarked: 0.1
  words: { dropout: 0.1, tableDropout: 0.45 }
choose: { endThreshold: [0.5, 0.8, 0.95] }
steps: 5200
batch: 2400
precision: bf16
optimiser: muon
rate: 0.0015
tableRate: 0.003
weightDecay: 0.05
clip: 5
warmup: 0.02
checks: 1
devSentences: 10
threads: 1
