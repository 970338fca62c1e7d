"""The gazetteer of Chinese entities: names and common other words, by class and frequency.

It reads the lists of chinese_words.py on stdin.
"""

import math
import sys
from collections import defaultdict

from chinese_words import GLOSSES, JIEBA_NAMES, listed_words

# Most of jieba's rarest names were found by a program, and many of them are wrong.
MIN_NAME_COUNT, MIN_COUNT = 4, 30
MAX_BUCKET = 4


def main() -> None:
    classes = defaultdict(list)
    for word, (count, kind, edited) in listed_words(sys.stdin).items():
        if len(word) < 2:
            continue
        if kind in JIEBA_NAMES:
            if count >= (1 if kind in ("ns", "nt", "nrt") else MIN_NAME_COUNT):
                classes[kind, min(MAX_BUCKET, int(math.log(count, 5)))].append(word)
        elif kind == "trade name":
            # Nearly any two characters are some firm's name.
            if len(word) > 2 or count:
                classes[kind, min(count, 1)].append(word)
        elif kind in (*GLOSSES, "food", "company or word"):
            classes[kind, 0].append(word)
        elif count >= MIN_COUNT or (edited and len(word) == 2):
            classes[kind[0], 0].append(word)
    for key in sorted(classes):
        sys.stdout.write(f"{' '.join(classes[key])}\n")


if __name__ == "__main__":
    main()
