"""
Makes the backbone of roles.yaml: a GPT-NeoX of 2 layers x 96 with random weights, and a byte-level BPE tokenizer
trained on UniDic's words. Usage: byte_level_backbone.py CORPORA OUT. Needs fugashi and unidic-lite.
"""

import gzip
import sys
from collections.abc import Iterator
from pathlib import Path

import torch
from fugashi import Tagger
from tokenizers import ByteLevelBPETokenizer
from transformers import AutoModelForCausalLM, GPTNeoXConfig, PreTrainedTokenizerFast

TEXTS = ["aozora", "wikinews", "wikipedia-jsquad"]
CHARACTERS_EACH = 1_200_000
END = "<|endoftext|>"


def lines(corpora: Path) -> Iterator[list[str]]:
    tagger = Tagger("-Owakati")
    for name in TEXTS:
        with gzip.open(corpora / f"text/ja/{name}.txt.gz", "rt", encoding="utf-8") as file:
            for line in file.read(CHARACTERS_EACH).splitlines():
                yield tagger.parse(line).split()


def main() -> None:
    corpora, out = map(Path, sys.argv[1:])
    tokenizer = ByteLevelBPETokenizer()
    tokenizer.train_from_iterator(lines(corpora), vocab_size=32_000, special_tokens=[END], show_progress=False)
    PreTrainedTokenizerFast(tokenizer_object=tokenizer._tokenizer, bos_token=END, eos_token=END).save_pretrained(out)
    config = GPTNeoXConfig()
    sizes = {"hidden_size": 96, "intermediate_size": 192, "num_hidden_layers": 2, "num_attention_heads": 3}
    config.update(sizes | {"vocab_size": tokenizer.get_vocab_size(), "eos_token_id": 0, "initializer_range": 0.05})
    torch.manual_seed(0)
    AutoModelForCausalLM.from_config(config).save_pretrained(out)


if __name__ == "__main__":
    main()
