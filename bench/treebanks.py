"""What the benchmarks share: the built command line, and the sentences of a treebank."""

import gzip
from pathlib import Path

KUGIRI = ["node", str(Path(__file__).resolve().parent.parent / "dist/bin/kugiri.js")]


def read(path: Path) -> str:
    return gzip.decompress(path.read_bytes()).decode()


def sentence_texts(conllu: str) -> list[str]:
    return [line.partition("=")[2].strip() for line in conllu.split("\n") if line.replace(" ", "").startswith("#text=")]
