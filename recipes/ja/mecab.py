"""Cuts Japanese with MeCab and UniDic: lines on stdin, CoNLL-U words on stdout, with `Xpos` and `Kana` in MISC.
SudachiDict gives the new words that UniDic lacks.

Usage: mecab.py N, which keeps one line in N. Or mecab.py bunsetsu, which reads JSON lines of `text` and `bunsetsu`.
"""

import json
import re
import sys
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from fugashi import Tagger
from new_words import new_words

# A sentence runs to a run of stops that stands outside brackets.
SENTENCE = re.compile(r"(?:「[^「」]*」|『[^『』]*』|（[^（）]*）|[^。！？!?])+[。！？!?]*[」』）]*")
NARROW = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
KANA_FIELD = 17

tagger = Tagger()


class Word(NamedTuple):
    start: int
    end: int
    misc: str


@cache
def described(features: str) -> str:
    """XPOS as UD Japanese writes it, and the kana. A word that UniDic lacks has neither."""
    fields = features.split(",")
    if len(fields) <= KANA_FIELD:
        return ""
    return f"Xpos={'-'.join(field for field in fields[:5] if field != '*')}|Kana={fields[KANA_FIELD]}|"


def cut(text: str) -> list[Word]:
    words, end = [], 0
    for node in tagger(text):
        start = end + len(node.white_space)
        end = start + len(node.surface)
        words.append(Word(start, end, described(node.feature_raw)))
    for new in new_words(text):
        inside = [index for index, word in enumerate(words) if new.start <= word.start and word.end <= new.end]
        if inside and (words[inside[0]].start, words[inside[-1]].end) == (new.start, new.end):
            words[inside[0] : inside[-1] + 1] = [Word(new.start, new.end, f"Xpos={new.xpos}|" * new.listed)]
    for index, (word, following) in enumerate(pairwise(words)):
        # MeCab takes あの and その for fillers, even straight before a noun.
        if text[word.start : following.start] in ("あの", "その") and following.misc.startswith("Xpos=名詞"):
            words[index] = word._replace(misc="Xpos=連体詞|")
    return words


def write(line: str, comment: str = "") -> None:
    text = " ".join(line.split())
    rows = []
    for number, (start, end, misc) in enumerate(cut(text), 1):
        spacing = "" if text[end : end + 1] in ("", " ") else "SpaceAfter=No"
        rows.append(f"{number}\t{text[start:end]}\t_\t_\t_\t_\t_\t_\t_\t{(misc + spacing).rstrip('|') or '_'}\n")
    if rows:
        sys.stdout.write(comment + "".join(rows) + "\n")


def main() -> None:
    for number, line in enumerate(line for line in sys.stdin if line.strip()):
        if sys.argv[1] == "bunsetsu":
            gold = json.loads(line)
            if not gold.get("fragment"):
                write(gold["text"].translate(NARROW), f"# bunsetsu = {json.dumps(gold['bunsetsu'])}\n")
        elif number % int(sys.argv[1]) == 0:
            for sentence in SENTENCE.findall(line):
                write(sentence)


if __name__ == "__main__":
    main()
