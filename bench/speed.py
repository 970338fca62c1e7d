"""Times commands in turns, and prints a Markdown table of medians. Run it on an idle Linux machine."""

import argparse
import os
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate, cycle, islice, takewhile
from pathlib import Path

from treebanks import KUGIRI, read, sentence_texts

BENCH = Path(__file__).resolve().parent
CORES = len(os.sched_getaffinity(0))


@dataclass
class Case:
    name: str
    characters: int
    command: list[str]
    # Such a command prints the seconds of its work alone. Any other is timed whole, start-up included.
    times_itself: bool = False


@dataclass
class Setting:
    texts: list[str]
    folder: Path
    arguments: argparse.Namespace

    def sample(self, size: int, gap: str = "\n") -> str:
        """A file of about `size` characters. With no `gap` between sentences it has no stops either."""
        totals = accumulate(map(len, cycle(self.texts)))
        count = sum(1 for _ in takewhile(lambda total: total <= size, totals))
        file = self.folder / f"{size}-{len(gap)}.txt"
        text = gap.join(islice(cycle(self.texts), count))
        file.write_text(text if gap else text.replace("。", "と").replace("、", "と"), "utf-8")
        return str(file)

    def parse(self, name: str, size: int, *flags: str, gap: str = "\n") -> list[Case]:
        """The case for this build, and then for the other one if there is one."""
        rest = ["parse", self.sample(size, gap), *flags]
        cases = [Case(f"kugiri{name}", size, [*KUGIRI, *rest, "--model", self.arguments.model])]
        if self.arguments.other:
            cases.append(Case(f"the other build{name}", size, ["node", self.arguments.other, *rest]))
        return cases

    def ginza(self, size: int, processes: int) -> list[Case]:
        if not self.arguments.ginza:
            return []
        command = [self.arguments.ginza, str(BENCH / "ginza_parse.py"), self.sample(size), str(processes)]
        return [Case(f"GiNZA, n_process={processes}", size, command)]


def start(setting: Setting) -> list[Case]:
    return setting.parse(", one sentence", len(setting.texts[0]))


def peer(setting: Setting) -> list[Case]:
    return setting.parse("", 60_000) + setting.ginza(60_000, 1) + setting.ginza(60_000, CORES)


def million(setting: Setting) -> list[Case]:
    return setting.parse("", 1_000_000) + setting.ginza(1_000_000, CORES)


def layers(setting: Setting) -> list[Case]:
    plain = ["--threads", "1"]
    added = [[*plain, "--add", each] for each in ("entities,roles", "phrases,bunsetsu")]
    return [case for flags in (plain, *added) for case in setting.parse(" " + " ".join(flags), 200_000, *flags)]


def tokenize(setting: Setting) -> list[Case]:
    size = 200_000
    script = ["node", str(BENCH / "tokenize.mjs"), setting.sample(size)]
    kugiri = [*script, "--model", setting.arguments.model]
    commands = {"`tokenize`, the whole text": kugiri, "`tokenize`, a call for each line": [*kugiri, "--lines"]}
    if setting.arguments.kuromoji:
        commands["kuromoji.js"] = [*script, "--kuromoji", setting.arguments.kuromoji, "--lines"]
    return [Case(name, size, command, times_itself=True) for name, command in commands.items()]


def scale(setting: Setting) -> list[Case]:
    cases = setting.parse("", 200_000) + setting.parse("", 2_000_000)
    for size in (35_000, 350_000):
        cases += setting.parse(", one line with no stops", size, gap="")
    return cases


def options(setting: Setting) -> list[Case]:
    cases: list[Case] = []
    for count in range(1, CORES + 1):
        cases += setting.parse(f" --threads {count}", 200_000, "--threads", str(count))
    cases += setting.parse(" --dictionary, 100,000 words", 200_000, "--dictionary", word_list(setting, 100_000))
    for layer in ("phrases", "roles"):
        cases += setting.parse(f" --add {layer}", 200_000, "--add", layer)
    return cases


def word_list(setting: Setting, size: int) -> str:
    """A file of random stretches of the texts."""
    pick = random.Random(1)
    texts = cycle(setting.texts)
    entries: set[str] = set()
    while len(entries) < size:
        text = next(texts)
        first = pick.randrange(len(text))
        entries.update(filter(str.isalpha, [text[first : first + pick.randint(2, 8)]]))
    file = setting.folder / "words.txt"
    file.write_text("\n".join(sorted(entries)), "utf-8")
    return str(file)


GROUPS: dict[str, Callable[[Setting], list[Case]]] = {
    group.__name__: group for group in (start, peer, layers, tokenize, million, scale, options)
}


def measure(case: Case) -> tuple[float, float]:
    """Wall seconds, and the peak memory in MB of the largest process."""
    started = time.perf_counter()
    process = subprocess.Popen(case.command, stdout=subprocess.PIPE if case.times_itself else subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    if status:
        raise SystemExit(f"Failed: {' '.join(case.command)}")
    return float(process.stdout.read()) if process.stdout else seconds, usage.ru_maxrss * 1024 / 1e6


def print_group(group: str, cases: list[Case], runs: int) -> None:
    rounds = [[measure(case) for case in cases] for _ in range(runs)]
    medians = [[*map(statistics.median, zip(*results, strict=True))] for results in zip(*rounds, strict=True)]
    for case, (seconds, memory) in zip(cases, medians, strict=True):
        figures = f"{seconds:.2f} | {seconds / medians[0][0]:.2f} | {case.characters / seconds:,.0f} | {memory:.0f}"
        print(f"| `{group}` | {case.name} | {case.characters:,} | {figures} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path, help="a Japanese .conllu.gz file, whose sentences are the text")
    parser.add_argument("--model", default="ja", help="a ready model or a model folder")
    parser.add_argument("--other", help="dist/bin/kugiri.js of another build, which then runs each parse with its ja")
    parser.add_argument("--ginza", help="an interpreter with ginza and ja-ginza installed")
    parser.add_argument("--kuromoji", help="the folder of the kuromoji package")
    parser.add_argument("--groups", nargs="+", choices=GROUPS, default=GROUPS)
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    texts = sentence_texts(read(arguments.treebank))
    print("| Group | Command | Characters | Seconds | Times the group's first | Characters a second | Peak MB |")
    print("|---|---|---:|---:|---:|---:|---:|")
    with tempfile.TemporaryDirectory() as folder:
        setting = Setting(texts, Path(folder), arguments)
        for group in arguments.groups:
            print_group(group, GROUPS[group](setting), arguments.runs)


if __name__ == "__main__":
    main()
