# The encoder under `ja` and `ja-luw`. From random weights, it learns text of many kinds beside the treebank. MeCab gives
# that text's words and their XPOS, and the teachers its trees, so it is model-labelled.
language: ja
unidic:
  - labeller: unidic_entries.py
    packages: [fugashi==1.5.2, unidic-lite==1.0.8]
    files: [text/ja/aozora-historical.txt.gz, text/ja/chat-multiparty.txt.gz, text/ja/wikipedia-jaquad.txt.gz]
  - labeller: new_words.py
    packages:
      &packages [fugashi==1.5.2, unidic-lite==1.0.8, sudachipy==0.6.11, sudachidict-core==20260723, jamdict-data==1.5]
    files: [text/ja/chat-multiparty.txt.gz, text/ja/chat-realpersona.txt.gz, text/ja/wikinews.txt.gz]
train:
  - files: [ud/ja_gsd/train.conllu.gz, ud/ja_gsdluw/train.conllu.gz]
    rules: [ja-upgrade, ja-twin-bunsetsu, ja-varied]
    repeat: 3
  - &taught
    labeller: mecab.py
    packages: *packages
    args: ["2"]
    files: [text/ja/wikinews.txt.gz]
    teacher: ja-teacher.yaml
    input: conllu
    rules: [ja-dictionary-tags, ja-varied]
  - { <<: *taught, args: ["1"], files: [text/ja/wikipedia-stockmark.txt.gz, text/ja/reviews.txt.gz] }
  - { <<: *taught, args: ["6"], files: [text/ja/docs-react.txt.gz, text/ja/docs-vue.txt.gz] }
  - <<: *taught
    args: ["45"]
    files: [text/ja/aozora.txt.gz, text/ja/aozora-historical.txt.gz, text/ja/laws.txt.gz]
  - <<: *taught
    args: [bunsetsu]
    files: [bunsetsu/ja-wac/train.jsonl.gz]
    rules: [ja-gold-heads, ja-varied]
    teaches: [words, tags, tree]
    repeat: 2
  - &second { <<: *taught, args: ["3"], files: [text/ja/wikipedia-jaquad.txt.gz], teacher: ja-second-teacher.yaml }
  - &chat
    <<: *second
    files:
      [text/ja/chat-multiparty.txt.gz, text/ja/chat-hotels.txt.gz, text/ja/chat-movies.txt.gz, text/ja/tanaka.txt.gz]
  - &more-chat { <<: *second, args: ["30"], files: [text/ja/chat-realpersona.txt.gz] }
  - { <<: *chat, rules: [ja-dictionary-tags, ja-drills], teaches: [words, tags] }
  - { <<: *chat, rules: [ja-dictionary-tags, ja-coordinated, ja-varied] }
  - { <<: *chat, rules: [ja-dictionary-tags, ja-slang, ja-varied] }
  - { <<: *more-chat, rules: [ja-dictionary-tags, ja-drills], teaches: [words, tags] }
  - { <<: *more-chat, rules: [ja-dictionary-tags, ja-slang, ja-varied] }
  # MeCab alone is far quicker than a teacher.
  - &cut
    labeller: mecab.py
    packages: *packages
    args: ["29"]
    files: [text/ja/chat-realpersona.txt.gz, text/ja/aozora.txt.gz]
    rules: [ja-dictionary-tags, ja-varied]
    teaches: [sentences, words, tags]
  - { <<: *cut, args: ["7"], files: [text/ja/aozora-historical.txt.gz, text/ja/chat-multiparty.txt.gz] }
  - { labeller: word-spans.mjs, files: [words/ja-openchj-meiji/train.jsonl.gz], teaches: [words], repeat: 2 }
dev: ud/ja_gsd/2.18/dev.conllu.gz
encoder:
  width: 128
  dilations: [1, 2, 4]
  bigrams: { rows: 98304, width: 32 }
  trigrams: { rows: 65536, width: 16 }
  dropout: 0.03
  embeddingDropout: 0.25
options:
  guidelines: ud-japanese
  lemmas: false
  leastTagCount: 6
  passages: 0.05
  unmarked: 0.1
  arcWidth: 96
  words: { width: 192, hidden: 126, layers: 1, dropout: 0.06, table: { rows: 16384, width: 32 }, tableDropout: 0.3 }
steps: 16000
batch: 2400
precision: bf16
optimiser: muon
rate: 0.004
tableRate: 0.008
weightDecay: 0.05
clip: 5
warmup: 0.02
checks: 4
devSentences: 507
threads: 1
