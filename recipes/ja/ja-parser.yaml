# The dependency parser of `ja`: a short last stage on the treebank, with enough other text that it forgets none.
from: ja-student.yaml
train:
  - files: [ud/ja_gsd/train.conllu.gz, ud/ja_gsdluw/train.conllu.gz]
    rules: [ja-upgrade, ja-twin-bunsetsu, ja-varied]
    repeat: 4
  - &taught
    labeller: mecab.py
    packages: [fugashi==1.5.2, unidic-lite==1.0.8, sudachipy==0.6.11, sudachidict-core==20260723, jamdict-data==1.5]
    args: ["1"]
    files: [text/ja/wikipedia-stockmark.txt.gz, text/ja/reviews.txt.gz]
    teacher: ja-teacher.yaml
    input: conllu
    rules: [ja-dictionary-tags, ja-varied]
    teaches: [sentences, tags, tree]
  - <<: *taught
    args: [bunsetsu]
    files: [bunsetsu/ja-wac/train.jsonl.gz]
    rules: [ja-gold-heads, ja-varied]
    teaches: [tags, tree]
  - &chat
    <<: *taught
    args: ["3"]
    files:
      [text/ja/chat-multiparty.txt.gz, text/ja/chat-hotels.txt.gz, text/ja/chat-movies.txt.gz, text/ja/tanaka.txt.gz]
    teacher: ja-second-teacher.yaml
    teaches: [sentences, words, tags, tree]
  - { <<: *chat, rules: [ja-dictionary-tags, ja-drills], teaches: [words, tags, tree] }
  - { <<: *chat, rules: [ja-dictionary-tags, ja-coordinated, ja-varied] }
  - { <<: *chat, rules: [ja-dictionary-tags, ja-accompanied, ja-varied] }
  - { <<: *chat, rules: [ja-dictionary-tags, ja-slang, ja-varied] }
  # MeCab cuts a name that it lacks into single kanji. Here the teachers find the words themselves.
  - &own
    labeller: ../sentences.mjs
    args: ["1"]
    files: [text/ja/wikipedia-jsquad.txt.gz]
    teacher: ja-teacher.yaml
    input: lines
    rules: [ja-varied]
    repeat: 2
  - { <<: *own, args: ["0.07"], files: [text/ja/wikipedia-jaquad.txt.gz], teacher: ja-second-teacher.yaml }
  - { labeller: word-spans.mjs, files: [words/ja-openchj-meiji/train.jsonl.gz], teaches: [words], repeat: 2 }
dev: ud/ja_gsd/2.18/dev.conllu.gz
test: ud/ja_gsd/2.18/test.conllu.gz
encoder: { dropout: 0.05, embeddingDropout: 0.3 }
options:
  lemmas: false
  leastTagCount: 1000
  passages: 0.3
  unmarked: 0.1
  words: { dropout: 0.1, tableDropout: 0.5 }
choose: { endThreshold: [0.5, 0.8, 0.95] }
steps: 2200
batch: 2400
precision: bf16
optimiser: muon
rate: 0.0008
tableRate: 0.002
weightDecay: 0.05
clip: 5
warmup: 0.1
checks: 1
devSentences: 10
threads: 1
