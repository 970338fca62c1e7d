"""The other languages' figures in docs/models.md that accuracy.py does not give. Needs `pip install opencc udtools`."""

import argparse
import random
import re
import subprocess
import unicodedata
from collections.abc import Callable
from itertools import groupby
from pathlib import Path

from accuracy import score
from opencc import OpenCC
from treebanks import KUGIRI, read

TREEBANKS = {
    "ja": "ja_gsd",
    "ja-luw": "ja_gsdluw",
    "lzh": "lzh_kyoto",
    "zh": "zh_gsdsimp",
    "th": "th_tud",
    "vi": "vi_vtb",
}
METRICS = ["Words", "UPOS", "UAS", "LAS"]
CLAUSE_MARKS = set("，；：。！？")
Sentence = list[list[str]]


def sentences(conllu: str) -> list[Sentence]:
    blocks = [[line.split("\t") for line in block.split("\n") if line[:1].isdigit()] for block in conllu.split("\n\n")]
    return [rows for rows in blocks if rows]


def to_conllu(parsed: list[Sentence]) -> str:
    return "".join("".join("\t".join(row) + "\n" for row in rows) + "\n" for rows in parsed)


def text_of(rows: Sentence) -> str:
    text, covered = "", 0
    for row in rows:
        if int(row[0].partition("-")[0]) > covered:
            text += row[1] + ("" if "SpaceAfter=No" in row[9] else " ")
            covered = int(row[0].rpartition("-")[2])
    return text.strip()


def parse(model: str, lines: list[str], mode: str = "lines") -> list[Sentence]:
    command = [*KUGIRI, "parse", "--model", model, "--input", mode, "--format", "conllu", "--threads", "1"]
    return sentences(subprocess.check_output(command, input="\n".join(lines), encoding="utf-8"))


def report(model: str, name: str, gold: list[Sentence], system: list[Sentence] | None = None) -> None:
    scores = score(to_conllu(gold), to_conllu(system or parse(model, [text_of(rows) for rows in gold])))
    print(f"| `{model}` | {name} | {len(gold):,} | {' | '.join(scores[metric] for metric in METRICS)} |", flush=True)


def respelled(gold: list[Sentence], spell: Callable[[str], str]) -> list[Sentence]:
    return [[[row[0], spell(row[1]), *row[2:]] for row in rows] for rows in gold]


def punctuated(rows: Sentence, rng: random.Random) -> str:
    commas = ["，" if rng.random() < 0.15 else "" for _ in rows[1:]]
    text = "".join(row[1] + mark for row, mark in zip(rows, [*commas, rng.choice("。。！？")], strict=True))
    return f"「{text}」" if rng.random() < 0.2 else text


def without_marks(rows: Sentence) -> Sentence:
    words = [row for row in rows if row[3] != "PUNCT"]
    ids = {"0": "0"} | {row[0]: str(index) for index, row in enumerate(words, 1)}
    return [[ids[row[0]], *row[1:6], ids[row[6]], *row[7:]] for row in words]


def other_tone_place(word: str) -> str:
    def swap(match: re.Match[str]) -> str:
        return match[1] + match[3] + match[2] if match[2] else match[1] + match[4] + match[3]

    tone = "([\u0300\u0301\u0303\u0309\u0323]?)"
    pattern = f"(o(?=.?[ae])|(?<![qQ])u(?=.?y)){tone}([aey]){tone}(?= |$)"
    return unicodedata.normalize("NFC", re.sub(pattern, swap, unicodedata.normalize("NFD", word)))


def without_diacritics(word: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word)).replace("đ", "d").replace("Đ", "D")


def is_tree(rows: Sentence) -> bool:
    heads = {row[0]: row[6] for row in rows if row[0].isdigit()}
    reached = {"0"}
    while found := {word for word, head in heads.items() if head in reached} - reached:
        reached |= found
    return len(reached) > len(heads) and list(heads.values()).count("0") == 1


def changed_text(test: Callable[[str], list[Sentence]], train: list[Sentence]) -> None:
    gold, seen, rng = test("lzh"), {text_of(rows) for rows in train}, random.Random(1)
    report("lzh", "without the sentences that occur in train", [rows for rows in gold if text_of(rows) not in seen])
    report("lzh", "simplified characters", respelled(gold, OpenCC("t2s").convert))
    report("lzh", "Japanese characters", respelled(gold, OpenCC("t2jp").convert))
    marked = parse("lzh", [punctuated(rows, rng) for rows in gold], "text")
    report("lzh", "marks at random, even inside phrases", gold, [without_marks(rows) for rows in marked])
    joined = ["，".join(map(text_of, gold[start : start + 3])) + "。" for start in range(0, len(gold), 3)]
    marked = parse("lzh", joined, "text")
    report("lzh", "three sentences a line, with commas between", gold, [without_marks(rows) for rows in marked])
    report("zh", "traditional characters", respelled(test("zh"), OpenCC("s2tw").convert))
    gold = test("vi")
    report("vi", "NFD", gold, parse("vi", [unicodedata.normalize("NFD", text_of(rows)) for rows in gold]))
    report("vi", "tone marks moved", respelled(gold, other_tone_place))
    report("vi", "no diacritics", respelled(gold, without_diacritics))


def clause_tops(rows: Sentence) -> list[int]:
    """For each clause of two words or more, how many of them have a head outside it."""
    words = (row for row in rows if row[3] != "PUNCT" or row[1] in CLAUSE_MARKS)
    clauses = [
        {row[0]: row[6] for row in run} for mark, run in groupby(words, lambda row: row[3] == "PUNCT") if not mark
    ]
    return [sum(head not in heads for head in heads.values()) for heads in clauses if len(heads) > 1]


def whole_clauses(corpora: Path) -> None:
    print("| Edition | Clauses | One subtree | In sentences of several clauses |\n|---|---|---|---|")
    for name in ["punctuated-kanripo", "kanripo-shiji"]:
        lines = [line for line in read(corpora / f"text/lzh/{name}.txt.gz").split("\n")[::10] if "。" in line]
        tops = [clause_tops(rows) for rows in parse("lzh", lines, "text")]
        every, joined = ([count for each in tops if len(each) >= least for count in each] for least in (1, 2))
        shares = " | ".join(f"{counts.count(1) / len(counts):.1%}" for counts in (every, joined))
        print(f"| `{name}` | {len(every):,} | {shares} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=["changed", "clauses", "ainu"])
    parser.add_argument("corpora", type=Path)
    arguments = parser.parse_args()

    def treebank(name: str) -> list[Sentence]:
        return sentences(read(arguments.corpora / f"ud/{name}.conllu.gz"))

    if arguments.table == "clauses":
        whole_clauses(arguments.corpora)
        return
    print(f"| Model | Text | Sentences | {' | '.join(METRICS)} |\n|{'---|' * (len(METRICS) + 3)}")
    if arguments.table == "changed":
        changed_text(lambda model: treebank(f"{TREEBANKS[model]}/test"), treebank("lzh_kyoto/train"))
        return
    for name in ["test-syos", "test-nam", "test-kagake"]:
        report("ain", name, [rows for rows in treebank(f"ain/{name}") if is_tree(rows)])


if __name__ == "__main__":
    main()
