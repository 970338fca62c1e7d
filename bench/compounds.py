"""Compares the compounds of `ja` with Sudachi's mode C and with the long-unit nouns of UD Japanese-GSDLUW.

python bench/compounds.py ../shared/data/ud/ja_gsdluw/test.conllu.gz [--show]

It needs `sudachipy` and `sudachidict-core`. `--show` prints the differences.
"""

import json
import subprocess
import sys
from pathlib import Path

from sudachipy import Dictionary, SplitMode
from treebanks import KUGIRI, read, sentence_texts

Span = tuple[int, int, int]
"""A sentence's number, and offsets in it."""


def long_unit_nouns(conllu: str, texts: list[str]) -> set[Span]:
    nouns = set()
    for number, (block, text) in enumerate(zip(conllu.strip().split("\n\n"), texts, strict=True)):
        end = 0
        for row in (line.split("\t") for line in block.split("\n") if not line.startswith("#")):
            start = text.index(row[1], end)
            end = start + len(row[1])
            if row[3] in ("NOUN", "PROPN"):
                nouns.add((number, start, end))
    return nouns


def sudachi_nouns(texts: list[str]) -> set[Span]:
    tokenizer = Dictionary().create(SplitMode.C)
    return {
        (number, word.begin(), word.end())
        for number, text in enumerate(texts)
        for word in tokenizer.tokenize(text)
        if word.part_of_speech()[0] == "名詞" and word.part_of_speech()[1] != "数詞"
    }


def main() -> None:
    conllu = read(Path(sys.argv[1]))
    texts = sentence_texts(conllu)
    command = [*KUGIRI, "parse", "--input=lines", "--add=compounds", "--format=json", "--offsets=codepoints"]
    output = subprocess.run(command, input="\n".join(texts), capture_output=True, text=True, check=True).stdout
    sentences = [json.loads(line)["sentences"][0] for line in output.splitlines()]
    compounds = {(n, each["start"], each["end"]) for n, found in enumerate(sentences) for each in found["compounds"]}
    edges = {(n, word["start"]) for n, found in enumerate(sentences) for word in found["words"]}
    inner = {(n, at) for n, start, end in compounds for at in range(start + 1, end)}

    def report(name: str, right: set[Span], spans: set[Span]) -> None:
        print(f"{name}: {100 * len(right) / len(spans):.1f}% of {len(spans)}")
        if "--show" in sys.argv:
            print(*(texts[n][start:end] for n, start, end in sorted(spans - right)))

    long_units = long_unit_nouns(conllu, texts)
    report("Compounds that are long-unit nouns", compounds & long_units, compounds)
    for name, nouns in ("Long-unit", long_units), ("Mode C", sudachi_nouns(texts)):
        cuts = {(n, start, end): {(n, at) for at in range(start + 1, end)} & edges for n, start, end in nouns}
        several = {noun for noun in nouns if cuts[noun]}
        report(f"{name} nouns of several words that are compounds", several & compounds, several)
        within = {noun for noun in several if cuts[noun] <= inner}
        report(f"{name} nouns of several words that lie in one", within, several)


if __name__ == "__main__":
    main()
