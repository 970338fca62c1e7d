"""Copies of the sentences of Universal NER with other names in them, so that a tagger learns from context and spelling.

Usage: swapped_names.py COPIES. A new name is one of jieba's, one of the corpus's, or halves of two of those.
"""

import json
import random
import re
import sys
from collections import defaultdict
from importlib.metadata import distribution
from pathlib import Path

LABELS = {"PER": "PERSON", "LOC": "GPE|LOC|FAC", "ORG": "ORG"}
KINDS_OF_TAGS = {"nrt": "PER", "nrfg": "PER", "ns": "LOC", "nt": "ORG"}
HAN_NAME = re.compile("[一-鿿·]{3,}")


def main() -> None:
    random.seed(1)
    lines = [json.loads(line) for line in sys.stdin if line.strip()]
    seen, listed = defaultdict(list), defaultdict(list)
    for line in lines:
        for entity in line["entities"]:
            seen[entity["label"]].append(line["text"][entity["start"] : entity["end"]])
    for entry in Path(str(distribution("jieba").locate_file("jieba/dict.txt"))).read_text("utf-8").splitlines():
        word, _, tag = entry.split()
        if tag in KINDS_OF_TAGS and len(word) > 1:
            listed[KINDS_OF_TAGS[tag]].append(word)
    long = {kind: [name for name in names if HAN_NAME.fullmatch(name)] for kind, names in seen.items()}

    def other(name: str, kind: str) -> str:
        chance = random.random()
        if len(name) == 1 or chance < 0.1:
            return name
        if chance < 0.35:
            return random.choice(listed[kind])
        if chance < 0.65 and HAN_NAME.fullmatch(name):
            start = random.choice([each for each in random.sample(long[kind], 60) if len(each) == len(name)] or [name])
            return start[: len(name) // 2] + name[len(name) // 2 :]
        return random.choice(seen[kind])

    for line in [line for line in lines if line["entities"]] * int(sys.argv[1]):
        text, done, entities = "", 0, []
        for entity in line["entities"]:
            text += line["text"][done : entity["start"]]
            name = other(line["text"][entity["start"] : entity["end"]], entity["label"])
            entities.append({"start": len(text), "end": len(text) + len(name), "label": LABELS[entity["label"]]})
            text, done = text + name, entity["end"]
        print(json.dumps({"text": text + line["text"][done:], "entities": entities}, ensure_ascii=False))


if __name__ == "__main__":
    main()
