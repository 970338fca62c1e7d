"""GiNZA as the peer of speed.py: batched, with no entity recogniser. Usage: ginza_parse.py FILE PROCESSES"""

import sys
from pathlib import Path

import spacy


def main() -> None:
    nlp = spacy.load("ja_ginza", exclude=["ner"])
    lines = Path(sys.argv[1]).read_text("utf-8").splitlines()
    for document in nlp.pipe(lines, batch_size=64, n_process=int(sys.argv[2])):
        for word in document:
            print(word.i, word.text, word.lemma_, word.pos_, word.tag_, word.head.i, word.dep_, sep="\t")


if __name__ == "__main__":
    main()
