"""What tokenize.mjs does, for the peers in Python. A word is a tuple that starts with its form."""

import json
import logging
import resource
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

Tokenize = Callable[[str], list[tuple[Any, ...]]]


def open_sudachi() -> Tokenize:
    from sudachipy import Dictionary, SplitMode

    tokenizer = Dictionary().create(SplitMode.A)
    return lambda text: [
        (
            word.surface(),
            word.begin(),
            word.part_of_speech(),
            word.dictionary_form(),
            word.normalized_form(),
            word.reading_form(),
        )
        for word in tokenizer.tokenize(text)
    ]


def open_jieba() -> Tokenize:
    import jieba

    jieba.setLogLevel(logging.WARNING)
    return lambda text: list(jieba.tokenize(text))


def main() -> None:
    started = time.perf_counter()
    tokenize = {"SudachiPy": open_sudachi, "jieba": open_jieba}[sys.argv[1]]()
    tokenize("1")
    resident_pages = int(Path("/proc/self/statm").read_text().split()[1])
    result = {"load": time.perf_counter() - started, "memory": resident_pages * resource.getpagesize() / 1e6}
    job = json.load(sys.stdin)
    for name, texts in job["inputs"].items():
        started = time.perf_counter()
        for text in texts:
            tokenize(text)
        result[name] = time.perf_counter() - started
    json.dump({**result, "words": [[word[0] for word in tokenize(text)] for text in job["scored"]]}, sys.stdout)


if __name__ == "__main__":
    main()
