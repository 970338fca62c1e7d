"""The word list of `zh`, with vectors from XLM-RoBERTa and BERT. It reads the lists of chinese_words.py on stdin."""

import sys
from collections import Counter

from chinese_words import HAN, listed_words
from word_vectors import combined, multilingual_bert, write, xlm_roberta

# By length. The treebank cuts most longer entries into several words.
MIN_COUNT = {1: 20, 2: 3, 3: 8, 4: 30}
LONGEST_EDITED = {"company": 5, "person": 5, "name": 4, "place": 3, "food": 3}
# jieba's counts are of newspapers from before most brands, so an edited word counts at least this much.
EDITED_COUNT = 20
# A smaller class joins the one of its first letter.
MIN_CLASS = 40


def main() -> None:
    pieces = xlm_roberta(f"{HAN}{{1,4}}")
    counts, classes = {}, {}
    for word, (count, kind, edited) in listed_words(sys.stdin).items():
        whole = edited and len(word) <= LONGEST_EDITED.get(kind, 2)
        if whole or word in pieces or count >= MIN_COUNT.get(len(word), float("inf")):
            counts[word], classes[word] = max(count, EDITED_COUNT if edited or word in pieces else 1), kind
    sizes = Counter(classes.values())
    classes = {word: kind if sizes[kind] >= MIN_CLASS or " " in kind else kind[0] for word, kind in classes.items()}
    write(counts, classes, combined([pieces, multilingual_bert(HAN)], list(counts), 64))


if __name__ == "__main__":
    main()
