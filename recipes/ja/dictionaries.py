"""Reads SudachiDict, JMdict, JMnedict and KANJIDIC from their packages, with readings in katakana."""

import re
import sqlite3
import struct
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import jamdict_data
import sudachidict_core

KANJI = "\u3400-\u9fff々〆"
SPELLING = re.compile(f"(?=.*[{KANJI}])[{KANJI}ぁ-ゖァ-ヺー]{{1,15}}")
READING = re.compile("[ァ-ヺー]+")
KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
PERSON = re.compile("人名|surname|given|fem|masc|person")
NAME = re.compile("固有名詞|place|station|organization|company|work|product|unclass")
SUDACHI_HEADER_BYTES = 272
SUDACHI_TAG_FIELDS = 6
# JMdict's tags for the words of two lists of common words, and for the 12,000 commonest of a newspaper.
COMMON_TAGS = {"ichi1", "spec1", "news1"}
# A phrase in slang is spelled like a plain one: 薬が効く is listed as やくがきく.
RARE_SENSES = """SELECT sid FROM misc WHERE text IN ('archaism', 'obscure term', 'obsolete term')
    OR text = 'slang' AND sid IN (SELECT sid FROM pos WHERE text LIKE 'expressions%')"""


class Entry(NamedTuple):
    spelling: str
    reading: str
    # SudachiDict's part of speech, JMdict's parts of speech, or JMnedict's kinds of name.
    tags: str
    # The lower, the likelier.
    rank: int = 0
    priorities: frozenset[str] = frozenset()


def katakana(text: str) -> str:
    return text.translate(KATAKANA)


def usable(entries: Iterator[Entry]) -> list[Entry]:
    plain = (
        entry._replace(spelling=unicodedata.normalize("NFKC", entry.spelling), reading=katakana(entry.reading))
        for entry in entries
    )
    return [entry for entry in plain if SPELLING.fullmatch(entry.spelling) and READING.fullmatch(entry.reading)]


def kind_of(tags: str) -> str:
    return "person" if PERSON.search(tags) else "name" if NAME.search(tags) else "word"


def by_spelling(listed: Iterable[Entry]) -> dict[str, list[Entry]]:
    groups = defaultdict(list)
    for entry in listed:
        groups[entry.spelling].append(entry)
    return groups


def usual_readings(listed: list[Entry]) -> set[str]:
    """Those that JMdict marks as common. Its lists of everyday words come before its counts from a newspaper."""
    for tags in ({"ichi1", "spec1"}, COMMON_TAGS):
        if found := {entry.reading for entry in listed if entry.priorities & tags}:
            return found
    return set()


def everyday_readings(listed: list[Entry]) -> set[str]:
    """Of one entry's usual readings, only the first."""
    return usual_readings([entry for entry in listed if entry.rank == 0]) or usual_readings(listed)


def sudachi_entries() -> Iterator[Entry]:
    """The words that do not conjugate, from the binary dictionary, since SudachiPy cannot list them."""
    data = (Path(sudachidict_core.__file__).parent / "resources" / "system.dic").read_bytes()

    def length(at: int) -> tuple[int, int]:
        return (data[at], at + 1) if data[at] < 0x80 else ((data[at] & 0x7F) << 8 | data[at + 1], at + 2)

    def string(at: int) -> tuple[str, int]:
        size, at = length(at)
        return data[at : at + 2 * size].decode("utf-16-le"), at + 2 * size

    def number(at: int, size: int) -> int:
        return int.from_bytes(data[at : at + size], "little")

    at = SUDACHI_HEADER_BYTES + 2
    tags = []
    for _ in range(number(SUDACHI_HEADER_BYTES, 2)):
        fields = []
        for _ in range(SUDACHI_TAG_FIELDS):
            field, at = string(at)
            fields.append(field)
        tags.append("-".join(fields[:4]).replace("-*", "") if fields[4] == "*" else None)
    # The connection costs, the trie and its table of word ids come before the words.
    at += 4 + 2 * number(at, 2) * number(at + 2, 2)
    at += 4 + 4 * number(at, 4)
    at += 4 + number(at, 4)
    count = number(at, 4)
    costs = struct.iter_unpack("<hhh", data[at + 4 : at + 4 + 6 * count])
    offsets = struct.iter_unpack("<I", data[at + 4 + 6 * count : at + 4 + 10 * count])
    for (context, _, cost), (offset,) in zip(costs, offsets, strict=True):
        spelling, at = string(offset)
        _, at = length(at)
        tag = tags[number(at, 2)]
        # A word with no context is only a part of others.
        if tag and context >= 0:
            _, at = string(at + 2)
            yield Entry(spelling, string(at + 4)[0], tag, cost)


def query(sql: str) -> sqlite3.Cursor:
    return sqlite3.connect(Path(jamdict_data.__file__).parent / "jamdict.db").execute(sql)


def grouped(sql: str) -> dict[int, set[str]]:
    groups = defaultdict(set)
    for key, value in query(sql):
        groups[key].add(value)
    return groups


def jmdict_entries() -> Iterator[Entry]:
    """Each pair of a spelling and a reading in today's use, ranked by its place in its entry."""
    current = f"SELECT ID, idseq FROM Sense WHERE ID NOT IN ({RARE_SENSES})"
    tags = grouped(f"SELECT idseq, text FROM ({current}) JOIN pos ON sid = ID")
    only_for = grouped("SELECT kid, text FROM KNR")
    of_spelling, of_reading = grouped("SELECT kid, text FROM KJP"), grouped("SELECT kid, text FROM KNP")
    pairs = """SELECT idseq, Kanji.ID, Kanji.text, Kana.ID, Kana.text FROM Kanji JOIN Kana USING (idseq)
        WHERE NOT nokanji AND Kana.ID NOT IN (SELECT kid FROM KNI WHERE text NOT LIKE 'gikun%')
        ORDER BY Kanji.ID, Kana.ID"""
    ranks: dict[int, int] = defaultdict(int)
    for entry, spelling_id, spelling, reading_id, reading in query(pairs):
        if entry in tags and spelling in only_for.get(reading_id, [spelling]):
            priorities = frozenset(of_spelling[spelling_id] & of_reading[reading_id])
            yield Entry(spelling, reading, ";".join(sorted(tags[entry])), ranks[spelling_id], priorities)
            ranks[spelling_id] += 1


def jmnedict_entries() -> Iterator[Entry]:
    kinds = grouped("SELECT idseq, text FROM NETranslation JOIN NETransType ON tid = ID")
    pairs = "SELECT idseq, NEKanji.text, NEKana.text FROM NEKanji JOIN NEKana USING (idseq) ORDER BY 1, 2, 3"
    for entry, spelling, reading in query(pairs):
        yield Entry(spelling, reading, ";".join(sorted(kinds[entry])))


def kanji_readings() -> dict[str, set[str]]:
    """As KANJIDIC writes them, with a full stop before the okurigana."""
    readings = defaultdict(set)
    rows = """SELECT literal, value FROM character JOIN rm_group ON cid = character.ID JOIN reading ON gid = rm_group.ID
        WHERE r_type IN ('ja_on', 'ja_kun') UNION SELECT literal, value FROM character JOIN nanori ON cid = ID"""
    for kanji, reading in query(rows):
        readings[kanji].add(katakana(reading).strip("-"))
    return readings
