"""Everyday sentences in which UniDic finds no name, as a corpus of entities. Dates and amounts are left unlabelled.

Usage: name_lines.py N, which keeps one sentence in N as it is, so that a tagger does not expect a name in each. Of the
others, some are given a name where a common noun or pronoun stood, and some a made-up loanword, which is no name.
"""

import json
import random
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from dictionaries import query
from fugashi import Tagger

UNLABELLED = ["DATE", "TIME", "MONEY", "PERCENT", "QUANTITY", "ORDINAL", "CARDINAL"]
# Titles and brands are often made of common words, and these give them away.
MAY_NAME = re.compile('[●「『“"A-Za-zＡ-Ｚａ-ｚ]|[ァ-ヶー・]{8}|[一-鿿]{5}')
SENTENCE = re.compile("[^。！？!?\n]+[。！？!?]*")
LOANWORD = re.compile("[ァ-ヺ][ァ-ヺー]{2,}")
FEATURES = ("山", "川", "湖", "島")
FOREIGN_MOUNTAIN = re.compile("([ァ-ヺー]{3,10})山")
# Few sentences have a lone 山, so each is given this many foreign mountains.
MOUNTAINS_A_SENTENCE = 12
# A name with more uses than this in the text is likelier a country or a town, as ケニア is.
MOST_OTHER_USES = 5
PRONOUNS = {"彼": "", "彼女": "さん", "あなた": "さん", "私": ""}
# A noun is a title if it follows this many family names.
LEAST_BEARERS = 8
# Of the answers that are one noun and です, this share is also given as someone's own name.
INTRODUCTION_SHARE = 0.5
# No more than this many sentences are made from each word, and from all the loanwords.
MOST_A_WORD, MOST_LOANWORDS = 400, 4000


def foreign_mountains(tagger: Tagger, uses: Counter[str]) -> tuple[list[str], list[str]]:
    """JMnedict's, without the 山 that people leave out: those that UniDic has as places, and those that it lacks."""
    found = (FOREIGN_MOUNTAIN.fullmatch(text) for (text,) in query("SELECT DISTINCT text FROM NEKanji ORDER BY 1"))
    known, unknown = [], []
    for name in (match[1] for match in found if match and uses[match[1]] <= MOST_OTHER_USES):
        first = tagger(name)[0]
        if first.is_unk or first.surface != name:
            unknown.append(name)
        elif first.feature_raw.startswith(("名詞,固有名詞,地名", "名詞,固有名詞,一般")):
            known.append(name)
    return known, unknown


def write(text: str, start: int = 0, end: int = 0, label: str = "") -> None:
    entities = [{"start": start, "end": end, "label": label}] if label else []
    print(json.dumps({"text": text, "entities": entities, "unlabelled": UNLABELLED}, ensure_ascii=False))


def lone_words(words: list[tuple[str, str]]) -> Iterator[tuple[str, str, str]]:
    """Each noun or pronoun that nothing before it modifies or compounds, between the text before it and after."""
    for index, (surface, _) in enumerate(words[:-1]):
        left = words[index - 1] if index else ("", "補助記号")
        is_free = left[1].startswith(("補助記号", "助詞")) and left[0] != "の"
        if is_free and words[index + 1][1].startswith(("助詞", "助動詞")):
            yield "".join(word for word, _ in words[:index]), surface, "".join(word for word, _ in words[index + 1 :])


def main() -> None:
    random.seed(1)
    tagger = Tagger()
    nameless, family_names, bearers = [], [], defaultdict(set)
    features = {noun: set[str]() for noun in FEATURES}
    proper_nouns: Counter[str] = Counter()
    for line in sys.stdin:
        for text in SENTENCE.findall(line):
            words = [(word.surface, "" if word.is_unk else sys.intern(word.feature_raw[:16])) for word in tagger(text)]
            proper_nouns.update(word for word, tag in words if "固有" in tag)
            for (name, tag), (following, its_tag) in pairwise(words):
                if following in features and (tag.startswith("名詞,固有名詞") or not tag):
                    features[following].add(name + following)
                if tag.startswith("名詞,固有名詞,人名,姓"):
                    family_names.append(name)
                    if its_tag.startswith("名詞,普通名詞,一般") and len(following) > 1:
                        bearers[following].add(name)
            if not MAY_NAME.search(line) and " " not in text and all(tag and "固有" not in tag for _, tag in words):
                nameless.append(words)
    random.shuffle(nameless)
    titles = sorted(
        noun for noun, names in bearers.items() if len(names) >= LEAST_BEARERS and noun[-1] in "長授師生手督相事士"
    )
    starts = sorted({word[:2] for words in nameless for word, _ in words if LOANWORD.fullmatch(word)})
    starts = [start for start in starts if start[1] not in "ッーャュョァィゥェォ"]
    places = {noun: sorted(names) for noun, names in features.items()}
    mountains = foreign_mountains(tagger, proper_nouns)

    uses: Counter[str] = Counter()
    for number, words in enumerate(nameless):
        if number % int(sys.argv[1]) == 0:
            write("".join(word for word, _ in words))
        for before, word, after in lone_words(words):
            if not before and after.startswith("です") and len(word) > 1 and random.random() < INTRODUCTION_SHARE:
                name = random.choice(family_names)
                write(name + after, 0, len(name), "PERSON")
            kind = "loanword" if LOANWORD.fullmatch(word) else word
            uses[kind] += 1
            if uses[kind] > (MOST_LOANWORDS if kind == "loanword" else MOST_A_WORD):
                continue
            if kind == "loanword":
                write(before + (random.choice(starts) + random.choice(starts))[: random.choice([3, 4, 4])] + after)
            elif word in places:
                lists = [places[word], *(random.choices(mountains, k=MOUNTAINS_A_SENTENCE) if word == "山" else [])]
                for name in map(random.choice, lists):
                    write(before + name + after, len(before), len(before + name), "LOC")
            elif word in PRONOUNS:
                name = random.choice(family_names)
                title = random.choice([PRONOUNS[word], "さん", random.choice(titles)])
                write(before + name + title + after, len(before), len(before + name), "PERSON")


if __name__ == "__main__":
    main()
