"""A Thai treebank with listed words in place of some nouns, so that a parser learns to keep such words whole.

Usage: thai_loanwords.py loans|others. Loans from English are nearly all nouns. The others are the dictionary's slang,
names and rare words, whose tags are unknown.
"""

import random
import re
import sys
from collections.abc import Iterator
from itertools import cycle

from thai import MIN_PART_COUNT, MIN_WEB_COUNT, THAI, corpus, counted, listed, simple_words

NOUN_SHARE = 0.3
FORM, UPOS, RELATION, MISC = 1, 3, 7, 9


def new_words(kind: str) -> list[str]:
    textbook, web = counted("ttc_freq.txt"), counted("phupha_word_freqs.txt")
    common = {word for word, count in textbook.items() if count >= MIN_PART_COUNT and len(word) > 1}
    loans = set(re.findall(f"^({THAI})\t", corpus("th_en_transliteration_v1.4.tsv"), re.M))
    parts = common | {word for word in listed("icubrk_th.txt") if len(word) > 3}
    words = loans if kind == "loans" else simple_words(listed("words_th.txt"), parts) - loans
    return sorted(word for word in words - common if len(word) > 2 and web[word] >= MIN_WEB_COUNT)


def rewritten(sentence: str, words: Iterator[str]) -> str:
    rows = [line.split("\t") for line in sentence.splitlines() if not line.startswith("#")]
    for row in rows:
        # Other nouns are often classifiers, or prefixes such as การ.
        is_full_noun = row[UPOS] == "NOUN" and row[RELATION] != "clf" and row[FORM] not in ("การ", "ความ")
        if is_full_noun and random.random() < NOUN_SHARE:
            row[FORM] = next(words)
    text = "".join(row[FORM] + ("" if "SpaceAfter=No" in row[MISC] else " ") for row in rows)
    return "\n".join([f"# text = {text.rstrip()}", *("\t".join(row) for row in rows)])


def main() -> None:
    random.seed(0)
    words = new_words(sys.argv[1])
    random.shuffle(words)
    supply = cycle(words)
    for sentence in sys.stdin.read().strip().split("\n\n"):
        print(rewritten(sentence, supply), end="\n\n")


if __name__ == "__main__":
    main()
