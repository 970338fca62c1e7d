"""
A BiLSTM over the chunks of a parsed sentence, then a score for each case of each pair of a predicate and a chunk. It
reads the word states of a parser, which come with the examples as that parser's graph gave them, in bytes.
"""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, pad
from torch.nn.utils.rnn import pad_sequence

from ..examples import Example
from ..layers import BiLSTM, Dropout, Handover, Table, pick
from ..protocol import Spec
from ..quantised import Range
from ..scales import saved_ranges
from . import Graph, Network, PaddedGraph

FEATURE_WIDTH = 16


class Arguments(Network):
    def __init__(self, spec: Spec) -> None:
        super().__init__()
        width, hidden, dropout = 2 * spec["hidden"], spec["pairWidth"], spec["dropout"]
        self.word_width, self.pair_width, self.cases = spec["wordWidth"], hidden, spec["cases"]
        self.vector_width, self.vector_scale = spec["vectors"]["width"], spec["vectors"]["scale"]
        # Before its features, a chunk has the place of its head word, and a pair the places of its two chunks.
        self.chunk_columns, self.pair_columns = 1 + spec["chunkFeatures"], 2 + spec["pairFeatures"]
        self.chunk_table, self.pair_table = (Table(spec["rows"], FEATURE_WIDTH, dropout / 2, 8) for _ in range(2))
        inputs = self.word_width + self.vector_width + spec["chunkFeatures"] * FEATURE_WIDTH
        self.project, self.norm = nn.Linear(inputs, width), nn.LayerNorm(width)
        self.layers = nn.ModuleList(BiLSTM(width, spec["hidden"]) for _ in range(spec["layers"]))
        self.predicate, self.argument = nn.Linear(width, 2 * hidden), nn.Linear(width, 2 * hidden)
        self.path = nn.Linear(spec["pairFeatures"] * FEATURE_WIDTH, hidden)
        self.join, self.score = nn.Linear(2 * hidden, hidden), nn.Linear(hidden, self.cases)
        nn.init.constant_(self.score.bias, -4)
        self.dropout, self.pair_dropout = Dropout(dropout), Dropout(dropout / 2)
        self.handovers = nn.ModuleDict({"parserStates": Handover()})
        self.byte_range = Range(0, 255)

    def read_base(self, base: Path) -> None:
        (self.byte_range,) = saved_ranges(base)["wordStates"]

    def restored(self, states: Tensor) -> Tensor:
        low, high = self.byte_range
        return states if states.is_floating_point() else states * ((high - low) / 255) + low

    def encode(self, states: Tensor, chunks: Tensor, vectors: Tensor) -> tuple[Tensor, Tensor]:
        """Each chunk as a predicate, and as an argument."""
        lengths, chunks = (chunks[..., 0] >= 0).long().sum(1), chunks.clamp(min=0)
        words = [pick(states, chunks[..., 0]), vectors.float() / (2 * self.vector_scale)]
        features = self.chunk_table(chunks[..., 1:]).flatten(2)
        found = self.norm(self.project(torch.cat([self.dropout(torch.cat(words, -1)), features], -1))).transpose(0, 1)
        for layer in self.layers:
            found = found + 2 * layer(self.dropout(found), lengths)
        found = self.dropout(found.transpose(0, 1))
        return self.predicate(found), self.argument(found)

    def forward(self, predicates: Tensor, arguments: Tensor, features: Tensor) -> Tensor:
        """The scores of pairs. That a case is empty scores 0."""
        hidden = self.pair_width
        summed = predicates[..., :hidden] + arguments[..., :hidden] + self.path(self.pair_table(features).flatten(-2))
        both = torch.cat([gelu(summed), predicates[..., hidden:] * arguments[..., hidden:]], -1)
        return self.score(gelu(self.join(self.pair_dropout(both))))

    def loss(self, examples: list[Example]) -> Tensor:
        """Each case of each predicate chooses among the chunks and being empty. Any of its gold chunks is right."""
        chunks = pad_sequence([each["chunks"].view(-1, self.chunk_columns) for each in examples], True, -1)
        count, words = chunks.shape[1], int(chunks[..., 0].max()) + 1
        vectors = torch.stack([unpacked(each["vectors"], torch.int8, count, self.vector_width) for each in examples])
        states = torch.stack([unpacked(each["states"], torch.uint8, words, self.word_width) for each in examples])
        encoded = self.encode(self.handovers["parserStates"](self.restored(states)), chunks, vectors)

        own = [each["pairs"].view(-1, self.pair_columns) for each in examples]
        pairs = torch.cat(own)
        starts = torch.cat([torch.full_like(each[:, 0], index * count) for index, each in enumerate(own)])
        places = [starts + pairs[:, side] for side in range(2)]
        predicates, arguments = (
            each.flatten(0, 1).index_select(0, at) for each, at in zip(encoded, places, strict=True)
        )
        odds = self(predicates, arguments, pairs[:, 2:]).float().clamp(-30, 30).exp()

        def by_case(name: str) -> Tensor:
            bits = torch.cat([each[name] for each in examples])
            return (bits[:, None] >> torch.arange(self.cases, device=bits.device)) & 1

        def by_predicate(values: Tensor) -> Tensor:
            return values.new_zeros(len(examples) * count, self.cases).index_add(0, places[0], values)

        right, known = by_predicate(odds * by_case("gold")), by_predicate(by_case("known")) > 0
        losses = by_predicate(odds).log1p() - torch.where(right > 0, right, 1).log()
        return (losses * known).sum() / known.any(1).sum().clamp(min=1)

    def graphs(self) -> dict[str, Graph]:
        def run(states: Tensor, chunks: Tensor, vectors: Tensor, pairs: Tensor) -> list[Tensor]:
            predicates, arguments = self.encode(self.restored(states), chunks, vectors)
            pairs = pairs.clamp(min=0)
            return [self(pick(predicates, pairs[..., 0]), pick(arguments, pairs[..., 1]), pairs[..., 2:])]

        samples = {
            "parserStates": torch.zeros(5, self.word_width),
            "chunks": torch.zeros(3, self.chunk_columns, dtype=torch.int32),
            "vectors": torch.zeros(3, self.vector_width, dtype=torch.int32),
            "pairs": torch.zeros(4, self.pair_columns, dtype=torch.int32),
        }
        return {"cases": PaddedGraph(self, run, samples, {"cases": ["pairs"]})}


def unpacked(values: Tensor, kind: torch.dtype, rows: int, width: int) -> Tensor:
    """Four bytes travel in each of an example's integers. They are cut or padded to `rows`."""
    return pad(values.int().view(kind), (0, rows * width - 4 * len(values))).view(rows, width)


build = Arguments
