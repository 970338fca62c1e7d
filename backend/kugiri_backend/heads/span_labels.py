"""The label of each chosen span of words."""

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu

from ..examples import Example
from ..layers import Dropout, pick
from ..protocol import Spec
from . import Head
from .arcs import DISTANCES, Distances
from .spans import gold_spans


class SpanLabels(Head):
    def __init__(self, spec: Spec, width: int) -> None:
        super().__init__(spec)
        self.spans: str = spec["spans"]
        self.first, self.last = nn.Linear(width, spec["hidden"]), nn.Linear(width, spec["hidden"], bias=False)
        self.length = nn.Parameter(torch.zeros(DISTANCES, spec["hidden"]))
        nn.init.normal_(self.length, std=0.3)
        self.score = nn.Linear(spec["hidden"], spec["labels"])
        self.distances, self.dropout = Distances(), Dropout(spec["dropout"])

    def forward(self, states: Tensor, first: Tensor, last: Tensor) -> Tensor:
        edges = pick(self.first(states), first) + pick(self.last(states), last)
        return self.score(self.dropout(gelu(edges + self.length[self.distances(first + 1, last + 1)])))

    def samples(self, positions: int) -> dict[str, Tensor]:
        return {edge: torch.arange(positions, dtype=torch.int32) for edge in ("first", "last")}

    def loss(self, states: Tensor, mask: Tensor, examples: list[Example]) -> Tensor:
        sentence, first, last = gold_spans(examples, self.spans)
        offsets = sentence[None] * states.shape[1]
        return self.label_loss(self(states.flatten(0, 1)[None], first + offsets, last + offsets)[0], examples)


build = SpanLabels
