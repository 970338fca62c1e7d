"""Copies of the sentences of Universal NER with other names in them, so that a tagger learns from context and spelling.

The input is that corpus, and then the lists of chinese_words.py. Usage: chinese_swapped_names.py COPIES. A new name is
a listed one, one of the corpus's, or halves of two of those.
"""

import json
import random
import re
import sys
from collections import defaultdict

from chinese_words import listed_words

LABELS = {"PER": "PERSON", "LOC": "GPE|LOC|FAC", "ORG": "ORG"}
LISTED = {
    "PER": ["nrt", "nrfg", "person", "full name"],
    "LOC": ["ns", "place"],
    "ORG": ["nt", "company", "company", "company", "company or word", "trade name"],
}
# The corpus is an encyclopedia, where few companies act. So one replaces this share of a clause's first people.
COMPANY_SHARE = 0.2
HAN_NAME = re.compile("[一-鿿·]{3,}")


def main() -> None:
    random.seed(1)
    given = sys.stdin.read().splitlines()
    lines = [json.loads(line) for line in given if line.startswith("{")]
    seen, listed = defaultdict(list), defaultdict(list)
    for line in lines:
        for entity in line["entities"]:
            seen[entity["label"]].append(line["text"][entity["start"] : entity["end"]])
    for word, (_, kind, _) in listed_words(line for line in given if not line.startswith("{")).items():
        if len(word) > (2 if kind == "trade name" else 1):
            listed["full name" if kind == "nr" and len(word) == 3 else kind].append(word)
    long = {kind: [name for name in names if HAN_NAME.fullmatch(name)] for kind, names in seen.items()}

    def other(name: str, kind: str) -> str:
        chance = random.random()
        if len(name) == 1 or chance < 0.1:
            return name
        if chance < 0.55:
            return random.choice(listed[random.choice(LISTED[kind])])
        if chance < 0.75 and HAN_NAME.fullmatch(name):
            start = random.choice([each for each in random.sample(long[kind], 60) if len(each) == len(name)] or [name])
            return start[: len(name) // 2] + name[len(name) // 2 :]
        return random.choice(seen[kind])

    for line in [line for line in lines if line["entities"]] * int(sys.argv[1]):
        text, done, entities = "", 0, []
        for entity in line["entities"]:
            text += line["text"][done : entity["start"]]
            name, kind = line["text"][entity["start"] : entity["end"]], entity["label"]
            if kind == "PER" and text[-1:] in "，。；" and random.random() < COMPANY_SHARE:
                name, kind = random.choice(listed["company"]), "ORG"
            else:
                name = other(name, kind)
            entities.append({"start": len(text), "end": len(text) + len(name), "label": LABELS[kind]})
            text, done = text + name, entity["end"]
        print(json.dumps({"text": text + line["text"][done:], "entities": entities}, ensure_ascii=False))


if __name__ == "__main__":
    main()
