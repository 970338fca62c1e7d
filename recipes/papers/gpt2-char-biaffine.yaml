# NOT RUN. Yasuoka's biaffine parser on top of that tagger: LAS 93.12 in the paper, with esupar's biaffine layers.
method: biaffine
from: gpt2-char-upos.yaml
train: ud/ja_gsd/train.conllu.gz
dev: ud/ja_gsd/dev.conllu.gz
test: ud/ja_gsd/test.conllu.gz
epochs: 10
