"""Labels raw Japanese with MeCab and UniDic: lines on stdin, CoNLL-U without trees on stdout."""

import sys
from collections.abc import Iterator
from functools import cache

from fugashi import Tagger, UnidicNode

OPENING = frozenset("「『（(“【〈《")
CLOSING = frozenset("」』）)”】〉》")
STOPS = frozenset("。！？!?")


@cache
def tag_columns(features: str) -> str:
    """XPOS as UD Japanese writes it (part of speech, conjugation type), then FEATS."""
    fields = features.split(",")
    xpos = "-".join(field for field in fields[:5] if field != "*")
    return f"{xpos}\t{'_' if fields[5] == '*' else 'Inflection=' + fields[5]}"


def sentences(words: list[UnidicNode]) -> Iterator[list[UnidicNode]]:
    """Cuts a line after each run of stops that stands outside brackets."""
    depth = start = 0
    for index, word in enumerate(words[:-1]):
        depth = max(0, depth + (word.surface in OPENING) - (word.surface in CLOSING))
        following = words[index + 1].surface
        if not depth and word.surface in STOPS and following not in STOPS | CLOSING:
            yield words[start : index + 1]
            start = index + 1
    if words:
        yield words[start:]


def main() -> None:
    tagger = Tagger()
    for line in sys.stdin:
        for words in sentences(tagger(" ".join(line.split()))):
            joined = [not word.white_space for word in words[1:]] + [False]
            rows = (
                f"{index}\t{word.surface}\t_\t_\t{tag_columns(word.feature_raw)}\t_\t_\t_\t"
                f"{'SpaceAfter=No' if tight else '_'}\n"
                for index, (word, tight) in enumerate(zip(words, joined, strict=True), 1)
            )
            sys.stdout.write("".join(rows) + "\n")


if __name__ == "__main__":
    main()
