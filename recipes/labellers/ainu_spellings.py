"""Respells an Ainu treebank in Latin letters: CoNLL-U on stdin and stdout. The argument names a part.

Every tenth sentence is `dev`, the rest `train`; `drills` adds what that lacks.
Each sentence comes out in four spellings: as printed, in today's Latin letters, in
today's katakana, and in the older katakana that has no small letters and no spaces. The source is a phrase book, so
some of its statements are also chained into longer sentences, and some bare verbs are given a personal affix.
"""

import random
import re
import sys
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

ROWS = {
    "": "ア イ ウ エ オ",
    "k": "カ キ ク ケ コ",
    "g": "ガ ギ グ ゲ ゴ",
    "s": "サ シ ス セ ソ",
    "z": "ザ ジ ズ ゼ ゾ",
    "t": "タ チ トゥ テ ト",
    "d": "ダ ヂ ドゥ デ ド",
    "c": "チャ チ チュ チェ チョ",
    "n": "ナ ニ ヌ ネ ノ",
    "h": "ハ ヒ フ ヘ ホ",
    "p": "パ ピ プ ペ ポ",
    "b": "バ ビ ブ ベ ボ",
    "m": "マ ミ ム メ モ",
    "y": "ヤ イ ユ イェ ヨ",
    "r": "ラ リ ル レ ロ",
    "w": "ワ ウィ ウ ウェ ウォ",
}
KANA = {onset + vowel: kana for onset, row in ROWS.items() for vowel, kana in zip("aiueo", row.split(), strict=True)}
FINALS = {"k": "ㇰ", "s": "ㇱ", "t": "ッ", "c": "ッ", "p": "ㇷ゚", "m": "ㇺ", "n": "ン", "y": "イ", "w": "ウ"}
FINAL_R = dict(zip("aiueo", "ㇻㇼㇽㇾㇿ", strict=True))
FULL_SIZE = str.maketrans("ㇰㇱッㇷㇺㇻㇼㇽㇾㇿャュョィェォ", "クシツフムラリルレロヤユヨイエオ", "ゥ\u309a")
CONJUNCTIONS = ["wa", "wa", "kor", "kusu", "ayne", "korka", "yakka", "ciki"]
# For intransitive and transitive verbs: the subject's affix as printed, and its lemma.
PERSONS = {"自動詞": [("ash", "=as"), ("an", "=an")], "他動詞": [("chi", "ci="), ("a", "a=")]}


@dataclass(frozen=True)
class Word:
    form: str
    lemma: str
    upos: str
    xpos: str
    head: int
    deprel: str
    spaced: bool


Sentence = list[Word]


def read(text: str) -> Iterator[Sentence]:
    for block in text.strip().split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines() if not line.startswith("#")]
        yield [Word(row[1], row[2], row[3], row[4], int(row[6]), row[7], "SpaceAfter=No" not in row[9]) for row in rows]


def printed_sounds(word: Word) -> str:
    sounds = re.sub("[^a-z]", "", word.form.lower())
    for spelling, sound in ("sh", "s"), ("ch", "c"), ("ts", "c"), ("f", "h"), ("j", "z"), ("l", "r"):
        sounds = sounds.replace(spelling, sound)
    return sounds


def sounds(word: Word) -> str:
    """The lemma's phonemes, unless the printed form shows another last consonant (or + ta is printed otta)."""
    lemma = re.sub("[^a-z']", "", unicodedata.normalize("NFD", word.lemma.lower()))
    printed = printed_sounds(word)
    return printed if printed[:-1] == lemma[:-1] and printed.endswith(("t", "n", "p")) else lemma


def katakana(phonemes: str) -> str:
    def spell(match: re.Match[str]) -> str:
        sound, before, after = match[0], phonemes[: match.start()], phonemes[match.end() :]
        if sound in KANA:
            return KANA[sound]
        if sound == "r":
            return FINAL_R.get(before[-1:], "ㇽ")
        if sound in "kps" and after.startswith(sound):
            return "ッ"
        return "ン" if sound == "m" and after.startswith(("p", "b", "m")) else FINALS.get(sound, "")

    return re.sub(f"[{''.join(ROWS)}]?[aiueo]|.", spell, phonemes)


def old_katakana(word: Word) -> str:
    return katakana(printed_sounds(word)).translate(FULL_SIZE)


def modern_latin(word: Word) -> str:
    return word.lemma if "=" in word.lemma else sounds(word)


def respelled(sentence: Sentence, spell: Callable[[Word], str], spacing: float, rng: random.Random) -> Sentence:
    """Writers differ on spaces, so each stays with probability `spacing`. Personal affixes join their verb."""
    words = []
    for word, following in zip(sentence, [*sentence[1:], None], strict=True):
        affixed = word.lemma.endswith("=") or (following is not None and following.lemma.startswith("="))
        spaced = word.spaced and not affixed and rng.random() < spacing
        words.append(replace(word, form=word.form if word.upos == "PUNCT" else spell(word) or word.form, spaced=spaced))
    return words


def liaisons(sentence: Sentence, source: Sentence) -> dict[int, tuple[int, str]]:
    """By first word: the last word and form of each token in which one kana holds the end and the start of two."""
    tokens = {}
    first = 0
    for last, word in enumerate(sentence):
        joint = sounds(source[last])[-1:] + "|" + sounds(source[last + 1])[:1] if last + 1 < len(source) else ""
        if word.spaced or not re.fullmatch(r"[kstcpmnr]\|[aiueo]", joint):
            if last > first:
                tokens[first] = last, katakana("".join(sounds(part) for part in source[first : last + 1]))
            first = last + 1
    return tokens


