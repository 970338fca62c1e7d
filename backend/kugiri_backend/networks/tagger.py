"""A BiLSTM that tags each unit, from an encoder's states, embeddings of its own and fixed vectors."""

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from ..encoders import Encoder
from ..examples import Example
from ..layers import BiLSTM, Dropout, Handover, Table
from ..protocol import Spec
from . import Graph, Network, PaddedGraph, build_part

# A vector's values arrive as the levels 0 to 15.
MIDDLE_LEVEL, LEVEL_STEP = 7.5, 0.2


class Tagger(Network):
    def __init__(self, spec: Spec) -> None:
        super().__init__()
        self.encoder: Encoder = build_part("encoders", spec["encoder"])
        self.columns: list[int] = spec["columns"]
        self.vector_width: int = spec["vectorWidth"]
        self.tables = nn.ModuleList(Table(**table) for table in spec["tables"])
        embedded = sum(spec["tables"][table]["width"] for table in self.columns)
        self.project = nn.Linear(self.encoder.width + embedded + self.vector_width, spec["width"])
        self.norm = nn.LayerNorm(spec["width"])
        self.context = BiLSTM(spec["width"], spec["hidden"])
        self.emit = nn.Linear(2 * spec["hidden"], spec["tags"])
        self.dropout = Dropout(spec["dropout"])
        self.handovers = nn.ModuleDict({"unitStates": Handover()})

    def embed(self, states: Tensor, features: Tensor, vectors: Tensor) -> Tensor:
        parts = [states, *(self.tables[table](features[..., column]) for column, table in enumerate(self.columns))]
        if self.vector_width:
            parts.append((vectors.float() - MIDDLE_LEVEL) * LEVEL_STEP)
        return self.norm(self.project(self.dropout(torch.cat(parts, -1))))

    def loss(self, examples: list[Example]) -> Tensor:
        """A unit may have several right tags, and their probabilities add up. `allowed` lists them as flat indices."""
        states, counts = self.encoder.encode(examples)
        features, vectors = (torch.cat([each[name] for each in examples]) for name in ("features", "vectors"))
        units = self.embed(
            self.handovers["unitStates"](states),
            features.view(len(states), len(self.columns)),
            vectors.view(len(states), self.vector_width),
        )
        padded = pad_sequence(list(units.split(counts)))
        lengths = torch.tensor(counts, device=units.device)
        present = torch.arange(len(padded), device=units.device) < lengths[:, None]
        context = self.context(self.dropout(padded), lengths).transpose(0, 1)[present]
        scores = self.emit(self.dropout(context)).float()

        starts = (lengths.cumsum(0) - lengths) * scores.shape[1]
        allowed = torch.zeros(scores.numel(), dtype=torch.bool, device=units.device)
        allowed[torch.cat([each["allowed"] + start for each, start in zip(examples, starts, strict=True)])] = True
        right = scores.softmax(1) * allowed.view_as(scores)
        return -(right.sum(1) + torch.finfo(right.dtype).tiny).log().mean()

    def graphs(self) -> dict[str, Graph]:
        def run(states: Tensor, features: Tensor, *vectors: Tensor) -> list[Tensor]:
            units = self.embed(states, features, vectors[0] if vectors else features)
            lengths = (features[..., 0] >= 0).long().sum(1)
            return [self.emit(self.context(units.transpose(0, 1), lengths).transpose(0, 1))]

        samples = {
            "unitStates": torch.zeros(5, self.encoder.width),
            "features": torch.zeros(5, len(self.columns), dtype=torch.int32),
        }
        if self.vector_width:
            samples["vectors"] = torch.zeros(5, self.vector_width, dtype=torch.int32)
        return {
            **self.encoder.input_graphs(),
            "units": self.encoder.graph(self, lambda states: [states], ["unitStates"]),
            "tags": PaddedGraph(self, run, samples, {"tags": ["features"]}),
        }


build = Tagger
