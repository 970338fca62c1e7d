"""Adds bunsetsu labels to a short-unit treebank, from the long units of the same sentences.

Stdin holds the short-unit CoNLL-U file and then the long-unit one; stdout gets the first with `BunsetuBILabel`.
"""

import sys

FUNCTIONAL = ("助詞", "助動詞", "接尾辞", "補助記号", "空白")
OPENING = "補助記号-括弧開"
NUMERAL = "名詞-数詞"
BINDS_TO_NEXT = (OPENING, "接頭辞")


def words(block: str) -> list[tuple[int, list[str]]]:
    """The columns of each word, after its offset in the text without spaces."""
    rows, offset = [], 0
    for line in block.split("\n"):
        if not line.startswith("#"):
            columns = line.split("\t")
            rows.append((offset, columns))
            offset += len("".join(columns[1].split()))
    return rows


def begins(xpos: str, previous: str, numeric: bool) -> bool:
    """A bunsetsu is one long content word, with any opening brackets before it and function words after it."""
    if previous.startswith(BINDS_TO_NEXT) or (numeric and previous.startswith("名詞")):  # 7月10日
        return False
    if xpos.endswith("助動詞語幹"):  # 次の|ような, but 思わないような
        return previous.startswith(("助詞", "連体詞"))
    return xpos == OPENING or not xpos.startswith(FUNCTIONAL)


def bunsetsu_starts(short: str, long: str) -> set[int]:
    numerals = {offset for offset, columns in words(short) if columns[4] == NUMERAL}
    starts, previous = {0}, ""
    for offset, columns in words(long):
        if begins(columns[4], previous, offset in numerals):
            starts.add(offset)
        previous = columns[4]
    return starts


def main() -> None:
    blocks = sys.stdin.read().strip("\n").split("\n\n")
    half = len(blocks) // 2
    for short, long in zip(blocks[:half], blocks[half:], strict=True):
        starts = bunsetsu_starts(short, long)
        for offset, columns in words(short):
            label = f"BunsetuBILabel={'B' if offset in starts else 'I'}"
            kept = [item for item in columns[9].split("|") if item != "_" and not item.startswith("BunsetuBILabel")]
            print("\t".join([*columns[:9], "|".join([label, *kept])]))
        print()


if __name__ == "__main__":
    main()
