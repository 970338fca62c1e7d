"""
Scores cases on written and spoken Japanese, and roles on 100 model-labelled predicates of real text, and times them.
With --held-out, it also scores roles and frames on the Predicate Thesaurus.
"""

import argparse
import json
import os
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from treebanks import KUGIRI, read

LABELS = Path(__file__).with_name("roles-ja-gsd-dev.jsonl")
CHARACTERS = 200_000


def kugiri(*arguments: str, lines: list[str]) -> str:
    return subprocess.check_output([*KUGIRI, *arguments], input="\n".join(lines), encoding="utf-8")


def cases(model: list[str], folder: Path) -> None:
    print("| Test set | Slots | P | R | F1 | Recall: overt | dep | zero |\n" + "|---" * 8 + "|")
    for name in ("ja-wac", "ja-jcre3"):
        gold = str(folder / name / "test.jsonl.gz")
        parsed = kugiri("parse", *model, "--input", "jsonl", gold, lines=[])
        scores = json.loads(kugiri("eval", gold, "-", "--json", lines=[parsed]))
        figures = [f"{scores['Cases'][key]:.2f}" for key in ("precision", "recall", "f1")]
        figures += [f"{kind['recall']:.1f} of {kind['gold']}" for kind in scores["ByKind"].values()]
        print(f"| {name} | {scores['Cases']['gold']:,} | {' | '.join(figures)} |")


def speed(plain: list[str], model: list[str], text: Path) -> None:
    """Processor time on one thread, with start-up: the least of three runs of each, in turn."""

    def seconds(flags: list[str]) -> float:
        before = os.times()
        kugiri("parse", *flags, "--threads", "1", "--format", "json", lines=lines)
        return sum(os.times()[2:4]) - sum(before[2:4])

    lines = read(text)[:CHARACTERS].splitlines()
    without, added = map(min, zip(*((seconds(plain), seconds(model)) for _ in range(3)), strict=True))
    print(f"\n{CHARACTERS:,} characters of news take {without:.1f} s, and {added / without:.2f} times that with roles.")


def thesaurus(model: list[str], folder: Path) -> None:
    def sense(line: str) -> tuple[str, int]:
        predicate = json.loads(line)["predicate"]
        return predicate["lemma"], predicate["frameID"]

    senses = set(map(sense, read(folder / "train.jsonl.gz").splitlines()))
    lemmas = {lemma for lemma, _ in senses}
    gold = read(folder / "test.jsonl.gz").splitlines()
    system = kugiri("parse", *model, "--input", "roles", "--format", "roles", lines=gold).splitlines()
    parts: dict[str, Callable[[tuple[str, int]], bool]] = {
        "all": lambda _: True,
        "lemma seen in training": lambda each: each[0] in lemmas,
        "lemma seen with this frame": lambda each: each in senses,
        "lemma unseen": lambda each: each[0] not in lemmas,
    }
    print("\n| pth test | Predicates | Role P | Role R | Role F1 | Macro F1 | Frame accuracy |\n" + "|---" * 7 + "|")
    for name, belongs in parts.items():
        pairs = [pair for pair in zip(gold, system, strict=True) if belongs(sense(pair[0]))]
        with tempfile.TemporaryDirectory() as scratch:
            file = Path(scratch, "gold.jsonl")
            file.write_text("\n".join(line for line, _ in pairs), "utf-8")
            scores = json.loads(kugiri("eval", str(file), "-", "--json", lines=[line for _, line in pairs]))
        figures = [*scores["Roles"].values(), scores["RolesMacro"]["f1"], scores["Frames"]["f1"]]
        print(f"| {name} | {len(pairs):,} | {' | '.join(f'{figure:.2f}' for figure in figures)} |")


def real_text(model: list[str], treebank: Path) -> None:
    """From raw text. A labelled predicate is found if one of the model's covers its first character."""
    texts = {}
    for block in read(treebank).strip().split("\n\n"):
        comments = dict(line[2:].split(" = ", 1) for line in block.split("\n") if line[0] == "#" and " = " in line)
        texts[comments["sent_id"]] = comments["text"]
    gold = [json.loads(line) for line in LABELS.read_text("utf-8").splitlines()]
    flags = ["--input", "lines", "--format", "json", "--offsets", "codepoints"]
    parsed = kugiri("parse", *model, *flags, lines=[texts[each["sent_id"]] for each in gold]).splitlines()
    found: list[dict] = []
    for wanted, line in zip(gold, parsed, strict=True):
        predicates = json.loads(line)["sentences"][0]["predicates"]
        found.append(next((each for each in predicates if each["start"] <= wanted["start"] < each["end"]), {}))

    print(f"\nja_gsd dev, model-labelled: found {sum(map(bool, found))} of {len(gold)} predicates.\n")
    print("| An argument is right if it has | P | R | F1 |\n" + "|---" * 4 + "|")
    matches = {"the exact span and role": ["start", "end", "role"], "the exact span": ["start", "end"]}
    for name, keys in matches.items():
        labelled, given = (
            {(index, *(arg[key] for key in keys)) for index, each in enumerate(side) for arg in each.get("args", [])}
            for side in (gold, found)
        )
        right = 100 * len(labelled & given)
        figures = [right / len(given), right / len(labelled), 2 * right / (len(given) + len(labelled))]
        print(f"| {name} | {' | '.join(f'{figure:.1f}' for figure in figures)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--model", default="ja")
    parser.add_argument("--roles", help="a model to take the roles component from")
    parser.add_argument("--held-out", help="a model that has not seen pth test, as ja-roles-held-out.yaml makes")
    arguments = parser.parse_args()
    plain = ["--model", arguments.model]
    model = [*plain, "--add", f"roles={arguments.roles}" if arguments.roles else "roles"]
    cases(model, arguments.corpora / "arguments")
    real_text(model, arguments.corpora / "ud/ja_gsd/dev.conllu.gz")
    if arguments.held_out:
        thesaurus([*plain, "--add", f"roles={arguments.held_out}"], arguments.corpora / "roles/pth")
    speed(plain, model, arguments.corpora / "text/ja/wikinews.txt.gz")


if __name__ == "__main__":
    main()
