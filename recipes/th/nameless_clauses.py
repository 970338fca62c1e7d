"""Runs of Thai clauses that hold only common words, as a corpus of entities that has none.

Usage: nameless_clauses.py N, which reads one line in N.
"""

import json
import re
import sys
from itertools import groupby

from pythainlp.corpus import countries, provinces, thai_orst_words
from pythainlp.tokenize import word_tokenize

# Names, dates and amounts are often made of common words, and these give them away.
MAY_NAME = re.compile(
    "ไทย|ประเทศ|จังหวัด|อำเภอ|ตำบล|เขต|ภาค|กรุง|เมือง|ถนน|ซอย|แม่น้ำ|เกาะ|วัด|โรง|ห้าง|สถา|ศูนย์|กรม|กระทรวง|สำนัก|คณะ|กอง|สภา|"
    "ศาล|รัฐ|พรรค|บริษัท|ธนาคาร|มหา|สมาคม|องค์|พระ|นาย|นาง|วัน|เดือน|ปี|พรุ่ง|เช้า|บ่าย|คืน|โมง|ทุ่ม|นาที|บาท|ร้อยละ|ช้าง|สิงห์"
)
# A row of fives is laughter.
CHAT = re.compile(r"5{3,}\+*|[ๆ!?.]+|นะคะ|ค่ะ|คะ|มั้ย|อ่ะ|อะ|เค้า|เหรอ|หรอ|แบบนี้|ยังไง")
MIN_CHARACTERS = 15


def main() -> None:
    common = thai_orst_words() - countries() - set(provinces())

    def is_nameless(clause: str) -> bool:
        return not MAY_NAME.search(clause) and all(
            word in common or CHAT.fullmatch(word) for word in word_tokenize(clause)
        )

    for number, line in enumerate(line for line in sys.stdin if line.strip()):
        if number % int(sys.argv[1]):
            continue
        for nameless, clauses in groupby(line.split(), is_nameless):
            if nameless and len(text := " ".join(clauses)) >= MIN_CHARACTERS:
                print(json.dumps({"text": text, "entities": []}, ensure_ascii=False))


if __name__ == "__main__":
    main()
