"""Everyday sentences in which UniDic finds no name and no unknown word, as a corpus of entities that has none.

Usage: nameless_lines.py N, which reads one line in N. Dates and amounts are left unlabelled.
"""

import json
import re
import sys

from fugashi import Tagger

UNLABELLED = ["DATE", "TIME", "MONEY", "PERCENT", "QUANTITY", "ORDINAL", "CARDINAL"]
# Titles and brands are often made of common words, and these give them away.
MAY_NAME = re.compile('[「『“"A-Za-zＡ-Ｚａ-ｚ]|[ァ-ヶー・]{8}|[一-鿿]{5}')
SENTENCE = re.compile("[^。！？!?\n]+[。！？!?]*")


def main() -> None:
    tagger = Tagger()
    for number, line in enumerate(line for line in sys.stdin if line.strip()):
        if number % int(sys.argv[1]) or MAY_NAME.search(line):
            continue
        for text in SENTENCE.findall(line):
            if not any(word.is_unk or "固有名詞" in word.feature_raw for word in tagger(text)):
                print(json.dumps({"text": text, "entities": [], "unlabelled": UNLABELLED}, ensure_ascii=False))


if __name__ == "__main__":
    main()