def conllu(sentence: Sentence, multiwords: dict[int, tuple[int, str]]) -> str:
    lines = []
    last = -1
    for index, word in enumerate(sentence):
        if index in multiwords:
            last, form = multiwords[index]
            lines.append([f"{index + 1}-{last + 1}", form, *"_" * 7, "_" if sentence[last].spaced else "SpaceAfter=No"])
        misc = "_" if word.spaced or index <= last else "SpaceAfter=No"
        tree = [str(word.head), word.deprel, "_"]
        lines.append([str(index + 1), word.form, word.lemma, word.upos, word.xpos, "_", *tree, misc])
    return "".join("\t".join(line) + "\n" for line in lines) + "\n"


def is_statement(sentence: Sentence) -> bool:
    *words, stop = sentence
    plain = all(word.upos != "PUNCT" and word.xpos != "終助詞" for word in words)
    return len(words) > 1 and stop.form == "." and plain and any(w.head == 0 and w.upos == "VERB" for w in words)


def chained(first: Sentence, second: Sentence, rng: random.Random) -> Sentence:
    """`first`, with a conjunction in place of its full stop, as an adverbial clause of `second`."""
    root, main = (next(i for i, word in enumerate(words, 1) if word.head == 0) for words in (first, second))
    conjunction = rng.choice(CONJUNCTIONS)
    link = [Word(conjunction, conjunction, "SCONJ", "接続助詞", root, "mark", spaced=True)]
    if rng.random() < 0.4:
        link = [replace(link[0], spaced=False), Word(",", ",", "PUNCT", "記号", root, "punct", spaced=True)]
    clause = [*first[:-2], replace(first[-2], spaced=True), *link]
    clause[root - 1] = replace(clause[root - 1], head=main + len(clause), deprel="advcl")
    return clause + [replace(w, form=w.form.lower(), head=w.head and w.head + len(clause)) for w in second]


def with_person(sentence: Sentence, rng: random.Random) -> Sentence:
    """Puts "we" on one verb that heads a clause and has no subject: itak becomes itak=as."""
    subjects = {word.head for word in sentence if word.deprel == "nsubj" or "=" in word.lemma}
    clauses = [index for index, word in enumerate(sentence, 1) if word.deprel in ("root", "advcl", "parataxis")]
    verbs = [index for index in clauses if index not in subjects and sentence[index - 1].xpos in PERSONS]
    if not verbs:
        return sentence
    verb = rng.choice(verbs)
    form, lemma = rng.choice(PERSONS[sentence[verb - 1].xpos])
    place = verb if lemma.startswith("=") else verb - 1
    words = [*sentence[:place], Word(form, lemma, "PART", "人称接辞", verb, "nsubj", sentence[verb - 1].spaced)]
    return [replace(word, head=word.head + (word.head > place)) for word in words + sentence[place:]]


def drills(sentences: list[Sentence], rng: random.Random) -> list[Sentence]:
    """Each intransitive verb with each personal suffix, and some sentences between quotation marks."""
    verbs = {word.lemma: word for sentence in sentences for word in sentence if word.xpos == "自動詞"}
    made = [
        [replace(verb, head=0, deprel="root"), Word(form, lemma, "PART", "人称接辞", 1, "nsubj", spaced=True)]
        for verb in verbs.values()
        for form, lemma in PERSONS["自動詞"]
        if sounds(verb)[-1:] not in "aiueo"
    ]
    for sentence in rng.sample(sentences, len(sentences) // 20):
        root = next((index for index, word in enumerate(sentence, 2) if word.head == 0), 0)
        marks = rng.choice(["「」", "“”", '""', "()"])
        opening, closing = (Word(mark, mark, "PUNCT", "記号", root, "punct", rng.random() < 0.3) for mark in marks)
        *words, last = (replace(word, head=word.head and word.head + 1) for word in sentence)
        made.append([opening, *words, replace(last, spaced=opening.spaced), closing])
    return made


def main() -> None:
    dev = {"train": False, "drills": False, "dev": True}[sys.argv[1]]
    sentences = [words for index, words in enumerate(read(sys.stdin.read())) if words and (index % 10 == 9) == dev]
    rng = random.Random(0)
    if sys.argv[1] == "drills":
        sentences = drills(sentences, rng)
    statements = [sentence for sentence in sentences if is_statement(sentence)]
    for sentence in statements:
        for _ in range(rng.randint(1, 4)):
            sentence = chained(sentence, rng.choice(statements), rng)
        sentences.append(sentence)
    spellings = [
        (lambda word: word.form, 0.85),
        (modern_latin, 1.0),
        (lambda word: katakana(sounds(word)), 0.85),
        (old_katakana, 0.0),
    ]
    for index, (spell, spacing) in enumerate(spellings):
        for sentence in sentences:
            if rng.random() < 0.3:
                sentence = with_person(sentence, rng)
            leaf = sentence[-1].head and all(word.head != len(sentence) for word in sentence)
            if sentence[-1].form == "." and leaf and rng.random() < 0.4:
                sentence = sentence[:-1]
            words = respelled(sentence, spell, spacing, rng)
            words[-1] = replace(words[-1], spaced=True)
            sys.stdout.write(conllu(words, liaisons(words, sentence) if index == 2 else {}))


if __name__ == "__main__":
    main()
