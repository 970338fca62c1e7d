# NOT RUN. Yasuoka's tagger on Swallow-MS-7b, with hiragana split after training: parse with `--tokenizer split`.
# The paper has UPOS 77.30 that way and 77.90 without, from a larger training file than GSD's.
# It trained every weight; QLoRA, which is ours, is meant to fit one GPU. It needs `pip install bitsandbytes`.
task: words
backbone: tokyotech-llm/Swallow-MS-7b-v0.1
tokenizer: original
scripts: [hiragana]
train: ud/ja_gsd/train.conllu.gz
dev: ud/ja_gsd/dev.conllu.gz
test: ud/ja_gsd/test.conllu.gz
lora: { rank: 64, alpha: 16, bits: 4 }
precision: bf16
gradientCheckpointing: true
batch: 2048
export: none
