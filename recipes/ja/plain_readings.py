"""Labels the words in the raw Japanese on stdin whose reading is in no doubt: Sudachi gives JMdict's only usual one.

The corpora of readings are mostly encyclopaedic, and alone they teach a word's technical reading. These labels show
each word in its everyday use, and each short unit inside compounds. A word is labelled a few times at most.
"""

import gc
import json
import random
import re
import sys
from collections import Counter

from dictionaries import by_spelling, jmdict_entries, usable, usual_readings
from shares import IS_KANJI
from short_units import ShortUnits
from sudachipy import Dictionary

LINES = 250_000
SENTENCE = re.compile("[^。\n]+。?")
LONGEST_SENTENCE = 70
TIMES_A_WORD = 24
TIMES_A_COMPOUND = 1
NOUNS = ("名詞", "接頭辞", "接尾辞")


def sure_readings() -> dict[str, str]:
    """By dictionary form, with no kana at the end of either."""
    sure = {}
    for spelling, listed in by_spelling(usable(jmdict_entries())).items():
        readings = usual_readings(listed) or {entry.reading for entry in listed}
        if len(readings) == 1:
            sure[spelling] = readings.pop()[: len(stem_of(spelling)) - len(spelling) or None]
    return sure


def stem_of(spelling: str) -> str:
    return re.sub("[ぁ-ゖ]+$", "", spelling)


def main() -> None:
    gc.disable()
    sure, short, tokenizer = sure_readings(), ShortUnits(), Dictionary().create()
    lines = [line for line in sys.stdin if IS_KANJI.search(line)]
    random.Random(1).shuffle(lines)
    left: Counter[str] = Counter()
    for text in (text for line in lines[:LINES] for text in SENTENCE.findall(line) if len(text) <= LONGEST_SENTENCE):
        found = list(tokenizer.tokenize(text))
        words = []
        for at, word in enumerate(found):
            lemma = word.dictionary_form()
            if lemma not in sure:
                continue
            if lemma not in left:
                units = [unit[0] for unit in short.cut(lemma)]
                times = TIMES_A_WORD if len(units) == 1 else TIMES_A_COMPOUND
                left[lemma] = times * any(short.is_ambiguous(unit) for unit in units)
            if not left[lemma]:
                continue
            form, stem, reading = word.surface(), stem_of(lemma), word.reading_form()
            # Beside another noun, a word may be part of a compound that neither dictionary has.
            beside = (other.part_of_speech() for other in found[max(0, at - 1) : at + 2] if other is not word)
            is_alone = not any(tag[0] in NOUNS and "副詞可能" not in tag for tag in beside)
            is_name = word.part_of_speech()[1] == "固有名詞"
            own = reading[: len(stem) - len(form) or None]
            if is_alone and not is_name and form.startswith(stem) and own == sure[lemma]:
                left[lemma] -= 1
                words.append({"start": word.begin(), "end": word.end(), "reading": reading})
        if words:
            print(json.dumps({"text": text, "words": words}, ensure_ascii=False))


if __name__ == "__main__":
    main()
