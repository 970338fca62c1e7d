# NOT RUN. Yasuoka's tagger for Classical Chinese, which he trained on 8 A100s of 40 GB in 2 hours 17 minutes.
# As in the paper, it trains on the original tokenizer: parse with `--tokenizer split` (UPOS 80.00 on UD 2.14).
# The paper gives no rate, batch or number of epochs, so the defaults stand. It names no Hub repository either:
# download Xunzi-Qwen1.5-4B (github.com/Xunzi-LLM-of-Chinese-classics/XunziALLM)
# and pass its folder as --backbone.
task: words
backbone: ./Xunzi-Qwen1.5-4B
tokenizer: original
scripts: [han]
train: ud/lzh_kyoto/train.conllu.gz
dev: ud/lzh_kyoto/dev.conllu.gz
test: ud/lzh_kyoto/test.conllu.gz
processes: 8
strategy: fsdp
precision: bf16
