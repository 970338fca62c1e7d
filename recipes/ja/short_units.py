"""UniDic's short units, as MeCab cuts and reads them."""

import csv
from collections import defaultdict

from dictionaries import kind_of
from fugashi import GenericTagger
from shares import IS_KANJI
from unidic_entries import FOLDER, entries


class ShortUnits:
    def __init__(self) -> None:
        formats = '-F "%m\\t%f[17]\\t%f[0]\\n" -U "%m\\t%m\\t\\n" -E "" -O ""'
        self.tagger = GenericTagger(f'-d "{FOLDER}" -r "{FOLDER / "dicrc"}" {formats}')
        # The readings of each spelling, as a common word, as a person's name and as any other name.
        self.readings: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        self.lemmas: dict[tuple[str, str], set[str]] = defaultdict(set)
        for fields in csv.reader(features for _, _, features in entries("sys.dic")):
            if IS_KANJI.search(fields[8]):
                kind = kind_of("".join(fields[:3]))
                self.readings[fields[8]][kind].add(fields[17])
                self.lemmas[fields[10], kind].add(fields[18])

    def cut(self, text: str) -> list[list[str]]:
        """The spelling, reading and part of speech of each unit."""
        return [(line + "\t\t").split("\t")[:3] for line in self.tagger.parse(text).split("\n") if line]

    def is_ambiguous(self, spelling: str) -> bool:
        return len(set().union(*self.readings.get(spelling, {}).values())) > 1
