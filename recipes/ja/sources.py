"""Settles a spelling's kind and reading between SudachiDict, JMdict and JMnedict."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from dictionaries import KANJI, Entry, by_spelling, kind_of, usual_readings

NOUN_RUN = re.compile(f"[{KANJI}ァ-ヺー]{{2,}}")
CONJUGATES = re.compile("Godan verb|Ichidan verb|keiyoushi")
DISTRICT = re.compile(".{1,8}[都道府県郡市区町村]")
# Such a phrase is more often just its words than a rare entry: 木の下, 彼の娘.
TWO_NOUNS = re.compile(".の.")
# Entries of JMdict that are more often meant literally: phrases that give their noun a rare reading, and a number.
LITERAL = re.compile(
    "薬が効|薬を打|肉が付|骨を[掴覚]|頭を[振回]|頭に乗|首を垂|腕を返|拳を打|眼を付|"
    "体を開|鈴を鳴|剣を抜|生で飲|後に倒|形が崩|溝に捨|一二四"
)
LONGEST = 12
# A district is a place with which at least this many of SudachiDict's addresses start.
LEAST_ADDRESSES = 3


class Word(NamedTuple):
    kind: str
    # The first is given, unless the short units are read as one of the others.
    readings: list[str]
    # Whether it is kept even if MeCab reads it rightly, provided that some part could be read in another way.
    common: bool


def count_uses(lines: Iterable[str], *spellings: dict[str, list[Entry]]) -> Counter[str]:
    """How often each spelling stands in a run of kanji and katakana."""
    runs = Counter(run for line in lines for run in NOUN_RUN.findall(unicodedata.normalize("NFKC", line)))
    known = set().union(*spellings)
    uses: Counter[str] = Counter()
    for run, times in runs.items():
        for start in range(len(run) - 1):
            for end in range(start + 2, min(len(run), start + LONGEST) + 1):
                if run[start:end] in known:
                    uses[run[start:end]] += times
    return uses


def count_addresses(places: list[Entry]) -> Counter[tuple[str, str]]:
    """For a district's spelling and reading, the addresses that start with it."""
    listed = by_spelling(places)
    counts: Counter[tuple[str, str]] = Counter()
    for place in places:
        for end in (match.end() for match in re.finditer("[郡市区町村](?=.)", place.spelling)):
            starts = {(start.spelling, start.reading) for start in listed.get(place.spelling[:end], ())}
            counts.update(start for start in starts if place.reading.startswith(start[1]))
    return counts


def towns_in_counties(places: list[Entry]) -> dict[str, Counter[str]]:
    """The readings of the towns and villages that govern themselves, whose names stand straight after a county's."""
    towns: dict[str, Counter[str]] = defaultdict(Counter)
    for place in places:
        if town := re.fullmatch(".+?郡(.[^町村]*[町村]{1,2})", place.spelling):
            towns[town[1]][place.reading.rpartition("グン")[2]] += 1
    return towns


def count_bearers(jmnedict: dict[str, list[Entry]]) -> Counter[tuple[str, str]]:
    """For a family or given name and its reading, the people in JMnedict who bear it."""
    counts: Counter[tuple[str, str]] = Counter()
    for spelling, listed in jmnedict.items():
        for reading in (entry.reading for entry in listed if "person" in entry.tags):
            for at in range(1, len(spelling)):
                family, given = spelling[:at], spelling[at:]
                for first in {entry.reading for entry in jmnedict.get(family, ()) if "surname" in entry.tags}:
                    rest = reading.removeprefix(first)
                    if rest != reading and any(entry.reading == rest for entry in jmnedict.get(given, ())):
                        counts.update([(family, first), (given, rest)])
    return counts


def clear_winner(spelling: str, listed: list[Entry], counts: Counter[tuple[str, str]]) -> str | None:
    """The reading that has more than half of the counts, or else the only one."""
    votes = {entry.reading: counts[spelling, entry.reading] for entry in listed}
    return next((each for each, count in votes.items() if len(votes) == 1 or 2 * count > sum(votes.values())), None)


def unvoiced(reading: str) -> str:
    return re.sub("[\u3099\u309a]", "", unicodedata.normalize("NFD", reading))


