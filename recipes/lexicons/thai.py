"""PyThaiNLP's words, counted in raw Thai on stdin, with vectors from that text and from XLM-RoBERTa.

Nothing here comes from the Thai Universal Dependency Treebank or the Thai National Corpus, which it samples.
"""

import json
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from pythainlp.tokenize import Tokenizer
from word_vectors import combined, from_contexts, write, xlm_roberta

THAI = "[ก-๎]+"
# A word that the textbooks use this often can be part of a compound.
MIN_PART_COUNT = 20
# In Phupha's counts, which are of Common Crawl. A rarer word is kept only if the other texts have it.
MIN_WEB_COUNT = 100
# Brings those counts to the size of the others.
WEB_SCALE = 1000
MIN_TITLE_COUNT = 2
MIN_VECTOR_COUNT = 5
VECTOR_SIZE = 48


def corpus(name: str) -> str:
    file = Path(str(distribution("pythainlp").locate_file(f"pythainlp/corpus/{name}")))
    return file.read_text("utf-8-sig")


def listed(name: str) -> set[str]:
    return set(re.findall(f"^{THAI}$", corpus(name), re.M))


def counted(name: str) -> Counter[str]:
    return Counter({word: int(count) for word, count in re.findall(f"^({THAI})\t(\\d+)$", corpus(name), re.M)})


def is_compound(word: str, parts: set[str]) -> bool:
    edges = {0}
    for end in range(2, len(word) + 1):
        if any(word[start:end] in parts for start in edges if end - start < len(word)):
            edges.add(end)
    return len(word) in edges


def simple_words(words: Iterable[str], parts: set[str]) -> set[str]:
    """Mostly loanwords, names and slang. The treebank nearly always cuts the other words of the large lists."""
    found: set[str] = set()
    parts = set(parts)
    for word in sorted(words, key=len):
        if not re.search("[ๆฯ]", word) and not is_compound(word, parts):
            found.add(word)
            if len(word) > 4:
                parts.add(word)
    return found


def main() -> None:
    textbook, web = counted("ttc_freq.txt"), counted("phupha_word_freqs.txt")
    basic = {*textbook, *listed("icubrk_th.txt")}
    parts = {word for word, count in textbook.items() if count >= MIN_PART_COUNT and len(word) > 1}
    dictionary = listed("words_th.txt")
    titles = {title for title in listed("wikipedia_titles_th.txt") if len(title) > 4}
    simple = simple_words(basic | dictionary | titles, parts)

    segmenter = Tokenizer(sorted(basic | simple), engine="newmm", keep_whitespace=False)
    tokens = [token for line in dict.fromkeys(sys.stdin) for token in [*segmenter.word_tokenize(line), "\n"]]
    tokens = [re.sub(r"^\d.*", "0", token) for token in tokens]
    text = Counter(tokens)

    def is_used(word: str) -> bool:
        if word in basic or word in dictionary:
            return web[word] >= MIN_WEB_COUNT or text[word] + textbook[word] > 1
        return text[word] >= MIN_TITLE_COUNT

    words = sorted(filter(is_used, basic | simple))
    # XLM-RoBERTa's pieces are in NFKC, which writes ำ as two characters.
    pieces = {unicodedata.normalize("NFC", p).replace("ํา", "ำ"): v for p, v in xlm_roberta(THAI).items()}
    counts = {word: 1 + text[word] + textbook[word] + web[word] // WEB_SCALE for word in words}
    kinds = {word: "compound" if word not in simple else "basic" if word in basic else "borrowed" for word in words}
    classes = kinds | json.loads(corpus("tdtb-unigram_tagger.json"))
    contexts = from_contexts(tokens, least_count=MIN_VECTOR_COUNT, size=96)
    vectors = combined([contexts, pieces], [*{**counts, **pieces}], VECTOR_SIZE)
    write(dict.fromkeys(pieces, 1) | counts, classes, vectors)


if __name__ == "__main__":
    main()
