"""Scores the entities of the ready models from raw text, times them, and puts GiNZA's beside those of `ja`."""

import argparse
import json
import resource
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from treebanks import KUGIRI, read

ROOT = Path(__file__).resolve().parent.parent
TEST_SETS = [
    ("ja", "ja-gsd", ["ja/entity-labels.mjs", "gsd"]),
    ("ja", "ja-gsd", None),
    ("ja-luw", "ja-gsd", ["ja/entity-labels.mjs", "gsd"]),
    ("zh", "zh-uner-gsdsimp", ["zh/entity-labels.mjs", "gold"]),
    ("th", "th-thainer", ["th/entity-labels.mjs", "gold"]),
]
# OntoNotes' labels by IREX's. NORP holds both parties and nationalities, so it counts only where it is an organisation.
IREX = {
    "PERSON": ["PERSON"],
    "ORGANIZATION": ["ORG"],
    "LOCATION": ["GPE", "LOC", "FAC"],
    "ARTIFACT": ["PRODUCT", "WORK_OF_ART", "LAW"],
    "DATE": ["DATE"],
    "TIME": ["TIME"],
    "MONEY": ["MONEY"],
    "PERCENT": ["PERCENT"],
    "NORP": ["NORP"],
}
TIMED_CHARACTERS, TIMED_RUNS = 150_000, 3
Line = dict[str, Any]


def run(command: list[str], given: str) -> str:
    return subprocess.check_output(command, input=given, encoding="utf-8")


def lines_of(text: str) -> list[Line]:
    return [json.loads(line) for line in text.split("\n") if line]


def joined(lines: list[Line]) -> str:
    return "".join(f"{json.dumps(line)}\n" for line in lines)


def parse(model: str, gold: list[Line]) -> list[Line]:
    command = [*KUGIRI, "parse", "--model", model, "--add", "entities", "--input", "jsonl", "--offsets", "codepoints"]
    return [
        {
            "text": each["text"],
            "entities": [entity for sentence in each["sentences"] for entity in sentence["entities"]],
        }
        for each in lines_of(run(command, joined(gold)))
    ]


def score(gold: list[Line], system: list[Line]) -> Line:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "gold.jsonl")
        file.write_text(joined(gold), "utf-8")
        return json.loads(run([*KUGIRI, "eval", str(file), "-", "--json"], joined(system)))


def renamed(lines: list[Line], names: dict[str, str]) -> list[Line]:
    """Leaves out the entities whose labels have no new name."""
    return [
        line
        | {"entities": [each | {"label": names[each["label"]]} for each in line["entities"] if each["label"] in names]}
        for line in lines
    ]


def figures(scores: Line) -> str:
    return " | ".join(f"{scores['Spans'][key]:.2f}" for key in ("precision", "recall", "f1"))


def accuracy(folder: Path, split: str) -> None:
    print("| Model | Test set | Gold labels | Precision | Recall | F1 |\n|---|---|---|---|---|---|")
    for model, corpus, labeller in TEST_SETS:
        text = read(folder / corpus / f"{split}.jsonl.gz")
        gold = lines_of(run(["node", str(ROOT / "recipes" / labeller[0]), labeller[1]], text) if labeller else text)
        labels = "mapped" if labeller else "as published"
        print(f"| `{model}` | {corpus} | {labels} | {figures(score(gold, parse(model, gold)))} |", flush=True)


def comparison(folder: Path, ginza: str) -> None:
    whole = [line for line in lines_of(read(folder / "ja-wac/test.jsonl.gz")) if not line.get("fragment")]
    gold_names = {name: name for name in IREX} | {"ORGANIZATION": "ORGANIZATION|NORP", "OPTIONAL": "*"}
    gold = [line | {"unlabelled": ["NORP"]} for line in renamed(whole, gold_names)]
    names = {label: name for name, labels in IREX.items() for label in labels}
    peer = lines_of(run([ginza, str(ROOT / "bench/ginza_entities.py")], joined(gold)))
    shown = ["PERSON", "ORGANIZATION", "LOCATION", "ARTIFACT", "DATE"]
    print(f"\n| On ja-wac | Precision | Recall | F1 | {' | '.join(shown)} |\n|{'---|' * (4 + len(shown))}")
    for name, system in (("`ja`", parse("ja", gold)), ("GiNZA", peer)):
        scores = score(gold, renamed(system, names))
        by_label = " | ".join(f"{scores['ByLabel'][label]['f1']:.1f}" for label in shown)
        print(f"| {name} | {figures(scores)} | {by_label} |", flush=True)


def seconds(command: list[str], text: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run(command, text)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def speed(folder: Path) -> None:
    print("\n| Model | Plain parse, processor seconds | With entities | Ratio |\n|---|---|---|---|")
    for model, corpus in dict((model, corpus) for model, corpus, _ in TEST_SETS).items():
        texts = (line["text"] for line in lines_of(read(folder / corpus / "train.jsonl.gz")))
        text = "\n".join(texts)[:TIMED_CHARACTERS]
        plain = [*KUGIRI, "parse", "--model", model, "--threads", "1", "--format", "conllu"]
        runs = [(seconds(plain, text), seconds([*plain, "--add", "entities"], text)) for _ in range(TIMED_RUNS)]
        without, added = (min(each) for each in zip(*runs, strict=True))
        print(f"| `{model}` | {without:.2f} | {added:.2f} | {added / without:.2f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that holds entities/")
    parser.add_argument("--ginza", help="an interpreter with ginza and ja-ginza installed")
    parser.add_argument("--split", choices=["dev", "test"], default="test", help="of the ready models' corpora")
    parser.add_argument("--speed", action="store_true", help="time the layer too")
    arguments = parser.parse_args()
    folder = arguments.corpora / "entities"
    accuracy(folder, arguments.split)
    if arguments.ginza:
        comparison(folder, arguments.ginza)
    if arguments.speed:
        speed(folder)


if __name__ == "__main__":
    main()
