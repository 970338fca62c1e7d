"""Adds bunsetsu labels to a short-unit treebank, from the long units of the same sentences.

Stdin holds the short-unit CoNLL-U file and then the long-unit one; stdout gets the first with `BunsetuBILabel`.
"""

import sys

FUNCTIONAL = ("助詞", "助動詞", "形状詞-助動詞語幹", "接尾辞", "補助記号", "空白")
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


def bunsetsu_starts(block: str) -> set[int]:
    """A bunsetsu is one long content word, with any opening brackets before it and function words after it.

    A number right after a noun stays with it, as in 7月10日.
    """
    starts, previous = {0}, ""
    for offset, columns in words(block):
        xpos = columns[4]
        bound = previous.startswith(BINDS_TO_NEXT) or (xpos == NUMERAL and previous.startswith("名詞"))
        if (xpos == OPENING or not xpos.startswith(FUNCTIONAL)) and not bound:
            starts.add(offset)
        previous = xpos
    return starts


def main() -> None:
    blocks = sys.stdin.read().strip("\n").split("\n\n")
    half = len(blocks) // 2
    for short, long in zip(blocks[:half], blocks[half:], strict=True):
        starts = bunsetsu_starts(long)
        for offset, columns in words(short):
            label = f"BunsetuBILabel={'B' if offset in starts else 'I'}"
            kept = [item for item in columns[9].split("|") if item != "_" and not item.startswith("BunsetuBILabel")]
            print("\t".join([*columns[:9], "|".join([label, *kept])]))
        print()


if __name__ == "__main__":
    main()
