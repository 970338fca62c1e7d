"""Span F1 of `ja`'s bunsetsu from raw text, against BunsetuBILabel. The argument is a .conllu.gz file."""

import json
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

from treebanks import KUGIRI, read, sentence_texts


def spans(pieces: list[tuple[str, bool]]) -> set[tuple[int, int]]:
    """From each piece of text and whether a bunsetsu begins with it. Offsets leave out white space."""
    edges, offset = [], 0
    for text, begins in pieces:
        if begins:
            edges.append(offset)
        offset += len("".join(text.split()))
    return set(pairwise([*edges, offset]))


def main() -> None:
    conllu = read(Path(sys.argv[1]))
    rows = [line.split("\t") for line in conllu.split("\n") if line[:1].isdigit()]
    gold = spans([(row[1], row[0] == "1" or "BunsetuBILabel=B" in row[9]) for row in rows])
    command = [*KUGIRI, "parse", "--add", "bunsetsu", "--format", "json", "--offsets", "codepoints", *sys.argv[2:]]
    output = subprocess.check_output(command, input="\n".join(sentence_texts(conllu)), encoding="utf-8")
    pieces = [
        (document["text"][bunsetsu["start"] : bunsetsu["end"]], True)
        for document in map(json.loads, output.splitlines())
        for sentence in document["sentences"]
        for bunsetsu in sentence["bunsetsu"]
    ]
    system = spans(pieces)
    print(f"Bunsetsu F1 {200 * len(gold & system) / (len(gold) + len(system)):.2f}")


if __name__ == "__main__":
    main()
