"""Writes the compounds and names that UniDic's short units may misread, and the usual readings of short units.

The raw Japanese on stdin tells which words are in use. MeCab stands for the short units, so the list depends on no
network. Each line has a kind, a spelling, and each character's share of the reading: see `forms/vocabulary.ts`.
"""

import gc
import re
import sys
from collections.abc import Iterator

import dictionaries
from dictionaries import KANJI, everyday_readings, katakana, usable, usual_readings
from shares import IS_KANJI, shares_by_units
from short_units import ShortUnits
from sources import LONGEST, Sources, clear_winner, unvoiced

THREE_KANJI = re.compile(f"[{KANJI}]{{3,}}")
FUNCTION_WORDS = ("助詞", "助動詞")
GRAMMAR = (*FUNCTION_WORDS, "動詞", "連体詞")


def read_by(units: list[list[str]], kept: dict[str, str]) -> str:
    """The reading of the units, with the longest compound that is already kept at each place."""
    reading, start = "", 0
    while start < len(units):
        spans = (("".join(unit[0] for unit in units[start:end]), end) for end in range(len(units), start, -1))
        spelling, end = next(((text, end) for text, end in spans if text in kept), ("", start + 1))
        reading += kept.get(spelling) or katakana(units[start][1] or units[start][0])
        start = end
    return reading


def is_plain(units: list[list[str]]) -> bool:
    """Whether it may as well be a word in its plain use, as 外に and を言う may."""
    has_grammar = any(tag in GRAMMAR and not IS_KANJI.search(spelling) for spelling, _, tag in units)
    with_kanji = sum(bool(IS_KANJI.search(spelling)) for spelling, _, _ in units)
    return units[0][2] in FUNCTION_WORDS or (has_grammar and with_kanji < 2)


def is_doubtful(sources: Sources, units: list[list[str]], spelling: str, reading: str) -> bool:
    """Whether SudachiDict alone has it, and reads a common word in it strangely, which is most often a mistake."""
    if spelling in sources.jmdict or spelling in sources.jmnedict:
        return False
    parts = (usual_readings(sources.jmdict.get(unit[0], [])) for unit in units if len(unit[0]) > 1)
    return any(part and not any(unvoiced(each)[:-1] in unvoiced(reading) for each in part) for part in parts)


def compounds(sources: Sources, short: ShortUnits) -> Iterator[tuple[str, str, str]]:
    kept: dict[str, str] = {}
    spellings = {*sources.sudachi, *sources.jmdict, *sources.jmnedict, *sources.towns}
    for spelling in sorted((each for each in spellings if 1 < len(each) <= LONGEST), key=lambda s: (len(s), s)):
        district = sources.district(spelling)
        word = district or sources.word(spelling) or sources.name(spelling) or sources.person(spelling)
        if not word:
            continue
        units = short.cut(spelling)
        if word.kind in ("word", "phrase") and not district and is_plain(units):
            continue
        if not district and is_doubtful(sources, units, spelling, word.readings[0]):
            continue
        # A parser may cut what UniDic does not, as it cuts 町 off a town's name.
        is_unit = len(units) == 1 and spelling in short.readings
        if is_unit and not district:
            # It also gets its everyday reading if UniDic lacks that.
            everyday = everyday_readings(sources.jmdict.get(spelling, []))
            if not (everyday and THREE_KANJI.fullmatch(spelling)):
                continue
            word = word._replace(readings=sorted(everyday))
        is_right = not is_unit and read_by(units, kept) in word.readings
        if is_right and not (word.common and any(short.is_ambiguous(unit[0]) for unit in units)):
            continue
        if word.kind != "person" and (len(spelling) > 2 or word.kind == "word"):
            kept[spelling] = word.readings[0]
        yield from ((word.kind, spelling, reading) for reading in word.readings)


def usual(sources: Sources, short: ShortUnits) -> Iterator[tuple[str, str, str]]:
    for (spelling, kind), readings in sorted(short.lemmas.items()):
        if kind == "word":
            found = everyday_readings(sources.jmdict.get(spelling, []))
        elif kind == "person":
            found = {clear_winner(spelling, sources.jmnedict.get(spelling, []), sources.bearers) or ""}
        else:
            continue
        every = set().union(*(short.lemmas.get((spelling, each), ()) for each in ("word", "person", "name")))
        if every - found and len(spelling) <= LONGEST:
            yield from ((f"usual-{kind}", spelling, reading) for reading in sorted(found & readings))


def write(sources: Sources, short: ShortUnits) -> None:
    for kind, spelling, reading in (*compounds(sources, short), *usual(sources, short)):
        if shares := shares_by_units(short.cut(spelling), spelling, reading):
            print(kind, spelling, " ".join(shares), sep="\t")


def main() -> None:
    # Millions of small objects are made, and none is freed.
    gc.disable()
    readers = (dictionaries.sudachi_entries, dictionaries.jmdict_entries, dictionaries.jmnedict_entries)
    sudachi, jmdict, jmnedict = (usable(read()) for read in readers)
    write(Sources(sudachi, jmdict, jmnedict, sys.stdin), ShortUnits())


if __name__ == "__main__":
    main()
