"""PyThaiNLP's words, counted in raw Thai on stdin, with vectors from that text and from XLM-RoBERTa.

Nothing here comes from the Thai Universal Dependency Treebank or the Thai National Corpus, which it samples.
"""

import json
import re
import sys
import unicodedata
from collections import Counter
from importlib.metadata import distribution
from pathlib import Path

from pythainlp.tokenize import Tokenizer
from word_vectors import combined, from_contexts, write, xlm_roberta

THAI = "[ก-๎]+"


def corpus(name: str) -> str:
    file = Path(str(distribution("pythainlp").locate_file(f"pythainlp/corpus/{name}")))
    return file.read_text("utf-8-sig")


def main() -> None:
    textbook = {word: int(count) for word, count in re.findall(f"^({THAI})\t(\\d+)$", corpus("ttc_freq.txt"), re.M)}
    words = sorted({*textbook, *re.findall(f"^{THAI}$", corpus("icubrk_th.txt"), re.M)})
    segmenter = Tokenizer(words, engine="newmm", keep_whitespace=False)
    tokens = [token for line in dict.fromkeys(sys.stdin) for token in [*segmenter.word_tokenize(line), "\n"]]
    tokens = [re.sub(r"^\d.*", "0", token) for token in tokens]
    news = Counter(tokens)

    # XLM-RoBERTa's pieces are in NFKC, which writes ำ as two characters.
    pieces = {unicodedata.normalize("NFC", p).replace("ํา", "ำ"): v for p, v in xlm_roberta(THAI).items()}
    counts = {word: 1 + news[word] + textbook.get(word, 0) for word in words}
    classes = json.loads(corpus("tdtb-unigram_tagger.json"))
    vectors = combined([from_contexts(tokens, least_count=5, size=96), pieces], [*{**counts, **pieces}], 64)
    write(dict.fromkeys(pieces, 1) | counts, classes, vectors)


if __name__ == "__main__":
    main()
