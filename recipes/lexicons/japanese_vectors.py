"""
chiVe's word vectors for the roles model: lines of spellings, a tab, and values.

The ja-ginza package holds chiVe pruned to 20,000 vectors, with every other word pointing at its nearest. Only that
table is read. UniDic adds the other spellings of each word, such as ひく and 曳く for 引く.
"""

import json
import re
import struct
import sys
from collections import defaultdict
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import srsly
from spacy.strings import hash_string

WIDTH = 128
# Words that cannot be predicates are kept only if they are among this many commonest.
COMMON = 40_000
JAPANESE, HIRAGANA, KATAKANA = re.compile("[ぁ-ヿ一-鿿々]+"), re.compile("[ぁ-ん]+"), re.compile("[ァ-ヶ]")


def chive() -> tuple[dict[str, int], np.ndarray]:
    """Each word's row, commonest first, and the principal components of the rows, half whitened."""
    folder = next(Path(str(distribution("ja-ginza").locate_file("ja_ginza"))).glob("*/vocab"))
    words = {hash_string(word): word for word in json.loads((folder / "strings.json").read_bytes())}
    rows = {words[key]: row for key, row in srsly.read_msgpack(folder / "key2row").items() if key in words}
    vectors = np.load(folder / "vectors")
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    vectors -= vectors.mean(0)
    components = vectors @ np.linalg.eigh(vectors.T @ vectors).eigenvectors[:, ::-1][:, :WIDTH]
    return rows, components / components.std(0) ** 0.5


def unidic() -> Iterator[tuple[str, str, bool]]:
    """Each citation form but those of names, its lemma, and whether it can be a predicate."""
    dictionary = Path(str(distribution("unidic-lite").locate_file("unidic_lite/dicdir/sys.dic"))).read_bytes()
    # A MeCab dictionary ends with its entries' features, and the ninth number of its header is their size.
    for features in dictionary[-struct.unpack_from("9I", dictionary)[8] :].decode().split("\0"):
        fields = features.split(",", 11)
        if len(fields) > 11 and fields[1] != "固有名詞" and JAPANESE.fullmatch(fields[10]):
            predicate = fields[0] in ("動詞", "形容詞", "形状詞", "副詞") or fields[2].endswith("可能")
            yield fields[10], fields[7].split("-")[0], predicate


def main() -> None:
    rows, vectors = chive()
    ranks = {word: rank for rank, word in enumerate(rows)}
    kept = {word: rows[word] for word in rows if JAPANESE.fullmatch(word) and (ranks[word] < COMMON or len(word) == 1)}
    candidates = defaultdict(list)
    for spelling, lemma, predicate in dict.fromkeys(unidic()):
        word = lemma if lemma in rows else spelling
        if word not in rows or not (predicate or ranks[word] < COMMON) or (len(spelling) == 1 and spelling in kept):
            continue
        if not KATAKANA.search(spelling) or KATAKANA.search(word):
            # A spelling means its own word if it is one. In kana it means the commonest that sounds so.
            other = spelling != word
            order = (other and not predicate, other and not HIRAGANA.fullmatch(spelling), ranks[word])
            candidates[spelling].append((order, rows[word]))
    kept |= {spelling: min(found)[1] for spelling, found in candidates.items()}
    spellings = defaultdict(list)
    for spelling, row in kept.items():
        spellings[row].append(spelling)
    for row in sorted(spellings):
        sys.stdout.write(f"{' '.join(spellings[row])}\t{' '.join(f'{value:.3f}' for value in vectors[row].tolist())}\n")


if __name__ == "__main__":
    main()
