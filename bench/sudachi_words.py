"""Reads a JSON list of texts, and writes the words that Sudachi finds in each."""

import json
import sys

from sudachipy import Dictionary


def main() -> None:
    tokenizer = Dictionary().create()
    words = [
        [
            {"form": word.surface(), "lemma": word.dictionary_form(), "reading": word.reading_form()}
            for word in tokenizer.tokenize(text)
        ]
        for text in json.load(sys.stdin)
    ]
    json.dump(words, sys.stdout)


if __name__ == "__main__":
    main()
