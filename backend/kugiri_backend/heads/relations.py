"""The label of the arc from each word's chosen head."""

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu
from torch.nn.utils.rnn import pad_sequence

from ..examples import Example
from ..layers import Dropout, pick
from ..protocol import Spec
from . import Head
from .arcs import DISTANCES, Distances


class Relations(Head):
    def __init__(self, spec: Spec, width: int) -> None:
        super().__init__(spec)
        self.arcs: str = spec["arcs"]
        self.dependent, self.head = nn.Linear(width, spec["hidden"]), nn.Linear(width, spec["hidden"], bias=False)
        self.distance = nn.Parameter(torch.zeros(DISTANCES, spec["hidden"]))
        self.score = nn.Linear(spec["hidden"], spec["labels"])
        self.distances, self.dropout = Distances(), Dropout(spec["dropout"])

    def forward(self, states: Tensor, heads: Tensor) -> Tensor:
        chosen = pick(self.head(states), (heads - 1).clamp(min=0)) * (heads > 0)[..., None].float()
        buckets = self.distances(torch.arange(heads.shape[-1], device=heads.device) + 1, heads)
        return self.score(self.dropout(gelu(self.dependent(states) + chosen + self.distance[buckets])))

    def samples(self, positions: int) -> dict[str, Tensor]:
        return {"heads": torch.arange(positions, dtype=torch.int32)}

    def loss(self, states: Tensor, mask: Tensor, examples: list[Example]) -> Tensor:
        heads = pad_sequence([example[self.arcs] for example in examples], batch_first=True).clamp(min=0)
        return self.label_loss(self(states, heads)[mask], examples)


build = Relations
