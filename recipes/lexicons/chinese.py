"""The common words of jieba's dictionary with its parts of speech, and vectors from XLM-RoBERTa and BERT."""

import re
from importlib.metadata import distribution
from pathlib import Path

from word_vectors import combined, multilingual_bert, write, xlm_roberta

HAN = "[\u4e00-\u9fff]"

# By length. The treebank cuts most longer entries into several words.
MIN_COUNT = {1: 20, 2: 3, 3: 8, 4: 30}


def main() -> None:
    pieces = xlm_roberta(f"{HAN}{{1,4}}")
    counts, classes = {}, {}
    file = Path(str(distribution("jieba").locate_file("jieba/dict.txt")))
    for line in file.read_text("utf-8").splitlines():
        word, count, tag = line.split()
        if re.fullmatch(f"{HAN}{{1,4}}", word) and (word in pieces or int(count) >= MIN_COUNT[len(word)]):
            counts[word], classes[word] = int(count), tag
    write(counts, classes, combined([pieces, multilingual_bert(HAN)], list(counts), 64))


if __name__ == "__main__":
    main()
