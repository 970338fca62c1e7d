"""The words in katakana that SudachiDict has and UniDic lacks: clipped loanwords, names, and slang such as バズる.

As a labeller, it lists those that are in JMdict or in the raw text on stdin. `lexicon/dump.ts` reads the lines.
"""

import re
import sys
from collections import Counter
from functools import cache
from typing import NamedTuple

from dictionaries import query
from fugashi import Tagger
from sudachipy import Dictionary, SplitMode

KATAKANA = re.compile("[ァ-ヺ][ァ-ヺー]+")
CONJUGATING = re.compile(f"{KATAKANA.pattern}[いる]")
LEAST_USES = 2
# A piece this long is taken for a word, and a shorter one only if JMdict marks it as common.
SURE_LENGTH = 4

mecab = Tagger()
sudachi_dictionary = Dictionary()
sudachi = sudachi_dictionary.create(SplitMode.A)
common = {text for (text,) in query("SELECT Kana.text FROM Kana JOIN KNP ON kid = Kana.ID")}


class NewWord(NamedTuple):
    start: int
    end: int
    xpos: str
    lemma: str
    # Sudachi also joins short pieces of katakana into a word that it does not list. Its XPOS is then a guess.
    listed: bool


@cache
def is_new(lemma: str) -> bool:
    """Short units divide a compound of whole loanwords, so that is no new word."""
    parts = mecab(lemma)
    if len(parts) == 1:
        return bool(parts[0].is_unk)
    return not all(
        len(part.surface) >= SURE_LENGTH or part.surface in common or part.feature.pos1 == "接頭辞" for part in parts
    ) or bool(CONJUGATING.fullmatch(lemma))


def new_words(text: str) -> list[NewWord]:
    found = []
    for word in sudachi.tokenize(text) if KATAKANA.search(text) else []:
        levels = [level for level in word.part_of_speech()[:5] if level != "*"]
        shape = {"名詞": KATAKANA, "動詞": CONJUGATING, "形容詞": CONJUGATING}.get(levels[0])
        lemma = word.dictionary_form()
        if shape and shape.fullmatch(lemma) and KATAKANA.match(word.surface()) and not word.is_oov() and is_new(lemma):
            listed = bool(sudachi_dictionary.lookup(lemma))
            found.append(NewWord(word.begin(), word.end(), "-".join(levels), lemma, listed))
    return found


def main() -> None:
    uses = Counter((word.lemma, word.xpos) for line in sys.stdin for word in new_words(line) if word.listed)
    jmdict = {text for (text,) in query("SELECT text FROM Kana")}
    words = {(text, word.xpos) for text in jmdict for word in new_words(text) if word.lemma == text}
    for lemma, xpos in sorted(words | {word for word, count in uses.items() if count >= LEAST_USES}):
        print("new", lemma, xpos, sep="\t")


if __name__ == "__main__":
    main()
