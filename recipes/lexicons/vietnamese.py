"""The word list that comes with pyvi, and the common names of the raw text on stdin, with counts from that text.

Vectors come from the text and from XLM-RoBERTa. pyvi's taggers are not used: they may have been trained on the
treebank's test sentences.
"""

import argparse
import re
import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from importlib.metadata import distribution
from pathlib import Path

import torch
from word_vectors import Vectors, combined, from_contexts, write, xlm_roberta

LONGEST = 4
MIN_NAME_COUNT = 30
MIN_CONTEXT_COUNT = 8
#: The older spelling marks the tone on the first vowel of a final oa, oe or uy (hòa), the newer on the second (hoà).
EARLY_TONE = re.compile(r"(o(?=.[ae])|u(?=.y))([\u0300\u0301\u0303\u0309\u0323])(.)(?![\w\u0300-\u036f])")


def normal_spelling(text: str) -> str:
    return unicodedata.normalize("NFC", EARLY_TONE.sub(r"\1\3\2", unicodedata.normalize("NFD", text)))


def without_diacritics(word: str) -> str:
    return re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", word)).replace("đ", "d")


def common_names(tokens: list[str], syllables: Container[str]) -> list[str]:
    """Runs of two or three capitalised syllables after a word in lower case."""
    kinds = "".join(
        "S" if each.istitle() and each.lower() in syllables else "l" if each.islower() else "." for each in tokens
    )
    runs = (tokens[run.start() : run.end()] for run in re.finditer(r"(?<=l)S{2,3}(?!S)", kinds))
    return [name for name, count in Counter(" ".join(run).lower() for run in runs).items() if count >= MIN_NAME_COUNT]


def longest_matches(tokens: list[str], words: Container[str]) -> Iterator[str]:
    start = 0
    while start < len(tokens):
        runs = (" ".join(tokens[start : start + length]) for length in range(LONGEST, 1, -1))
        word = next((run for run in runs if run in words), tokens[start])
        start += word.count(" ") + 1
        yield word


def add_bare_spellings(counts: Counter[str], classes: dict[str, str], vectors: Vectors) -> None:
    """A spelling with no diacritics stands for all the words that have it: their total count and their mean vector."""
    spellings = defaultdict(list)
    for word, count in counts.most_common():
        # Long words that the text never has are idioms, which would take much room.
        if count > 1 or word.count(" ") < 2:
            spellings[without_diacritics(word)].append(word)
    for bare, words in spellings.items():
        if bare not in counts:
            classes[bare] = f"bare {classes.get(words[0], 'syllable')}"
            if known := [counts[word] * vectors[word] for word in words if word in vectors]:
                mean = torch.nn.functional.normalize(torch.stack(known).sum(0), dim=0)
                vectors[bare] = mean * len(mean) ** 0.5
        counts[bare] = sum(counts[word] for word in words)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("vectors", type=int, help="how many of the commonest words get a vector")
    parser.add_argument("width", type=int, help="of a vector")
    parser.add_argument("--bare", action="store_true", help="list each word without its diacritics too")
    arguments = parser.parse_args()

    file = Path(str(distribution("pyvi").locate_file("pyvi/models/words.txt")))
    entries = normal_spelling(file.read_text("utf-8")).splitlines()
    classes = {entry.lower(): "name" for entry in entries} | {entry: "word" for entry in entries if entry.islower()}
    syllables = dict.fromkeys(syllable for word in classes for syllable in word.split())
    tokens = re.findall(r"\w+|\S", normal_spelling(sys.stdin.read()))
    classes = dict.fromkeys(common_names(tokens, syllables), "name") | classes
    words = list(longest_matches([token.lower() for token in tokens], classes))
    seen = Counter(words)
    counts = Counter({word: seen[word] + 1 for word in [*classes, *syllables]})

    pieces = {normal_spelling(piece): vector for piece, vector in xlm_roberta(r"\w+", spaced=True).items()}
    capitalised = {piece.lower(): vector for piece, vector in pieces.items() if piece.istitle()}
    common = dict.fromkeys(word for word, _ in counts.most_common(arguments.vectors))
    chosen = list(common | {syllable: None for syllable in syllables if syllable in pieces})
    contexts = from_contexts(words, MIN_CONTEXT_COUNT, 2 * arguments.width)
    vectors = combined([capitalised | pieces, contexts], chosen, arguments.width)
    if arguments.bare:
        add_bare_spellings(counts, classes, vectors)
    write(counts, classes, vectors)


if __name__ == "__main__":
    main()
