"""The gazetteer of Chinese entities: jieba's names and its common other words, by part of speech and frequency."""

import math
import sys
from collections import defaultdict
from importlib.metadata import distribution
from pathlib import Path

# Of people, places and organisations, and other proper nouns.
NAME_TAGS = ("nr", "nrt", "nrfg", "ns", "nt", "nz")
# Most of the rarest names were found by a program, and many of them are wrong.
MIN_NAME_COUNT, MIN_COUNT = 4, 30
MAX_BUCKET = 4


def main() -> None:
    classes = defaultdict(list)
    file = Path(str(distribution("jieba").locate_file("jieba/dict.txt")))
    for line in file.read_text("utf-8").splitlines():
        word, count, tag = line.split()
        least = 1 if tag in ("ns", "nt", "nrt") else MIN_NAME_COUNT if tag in NAME_TAGS else MIN_COUNT
        if len(word) > 1 and int(count) >= least:
            bucket = min(MAX_BUCKET, int(math.log(int(count), 5)))
            classes[(tag, bucket) if tag in NAME_TAGS else (tag[0], 0)].append(word)
    for key in sorted(classes):
        sys.stdout.write(f"{' '.join(classes[key])}\n")


if __name__ == "__main__":
    main()