def distinct(readings: list[str]) -> list[str]:
    """Of readings that differ only in voicing, which sources mark or not, the first."""
    firsts: dict[str, str] = {}
    for reading in readings:
        firsts.setdefault(unvoiced(reading), reading)
    return list(firsts.values())


class Sources:
    def __init__(self, sudachi: list[Entry], jmdict: list[Entry], jmnedict: list[Entry], text: Iterable[str]) -> None:
        self.sudachi, self.jmdict, self.jmnedict = by_spelling(sudachi), by_spelling(jmdict), by_spelling(jmnedict)
        self.uses = count_uses(text, self.sudachi, self.jmdict, self.jmnedict)
        places = [entry for entry in sudachi if "地名" in entry.tags]
        self.addresses, self.towns = count_addresses(places), towns_in_counties(places)
        self.bearers = count_bearers(self.jmnedict)

    def district(self, spelling: str) -> Word | None:
        if not DISTRICT.fullmatch(spelling):
            return None
        town = self.towns.get(spelling, Counter())
        readings = {*town, *(entry.reading for entry in self.sudachi.get(spelling, ()))}
        counts = ((town[each], self.addresses[spelling, each], each) for each in readings)
        _, addresses, reading = max(counts, default=(0, 0, ""))
        # A long address is kept only if its parts misread it.
        is_one = not re.search("..[都道府県郡市]..", spelling)
        return Word("word", [reading], is_one) if town or addresses >= LEAST_ADDRESSES else None

    def word(self, spelling: str) -> Word | None:
        """SudachiDict's likeliest reading among JMdict's, or else the one that JMdict alone is sure of."""
        listed = self.jmdict.get(spelling, [])
        readings = {entry.reading for entry in listed}
        found = [e for e in self.sudachi.get(spelling, ()) if kind_of(e.tags) == "word"]
        usual = usual_readings(listed)
        agreed = [entry for entry in found if not listed or entry.reading in readings]
        # Entries that differ in reading are different words, which only the context tells apart.
        firsts = {entry.reading for entry in listed if entry.rank == 0}
        if len({e.reading for e in agreed}) > 1 and len(usual) == 1:
            agreed = [entry for entry in agreed if entry.reading in usual] or agreed
        if LITERAL.match(spelling) or (TWO_NOUNS.fullmatch(spelling) and not usual):
            return None
        if agreed:
            reading = min(agreed, key=lambda entry: entry.rank).reading
        elif len(usual or firsts) == 1:
            [reading] = usual or firsts
        else:
            return None
        kind = "phrase" if not agreed and any(CONJUGATES.search(entry.tags) for entry in listed) else "word"
        # Uses are counted only for spellings with no hiragana.
        is_common = bool(usual) or self.uses[spelling] > 1 or (bool(listed) and bool(re.search("[ぁ-ゖ]", spelling)))
        return Word(kind, distinct([reading, *sorted(usual | firsts)]), is_common)

    def name(self, spelling: str) -> Word | None:
        """A place, an organisation or the like, if it is in use or both dictionaries have it."""
        found = sorted(self.sudachi.get(spelling, ()), key=lambda entry: entry.rank)
        ranked = [entry.reading for entry in found if kind_of(entry.tags) == "name"]
        listed = sorted(self.jmnedict.get(spelling, ()), key=lambda entry: entry.tags == "unclass")
        checked = [entry.reading for entry in listed if kind_of(entry.tags) == "name"]
        used = self.uses[spelling] > 0
        if not (used or (ranked and len(spelling) > 2 and (checked or spelling.endswith("駅")))):
            return None
        if not ranked and any(kind_of(entry.tags) == "person" for entry in found + listed):
            return None
        # SudachiDict's readings of names are partly guessed, and JMnedict's are not ranked.
        readings = [each for each in ranked if each in checked] or checked + ranked
        return Word("name", distinct(readings), used) if readings else None

    def person(self, spelling: str) -> Word | None:
        """A family, given or full name, if it is in use and one reading is clearly the commonest."""
        listed = (*self.sudachi.get(spelling, ()), *self.jmnedict.get(spelling, ()))
        people = [entry for entry in listed if kind_of(entry.tags) == "person"]
        used = self.uses[spelling] > 0
        is_known = used or any(self.bearers[spelling, e.reading] or e.tags.endswith("人名-一般") for e in people)
        reading = clear_winner(spelling, people, self.bearers) if is_known else None
        return Word("person", [reading], used) if reading else None
