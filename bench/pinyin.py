"""The share of a corpus's labelled characters whose pinyin is right, from raw text, for kugiri and its peers.

It needs `npm run build`, and the packages pypinyin and g2pM. Neither peer applies tone sandhi.
"""

import argparse
import json
import re
import subprocess
from collections.abc import Callable
from functools import partial
from pathlib import Path

from g2pM import G2pM
from pypinyin import Style, lazy_pinyin
from pypinyin.contrib.tone_convert import to_tone
from treebanks import KUGIRI, read

HAN = "\u3007\u3400-\u9fff\U00020000-\U000323af"
# A reading has a part for each Han character, and for each run of other letters or digits.
PIECE = re.compile(rf"[{HAN}]|[^{HAN}\s]+")

# For each text, the syllables by their offsets in code points.
Reader = Callable[[list[str]], list[dict[int, str]]]


def kugiri(command: str, model: str, texts: list[str]) -> list[dict[int, str]]:
    script = [*KUGIRI, command, "--model", model, "--input", "lines", "--format", "json", "--offsets", "codepoints"]
    output = subprocess.run(script, input="\n".join(texts), capture_output=True, encoding="utf-8", check=True).stdout
    return [syllables_of(json.loads(line)) for line in output.rstrip("\n").split("\n")]


def syllables_of(document: dict) -> dict[int, str]:
    found: dict[int, str] = {}
    for sentence in document["sentences"]:
        for word in sentence["words"]:
            pieces = [each for each in PIECE.finditer(word["form"]) if any(map(str.isalnum, each[0]))]
            places = [word["start"] + each.start() for each in pieces]
            syllables = word.get("reading", "").split()
            if len(places) == len(syllables):
                found.update(zip(places, syllables, strict=True))
    return found


def pypinyin(texts: list[str]) -> list[dict[int, str]]:
    return [dict(enumerate(lazy_pinyin(text, Style.TONE, errors=list))) for text in texts]


def g2pm(texts: list[str]) -> list[dict[int, str]]:
    model = G2pM()
    return [
        dict(enumerate(to_tone(each.replace("u:", "v")) for each in model(text, char_split=True))) for text in texts
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="such as CORPORA/readings/zh-cpp/test.jsonl.gz")
    parser.add_argument("--model", default="zh")
    arguments = parser.parse_args()
    gold = [json.loads(line) for line in read(arguments.corpus).rstrip("\n").split("\n")]
    labels = [(index, word["start"], word["reading"]) for index, line in enumerate(gold) for word in line["words"]]
    readers: dict[str, Reader] = {
        "kugiri parse": partial(kugiri, "parse", arguments.model),
        "kugiri words": partial(kugiri, "words", arguments.model),
        "pypinyin": pypinyin,
        "g2pM": g2pm,
    }
    print(f"| Reader | Right, of {len(labels):,} |\n|---|---:|")
    for name, reader in readers.items():
        found = reader([line["text"] for line in gold])
        right = sum(found[index].get(start) == reading for index, start, reading in labels)
        print(f"| {name} | {100 * right / len(labels):.2f} |", flush=True)


if __name__ == "__main__":
    main()
