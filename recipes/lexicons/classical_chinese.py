"""A vector for each character, from raw Classical Chinese on stdin and from multilingual BERT."""

import re
import sys
from collections import Counter

from word_vectors import combined, from_contexts, multilingual_bert, write

HAN = "[\u3400-\u9fff\U00020000-\U0003ffff]"


def main() -> None:
    tokens = list(re.sub(r"[\W_]+", "。", sys.stdin.read()))
    counts = Counter(tokens)
    contexts = from_contexts(tokens, least_count=5, size=128)
    words = [word for word in contexts if re.fullmatch(HAN, word)]
    write({word: counts[word] for word in words}, {}, combined([contexts, multilingual_bert(HAN)], words, 96))


if __name__ == "__main__":
    main()
