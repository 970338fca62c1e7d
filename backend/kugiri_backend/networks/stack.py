"""An encoder with heads over units, then a BiLSTM with heads over words."""

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from ..encoders import Encoder
from ..examples import Example
from ..heads import Head
from ..layers import Dropout, Table
from ..protocol import Spec
from . import Graph, Network, build_part


class WordEncoder(nn.Module):
    """A word is the states of its first and last units and one embedding for each of its features."""

    def __init__(self, spec: Spec, unit_width: int) -> None:
        super().__init__()
        self.width = 2 * spec["hidden"]
        self.tables = nn.ModuleList(Table(**table) for table in spec["tables"])
        self.project = nn.Linear(2 * unit_width + sum(table["width"] for table in spec["tables"]), spec["width"])
        self.norm = nn.LayerNorm(spec["width"])
        self.layers = nn.ModuleList(
            nn.LSTM(self.width if depth else spec["width"], spec["hidden"], bidirectional=True)
            for depth in range(spec["layers"])
        )
        self.dropout = Dropout(spec["dropout"])

    def embed(self, units: Tensor, first: Tensor, last: Tensor, features: Tensor) -> Tensor:
        rows = [table(features[:, index]) for index, table in enumerate(self.tables)]
        return self.norm(self.project(self.dropout(torch.cat([units[first], units[last], *rows], 1))))

    def forward(self, words: Tensor) -> Tensor:
        """[words, sentences, features] in and out. Batches are of like length, so their padding is not masked."""
        for depth, layer in enumerate(self.layers):
            states = layer(self.dropout(words))[0]
            words = words + states if depth else states
        return self.dropout(words)


class Stack(Network):
    def __init__(self, spec: Spec) -> None:
        super().__init__()
        self.encoder: Encoder = build_part("encoders", spec["encoder"])
        self.unit_heads = heads(spec["unitHeads"], self.encoder.width)
        self.words = WordEncoder(spec["words"], self.encoder.width) if "words" in spec else None
        self.word_heads = heads(spec["wordHeads"], self.words.width) if self.words else []
        self.heads = nn.ModuleDict({head.name: head for head in self.unit_heads + self.word_heads})

    def loss(self, examples: list[Example]) -> Tensor:
        units, counts = self.encoder.encode(examples)
        everywhere = units.new_ones(1, len(units), dtype=torch.bool)
        losses = [head.loss(units[None], everywhere, examples) for head in self.unit_heads]
        if self.words and (sentences := [example for example in examples if len(example["first"])]):
            starts = torch.tensor([0, *counts]).cumsum(0).tolist()
            first, last = (
                torch.cat([example[edge] + start for example, start in zip(examples, starts, strict=False)])
                for edge in ("first", "last")
            )
            features = torch.cat([example["features"] for example in sentences]).view(len(first), -1)
            lengths = [len(example["first"]) for example in sentences]
            states = self.words(pad_sequence(self.words.embed(units, first, last, features).split(lengths)))
            mask = (torch.arange(len(states)) < torch.tensor(lengths)[:, None]).to(states.device)
            losses += [head.loss(states.transpose(0, 1), mask, sentences) for head in self.word_heads]
        return torch.stack(losses).sum()

    def graphs(self) -> dict[str, Graph]:
        """`units`, `words`, and one graph for each head that needs a decision made from their outputs."""

        def run_units(*inputs: Tensor) -> list[Tensor]:
            states = self.encoder(*inputs)
            return [states, *(head(states) for head in self.unit_heads)]

        outputs = ["unitStates", *(head.name for head in self.unit_heads)]
        graphs = {"units": Graph(self, run_units, self.encoder.samples(), outputs)}
        if not (words := self.words):
            return graphs
        direct = [head for head in self.word_heads if not head.samples(1)]

        def run_words(*inputs: Tensor) -> list[Tensor]:
            states = words(words.embed(*inputs)[:, None])[:, 0]
            return [states, *(head(states) for head in direct)]

        samples = {
            "unitStates": torch.zeros(5, self.encoder.width),
            "first": torch.arange(3, dtype=torch.int32),
            "last": torch.arange(3, dtype=torch.int32),
            "features": torch.zeros(3, len(words.tables), dtype=torch.int32),
        }
        graphs["words"] = Graph(self, run_words, samples, ["wordStates", *(head.name for head in direct)])
        for head in self.word_heads:
            if head.samples(1):
                graphs[head.name] = head.graph({"wordStates": torch.zeros(3, words.width), **head.samples(3)})
        return graphs


def heads(specs: list[Spec], width: int) -> list[Head]:
    return [build_part("heads", spec, width) for spec in specs]


build = Stack
