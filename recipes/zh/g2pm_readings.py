"""Has g2pM read the sentences on stdin, and writes those of its choices that are worth learning, as JSON lines.

The input starts with a corpus of readings, as JSON lines. The teacher is trusted only for its characters.
"""

import json
import random
import re
import sys
from collections import Counter
from collections.abc import Iterator

import numpy as np
import torch
from g2pM import G2pM
from g2pM.g2pM import BOS_TOKEN, EOS_TOKEN, UNK_TOKEN
from opencc import OpenCC
from pinyin_entries import cedict, marked

MIN_CHANCE = 0.8
MAX_A_CHARACTER = 300
# It misreads these in much everyday text, as it does the 得 of "must", so it must not outweigh the other corpora.
DOUBTFUL = "为行干教数调弹重差量累薄转藏背切挑吐处铺晕应尽涨待粘鲜儿觉空假倒汗炸系盛喂剥削散"
MAX_A_DOUBTFUL_CHARACTER = 15
# And these in most.
MISREAD = set("得地长过脏挣吓啦啊哦呗咋哇莎")
BATCH = 256


def chances(teacher: G2pM, texts: list[str]) -> Iterator[tuple[str, list[int], list[float]]]:
    """Each text with the likeliest class at each character, and its probability. g2pM itself takes one text a call."""
    lstm = torch.nn.LSTM(teacher.weight_ih.shape[1], teacher.weight_hh.shape[1], batch_first=True, bidirectional=True)
    lstm.load_state_dict({name: torch.tensor(getattr(teacher, name.replace("_l0", ""))) for name in lstm.state_dict()})
    ids = teacher.char2idx
    for length in sorted({len(text) for text in texts}):
        alike = [text for text in texts if len(text) == length]
        for start in range(0, len(alike), BATCH):
            batch = alike[start : start + BATCH]
            rows = [[ids.get(each, ids[UNK_TOKEN]) for each in BOS_TOKEN + text + EOS_TOKEN] for text in batch]
            states = lstm(torch.tensor(teacher.get_embedding(np.array(rows))))[0][:, 1:-1]
            best = torch.tensor(teacher.fc_layer(states.detach().numpy())).softmax(-1).max(-1)
            yield from zip(batch, best.indices.tolist(), best.values.tolist(), strict=True)


def neutral_pairs() -> set[str]:
    """The words in which a character may lose its tone. The teacher's corpus seldom marks that."""
    entries = [entry for entry in cedict() if len(entry.reading) == 2]
    return {entry.simplified for entry in entries if entry.reading[1].isascii()}


def main() -> None:
    torch.set_num_threads(1)
    lines = sys.stdin.read().splitlines()
    gold = [json.loads(line) for line in lines if line.startswith('{"text"')]
    trusted = {each["text"][word["start"]] for each in gold for word in each["words"]} - MISREAD
    limits = {each: MAX_A_DOUBTFUL_CHARACTER if each in DOUBTFUL else MAX_A_CHARACTER for each in trusted}
    raw = "\n".join(line for line in lines if not line.startswith('{"text"'))
    converter = OpenCC("tw2s")
    written = {}
    for sentence in re.findall("[^。！？\n]+[。！？]?", raw):
        # The teacher reads only simplified characters.
        simplified = converter.convert(sentence) if re.search("[們這個為與於說國時來會]", sentence) else sentence
        if 5 <= len(sentence) == len(simplified) <= 80:
            written[simplified] = sentence

    teacher = G2pM()
    sounds = {index: marked(name) for index, name in teacher.idx2class.items()}
    neutral = neutral_pairs()
    read = list(chances(teacher, list(written)))
    random.Random(1).shuffle(read)
    counts: Counter[str] = Counter()
    for text, classes, probabilities in read:
        words = []
        for at, each in enumerate(text):
            is_wanted = counts[each] < limits.get(each, 0) and probabilities[at] >= MIN_CHANCE
            if is_wanted and neutral.isdisjoint([text[at - 1 : at + 1], text[at : at + 2]]):
                counts[each] += 1
                words.append({"start": at, "end": at + 1, "reading": sounds[classes[at]]})
        if words:
            print(json.dumps({"text": written[text], "words": words}, ensure_ascii=False))


if __name__ == "__main__":
    main()
