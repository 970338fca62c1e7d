"""Shares a word's reading among its characters, so that any cut of the word has a reading for each part."""

import re
import unicodedata
from functools import cache

from dictionaries import KANJI, kanji_readings, katakana

READINGS = kanji_readings()
IS_KANJI = re.compile(f"[{KANJI}]")
NEVER_FIRST = "ァィゥェォッャュョンー"
I_ROW = dict(zip("ウクグスツヌブムル", "イキギシチニビミリ", strict=True))
# Kana that names write for another sound.
OTHER_SOUNDS = {
    "ヶ": "ガカコ",
    "ケ": "ガカ",
    "ヵ": "カガ",
    "ツ": "ッヅ",
    "ヅ": "ズ",
    "ヂ": "ジ",
    "ヱ": "エ",
    "ヰ": "イ",
}
# A known share gains for each of its kana, and any other has this cost.
GUESS_COST = 10
LONGEST_GUESS = 6


@cache
def known_shares(kanji: str) -> frozenset[str]:
    """Its readings, with and without okurigana, and as compounding changes their first and last sounds."""
    plain = set()
    for reading in READINGS.get(kanji, ()):
        stem, _, ending = reading.partition(".")
        plain |= {stem, stem + ending, stem + ending[:-1], stem + ending[:-1] + I_ROW.get(ending[-1:], "")}
    voiced = {unicodedata.normalize("NFC", each[0] + mark) + each[1:] for each in plain for mark in "\u3099\u309a"}
    voiced |= {each.replace("ヂ", "ジ").replace("ヅ", "ズ") for each in voiced}
    geminated = {each[:-1] + "ッ" for each in plain | voiced if len(each) > 1 and each[-1] in "ツチクキウリ"}
    # The の of 源頼朝 and 一宮 is not written.
    return frozenset(plain | voiced | geminated | {each + "ノ" for each in plain})


@cache
def shares_of(spelling: str, reading: str) -> tuple[str, ...] | None:
    """None if its kana are not in the reading. Kanji that are read as a whole, as 大和 is, share it evenly."""

    def options(index: int, start: int, guesses: bool) -> list[tuple[int, int]]:
        character = spelling[index - 1] if spelling[index] == "々" else spelling[index]
        if not IS_KANJI.match(character):
            kana = katakana(character)
            return [(1, 0)] if start < len(reading) and reading[start] in kana + OTHER_SOUNDS.get(kana, "") else []
        known = known_shares(character)
        sizes = range(min(LONGEST_GUESS, len(reading) - start) + 1)
        ends = [size for size in sizes if size == 0 or (reading + " ")[start + size] not in NEVER_FIRST[:5] + "ャュョ"]
        found = [(size, -2 * size) for size in ends if reading[start : start + size] in known]
        if guesses:
            opens = reading[start : start + 1] not in NEVER_FIRST
            found += [(size, GUESS_COST + (size - 2) ** 2 + 3 * (not size or not opens)) for size in ends]
        return found

    for guesses in (False, True):
        paths: dict[int, tuple[int, tuple[str, ...]]] = {0: (0, ())}
        for index in range(len(spelling)):
            longer: dict[int, tuple[int, tuple[str, ...]]] = {}
            for start, (cost, shares) in paths.items():
                for size, added in options(index, start, guesses):
                    path = (cost + added, (*shares, reading[start : start + size]))
                    longer[start + size] = min(path, longer.get(start + size, path))
            paths = longer
        if len(reading) in paths:
            return paths[len(reading)][1]
    return None


def shares_by_units(units: list[list[str]], spelling: str, reading: str) -> tuple[str, ...] | None:
    """As `shares_of`, but the short units that open and close the word keep their own readings, if it has those."""
    if len(units) > 1:
        (first, opening, _), (last, closing, _) = units[0], units[-1]
        parts = []
        if len(first) > 1 and opening and reading.startswith(opening):
            rest = shares_by_units(units[1:], spelling[len(first) :], reading[len(opening) :])
            parts = [shares_of(first, opening), rest]
        elif len(last) > 1 and closing and reading.endswith(closing):
            rest = shares_by_units(units[:-1], spelling[: -len(last)], reading[: -len(closing)])
            parts = [rest, shares_of(last, closing)]
        if parts and parts[0] and parts[1] and all(parts[0] + parts[1]):
            return parts[0] + parts[1]
    return shares_of(spelling, reading)
