"""Copies of treebank sentences with brands, people and food in them, so that a parser learns to trust its word list.

The input is the treebank, and then the lists of chinese_words.py. Usage: chinese_swapped_words.py COPIES.
"""

import random
import re
import sys
from collections import defaultdict

from chinese_words import listed_words

FORM, LEMMA, UPOS, FEATS, DEPREL = 1, 2, 3, 5, 7


def kind_for(word: list[str], neighbours: list[list[str]]) -> str | None:
    """What may stand in the word's place, drawn at random."""
    chance = random.random()
    if any(each[UPOS] in ("PROPN", "PART") and each[FORM] != "的" for each in neighbours):
        return None
    if word[UPOS] == "PROPN" and len(word[FORM]) > 1:
        return "company" if chance < 0.35 else "person" if chance < 0.5 else None
    if word[DEPREL] == "nsubj" and word[FORM] in "他她它" and chance < 0.4:
        return "company"
    return "food" if word[UPOS] == "NOUN" and word[DEPREL] in ("nsubj", "obj", "conj") and chance < 0.06 else None


def main() -> None:
    random.seed(1)
    treebank, lists = sys.stdin.read().rstrip().rsplit("\n\n", 1)
    listed = defaultdict(list)
    for word, (_, kind, edited) in listed_words(lists.splitlines()).items():
        if edited and 1 < len(word) <= (3 if kind == "food" else 4):
            listed["company" if kind in ("company or word", "trade name") else kind].append(word)
    for block in re.split("\n\n+", treebank) * int(sys.argv[1]):
        words = [line.split("\t") for line in block.splitlines() if line[0].isdigit()]
        kinds = [kind_for(word, words[max(0, at - 1) : at] + words[at + 1 : at + 2]) for at, word in enumerate(words)]
        for row, wanted in zip(words, kinds, strict=True):
            if wanted:
                row[FORM] = row[LEMMA] = random.choice(listed[wanted])
                row[UPOS], row[FEATS] = "NOUN" if wanted == "food" else "PROPN", "_"
        if any(kinds):
            print("\n".join("\t".join(word) for word in words), end="\n\n")


if __name__ == "__main__":
    main()
