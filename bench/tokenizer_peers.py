"""Sets the tokenizer beside its peers, each in a new process and in turns, and prints a Markdown table of medians."""

import argparse
import json
import re
import statistics
import subprocess
from collections.abc import Iterator
from itertools import accumulate, chain, zip_longest
from pathlib import Path
from typing import Any

from treebanks import read, sentence_texts

BENCH = Path(__file__).resolve().parent
# The texts, and the treebank that scores the words.
LANGUAGES = {
    "ja": (["wikipedia-jaquad", "aozora", "chat-realpersona", "laws"], "ja_gsd/2.18"),
    "zh": (["wikipedia-drcd", "laws", "xquad"], "zh_gsdsimp"),
    "th": (["thaigov", "xquad"], "th_tud"),
}
TOOLS = {
    "ja": ["kugiri", "kuromoji.js", "lindera-wasm", "SudachiPy", "Intl.Segmenter"],
    "zh": ["kugiri", "@node-rs/jieba", "lindera-wasm", "jieba", "Intl.Segmenter"],
    "th": ["kugiri", "Intl.Segmenter"],
}
IN_PYTHON = {"SudachiPy", "jieba"}
# SudachiPy refuses a text of over 49,149 bytes, and Node 20's Intl.Segmenter is quadratic in a text's length.
NO_BOOKS = {"SudachiPy", "Intl.Segmenter"}
SIZES = {"lines": 1_000_000, "queries": 200_000, "book": 300_000}


def untaught(path: Path) -> list[str]:
    """A tokenizer learned from none of these lines: its recipe takes every third, fourth, sixth or tenth, or none."""
    return [line for index, line in enumerate(filter(None, read(path).split("\n"))) if index % 6 in (1, 5)]


def take(lines: Iterator[str], size: int) -> list[str]:
    taken = []
    while size > 0:
        taken.append(next(lines))
        size -= len(taken[-1])
    return taken


def inputs(files: list[Path]) -> dict[str, list[str]]:
    """Lines of each file in turn. No line is read twice, so a cache meets only what real text repeats."""
    lines = filter(None, chain.from_iterable(zip_longest(*map(untaught, files))))
    taken = {name: take(lines, size) for name, size in SIZES.items()}
    return {**taken, "queries": re.findall(".{10}", "\n".join(taken["queries"])), "book": ["\n".join(taken["book"])]}


def spans(sentences: list[list[str]]) -> set[tuple[int, int, int]]:
    found = set()
    for index, forms in enumerate(sentences):
        ends = list(accumulate(len("".join(form.split())) for form in forms))
        found |= {(index, start, end) for start, end in zip([0, *ends], ends, strict=False) if start < end}
    return found


def run(tool: str, job: dict[str, Any], arguments: argparse.Namespace) -> dict[str, Any]:
    command = ["node", str(BENCH / "tokenize.mjs"), tool, job["language"], str(arguments.peers)]
    if tool in IN_PYTHON:
        command = [arguments.python, str(BENCH / "tokenize_in_python.py"), tool]
    if tool in NO_BOOKS:
        job = {**job, "inputs": {name: texts for name, texts in job["inputs"].items() if name != "book"}}
    return json.loads(
        subprocess.run(command, input=json.dumps(job).encode(), stdout=subprocess.PIPE, check=True).stdout
    )


def print_language(language: str, arguments: argparse.Namespace) -> None:
    texts, treebank = LANGUAGES[language]
    conllu = read(arguments.corpora / f"ud/{treebank}/test.conllu.gz")
    gold = spans([re.findall(r"^\d+\t(.+?)\t", block, re.MULTILINE) for block in conllu.strip().split("\n\n")])
    timed = inputs([arguments.corpora / f"text/{language}/{name}.txt.gz" for name in texts])
    job = {"language": language, "inputs": timed, "scored": sentence_texts(conllu)}
    tools = [tool for tool in TOOLS[language] if arguments.python or tool not in IN_PYTHON]
    rounds = [[run(tool, job, arguments) for tool in tools] for _ in range(arguments.runs)]
    for tool, results in zip(tools, zip(*rounds, strict=True), strict=True):
        median = {key: statistics.median(each[key] for each in results) for key in results[0] if key != "words"}
        cells = [f"{sum(map(len, timed[name])) / median[name] / 1e6:.2f}" if name in median else "" for name in SIZES]
        found = spans(results[0]["words"])
        cells += [f"{median['load']:.2f}", f"{median['memory']:.0f}"]
        cells.append(f"{200 * len(found & gold) / (len(found) + len(gold)):.1f}")
        print(f"| `{language}` | {tool} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("peers", type=Path, help="a folder with kuromoji, lindera-wasm and @node-rs/jieba installed")
    parser.add_argument("--python", help="an interpreter with sudachipy, sudachidict-core and jieba installed")
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=LANGUAGES)
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    print(f"| Text | Tool | Lines | Queries | A book | Seconds to load | MB | Word F1 |\n|---|---|{'---:|' * 6}")
    for language in arguments.languages:
        print_language(language, arguments)


if __name__ == "__main__":
    main()
