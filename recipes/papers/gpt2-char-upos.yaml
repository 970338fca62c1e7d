# NOT RUN. Yasuoka's tagger on a GPT-2 over characters: UPOS 92.32, from a larger training file than GSD's.
# The paper gives no rate, batch or number of epochs, so the defaults stand.
task: words
backbone: ku-nlp/gpt2-small-japanese-char
train: ud/ja_gsd/train.conllu.gz
dev: ud/ja_gsd/dev.conllu.gz
test: ud/ja_gsd/test.conllu.gz
