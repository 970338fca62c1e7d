"""Word vectors for the lexicon scripts, and their output: WORD, COUNT, CLASS and VECTOR, between tabs."""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors import safe_open

Vectors = dict[str, torch.Tensor]

CONTEXT_WORDS = 1500
OFFSETS = (-2, -1, 1, 2)


def _input_embeddings(model: str, prefix: str, pieces: Iterable[tuple[str, int]], pattern: str) -> Vectors:
    with safe_open(hf_hub_download(model, "model.safetensors"), "pt") as weights:
        table = weights.get_tensor(f"{prefix}.embeddings.word_embeddings.weight")
    vectors: Vectors = {}
    for piece, row in pieces:
        if re.fullmatch(pattern, piece):
            vectors.setdefault(piece, table[row])
    return vectors


def _vocabulary(model: str) -> list[tuple[str, int]]:
    vocabulary = json.loads(Path(hf_hub_download(model, "tokenizer.json")).read_bytes())["model"]["vocab"]
    if isinstance(vocabulary, dict):
        return list(vocabulary.items())
    return [(piece, row) for row, (piece, _score) in enumerate(vocabulary)]


def xlm_roberta(pattern: str, *, spaced: bool = False) -> Vectors:
    """XLM-RoBERTa's input embeddings of the pieces that match: those that follow a space if `spaced`, else any."""
    model = "FacebookAI/xlm-roberta-base"
    pieces = ((piece.lstrip("▁"), row) for piece, row in _vocabulary(model) if not spaced or piece.startswith("▁"))
    return _input_embeddings(model, "roberta", pieces, pattern)


def multilingual_bert(pattern: str) -> Vectors:
    model = "google-bert/bert-base-multilingual-cased"
    return _input_embeddings(model, "bert", _vocabulary(model), pattern)


def from_contexts(tokens: list[str], least_count: int, size: int) -> Vectors:
    """Factorises the positive mutual information of each word with its neighbours, by position."""
    words = [word for word, count in Counter(tokens).most_common() if count >= least_count]
    rank = {word: index for index, word in enumerate(words)}
    ids = torch.tensor([rank.get(token, len(words)) for token in tokens])
    blocks = []
    for offset in OFFSETS:
        cells = ids * (CONTEXT_WORDS + 1) + ids.roll(-offset).clamp(max=CONTEXT_WORDS)
        counts = cells.bincount(minlength=(len(words) + 1) * (CONTEXT_WORDS + 1)).view(len(words) + 1, -1).float()
        context = (counts.sum(0) + 1) ** 0.75
        information = (counts / counts.sum(1, keepdim=True) * context.sum() / context).log().clamp(min=0)
        blocks.append(information[:-1] / abs(offset))
    torch.manual_seed(0)
    left, strengths, _ = torch.svd_lowrank(torch.nn.functional.normalize(torch.cat(blocks, 1)), size, niter=3)
    return dict(zip(words, left * strengths.sqrt(), strict=True))


def combined(sources: list[Vectors], words: list[str], size: int) -> Vectors:
    """The principal components of the sources side by side, scaled so that each vector's values have mean square 1."""
    words = [word for word in words if any(word in source for source in sources)]
    blocks = []
    for source in sources:
        rows = [index for index, word in enumerate(words) if word in source]
        known = torch.stack([source[words[row]] for row in rows])
        known = torch.nn.functional.normalize(_components(known - known.mean(0), 2 * size))
        blocks.append(torch.zeros(len(words), known.shape[1]).index_copy(0, torch.tensor(rows), known))
    vectors = torch.nn.functional.normalize(_components(torch.cat(blocks, 1), size)) * size**0.5
    return dict(zip(words, vectors, strict=True))


def _components(matrix: torch.Tensor, size: int) -> torch.Tensor:
    return matrix @ torch.linalg.eigh(matrix.T @ matrix).eigenvectors.flip(1)[:, :size]


def write(counts: Mapping[str, int], classes: Mapping[str, str], vectors: Vectors) -> None:
    """Commonest first, since of two spellings with one key the first is kept."""
    for word in sorted(counts, key=lambda word: -counts[word]):
        vector = " ".join(f"{value:.2f}" for value in vectors[word].tolist()) if word in vectors else ""
        sys.stdout.write(f"{word}\t{counts[word]}\t{classes.get(word, '_')}\t{vector}\n")
