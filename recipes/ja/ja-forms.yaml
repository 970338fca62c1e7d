# Lemmas, normal forms and readings for the parser's words. There is no network: see docs/japanese.md.
task: forms
on: ja-parser.yaml
options:
  # The same as for the parser's lexicon.
  unidic:
    - labeller: unidic_entries.py
      packages: [fugashi==1.5.2, unidic-lite==1.0.8]
      files: [text/ja/aozora-historical.txt.gz, text/ja/chat-multiparty.txt.gz, text/ja/wikipedia-jaquad.txt.gz]
    - labeller: new_words.py
      packages:
        &dictionaries [
          fugashi==1.5.2,
          unidic-lite==1.0.8,
          sudachipy==0.6.11,
          sudachidict-core==20260723,
          jamdict-data==1.5,
        ]
      files: [text/ja/chat-multiparty.txt.gz, text/ja/chat-realpersona.txt.gz, text/ja/wikinews.txt.gz]
  vocabulary:
    labeller: vocabulary.py
    packages: *dictionaries
    files:
      - text/ja/aozora.txt.gz
      - text/ja/aozora-historical.txt.gz
      - text/ja/chat-hotels.txt.gz
      - text/ja/chat-movies.txt.gz
      - text/ja/chat-multiparty.txt.gz
      - text/ja/chat-realpersona.txt.gz
      - text/ja/docs-react.txt.gz
      - text/ja/docs-vue.txt.gz
      - text/ja/laws.txt.gz
      - text/ja/reviews.txt.gz
      - text/ja/tanaka.txt.gz
      - text/ja/wikinews.txt.gz
      - text/ja/wikipedia-jaquad.txt.gz
      - text/ja/wikipedia-jsquad.txt.gz
      - text/ja/wikipedia-kyoto.txt.gz
      - text/ja/wikipedia-stockmark.txt.gz
      - text/ja/wikipedia-wac.txt.gz
train:
  - files: [readings/ja-wac/train.jsonl.gz, readings/ja-jsut/train.jsonl.gz, readings/ja-rohan/train.jsonl.gz]
  - { labeller: gold-forms.mjs, args: [heteronyms], files: [readings/ja-heteronyms/train.jsonl.gz] }
  - { labeller: gold-forms.mjs, args: [treebank], files: [ud/ja_gsdluw/train.conllu.gz] }
  - { labeller: gold-forms.mjs, args: [everyday] }
  - labeller: plain_readings.py
    packages: *dictionaries
    files: &everyday
      - text/ja/chat-realpersona.txt.gz
      - text/ja/chat-multiparty.txt.gz
      - text/ja/chat-hotels.txt.gz
      - text/ja/chat-movies.txt.gz
      - text/ja/reviews.txt.gz
      - text/ja/tanaka.txt.gz
      - text/ja/docs-react.txt.gz
      - text/ja/docs-vue.txt.gz
      - text/ja/wikinews.txt.gz
      - text/ja/wikipedia-jaquad.txt.gz
  - { labeller: gold-forms.mjs, args: [drawn], files: *everyday }
  - { labeller: gold-forms.mjs, args: [swapped], files: *everyday }
dev: readings/ja-wac/dev.jsonl.gz
test: readings/ja-wac/test.jsonl.gz
