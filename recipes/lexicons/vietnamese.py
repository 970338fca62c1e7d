"""The word list that comes with pyvi, and XLM-RoBERTa's vectors for syllables.

pyvi's taggers are not used: they may have been trained on the treebank's test sentences.
"""

from collections import Counter
from importlib.metadata import distribution
from pathlib import Path

from word_vectors import combined, write, xlm_roberta


def main() -> None:
    file = Path(str(distribution("pyvi").locate_file("pyvi/models/words.txt")))
    entries = file.read_text("utf-8").splitlines()
    classes = {entry.lower(): "name" for entry in entries} | {entry: "word" for entry in entries if entry.islower()}
    syllables = Counter(syllable for word in classes for syllable in word.split())
    pieces = xlm_roberta(r"\w+", spaced=True)
    capitalised = {piece.lower(): vector for piece, vector in pieces.items() if piece.istitle()}
    # The list has no counts. Equal ones make the cut into the fewest words the likeliest.
    counts = dict.fromkeys([*classes, *syllables], 1)
    write(counts, classes, combined([capitalised | pieces], list(syllables), 64))


if __name__ == "__main__":
    main()
