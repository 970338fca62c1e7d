"""GiNZA as the peer of entities.py: JSON lines of `text` in, and out with `entities` under OntoNotes' labels."""

import json
import sys

import spacy
from ginza import ENE_ONTONOTES_MAPPING


def main() -> None:
    nlp = spacy.load("ja_ginza")
    for document in nlp.pipe(json.loads(line)["text"] for line in sys.stdin):
        entities = [
            {"start": each.start_char, "end": each.end_char, "label": ENE_ONTONOTES_MAPPING.get(each.label_, "OTHERS")}
            for each in document.ents
        ]
        print(json.dumps({"text": document.text, "entities": entities}))


if __name__ == "__main__":
    main()
