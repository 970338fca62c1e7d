"""Times whole processes, in turns, and prints a Markdown table of medians. Run it on an idle Linux machine."""

import argparse
import os
import random
import statistics
import subprocess
import tempfile
import time
from itertools import accumulate, cycle, islice, takewhile
from pathlib import Path

from treebanks import KUGIRI, read, sentence_texts

GROUPS = ["peer", "scale", "options", "million"]
Case = tuple[str, int, list[str]]


def measure(command: list[str]) -> tuple[float, float]:
    """Wall seconds, and the peak memory in MB of the largest process."""
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"Failed: {' '.join(command)}")
    return time.perf_counter() - started, usage.ru_maxrss * 1024 / 1e6


def cases(group: str, texts: list[str], folder: Path, ginza: str) -> list[Case]:
    def sample(size: int, gap: str = "\n") -> str:
        count = sum(1 for _ in takewhile(lambda total: total <= size, accumulate(map(len, cycle(texts)))))
        file = folder / f"{size}-{len(gap)}.txt"
        text = gap.join(islice(cycle(texts), count))
        file.write_text(text if gap else text.replace("。", "と").replace("、", "と"), "utf-8")
        return str(file)

    def kugiri(name: str, size: int, *flags: str, gap: str = "\n") -> Case:
        return f"kugiri{name}", size, [*KUGIRI, "parse", sample(size, gap), *flags]

    def peer(size: int, processes: int) -> Case:
        script = str(Path(__file__).with_name("ginza_parse.py"))
        return f"GiNZA, n_process={processes}", size, [ginza, script, sample(size), str(processes)]

    cores = len(os.sched_getaffinity(0))
    if group == "peer":
        return [kugiri("", 60_000), peer(60_000, 1), peer(60_000, cores), kugiri(", one sentence", len(texts[0]))]
    if group == "million":
        return [kugiri("", 1_000_000), peer(1_000_000, cores)]
    if group == "scale":
        lines = [kugiri(", one line with no stops", size, gap="") for size in (35_000, 350_000)]
        return [kugiri("", 200_000), kugiri("", 2_000_000), *lines]
    pick, words = random.Random(1), folder / "words.txt"
    places = ((text, pick.randrange(len(text))) for text in cycle(texts))
    entries: set[str] = set()
    while len(entries) < 100_000:
        text, start = next(places)
        entries.update(filter(str.isalpha, [text[start : start + pick.randint(2, 8)]]))
    words.write_text("\n".join(sorted(entries)), "utf-8")
    return [
        *(kugiri(f" --threads {count}", 200_000, "--threads", str(count)) for count in range(1, cores + 1)),
        kugiri(" --dictionary, 100,000 words", 200_000, "--dictionary", str(words)),
        *(kugiri(f" --add {layer}", 200_000, "--add", layer) for layer in ("phrases", "roles")),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path, help="a Japanese .conllu.gz file, whose sentences are the text")
    parser.add_argument("--ginza", default="python3", help="an interpreter with ginza and ja-ginza installed")
    parser.add_argument("--groups", nargs="+", choices=GROUPS, default=GROUPS)
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    texts = sentence_texts(read(arguments.treebank))
    print("| Command | Characters | Seconds | Characters a second | Peak MB |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for group in arguments.groups:
            chosen = cases(group, texts, Path(folder), arguments.ginza)
            rounds = [[measure(command) for _, _, command in chosen] for _ in range(arguments.runs)]
            for (name, size, _), results in zip(chosen, zip(*rounds, strict=True), strict=True):
                seconds, memory = map(statistics.median, zip(*results, strict=True))
                print(f"| {name} | {size:,} | {seconds:.2f} | {size / seconds:,.0f} | {memory:.0f} |", flush=True)


if __name__ == "__main__":
    main()
