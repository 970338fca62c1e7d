"""The gazetteer of Japanese entities: a line for each of chiVe's vectors, with the common words nearest to it."""

import re
import sys
from collections import defaultdict

from japanese_vectors import chive

WIDTH = 48
WORDS = 230_000
# Words in hiragana alone are seldom names, and they would match inside other words.
NAME_LIKE = re.compile("(?![ぁ-ん]+$)[ぁ-ヿ一-鿿々]{1,12}|[A-Za-z]{3,12}")


def main() -> None:
    rows, vectors = chive()
    words = defaultdict(list)
    for word in [word for word in rows if NAME_LIKE.fullmatch(word)][:WORDS]:
        words[rows[word]].append(word)
    for row in sorted(words):
        sys.stdout.write(f"{' '.join(words[row])}\t{' '.join(f'{x:.3f}' for x in vectors[row, :WIDTH].tolist())}\n")


if __name__ == "__main__":
    main()
