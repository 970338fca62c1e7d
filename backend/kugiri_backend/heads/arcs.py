"""Biaffine scores for each word's head (Dozat and Manning, 2017), with a term for the distance to it."""

import torch
from torch import Tensor, nn
from torch.nn.functional import leaky_relu, pad

from ..examples import Example
from ..layers import Dropout, Product
from ..protocol import Spec
from . import Head

FARTHEST = 32
DISTANCES = 20


class Distances(nn.Module):
    """Sorts signed distances into buckets that widen with them. Bucket 0 is for an arc from the root."""

    buckets: Tensor

    def __init__(self) -> None:
        super().__init__()
        offsets = torch.arange(-FARTHEST, FARTHEST + 1)
        sizes = torch.bucketize(offsets.abs(), torch.tensor([0, 1, 2, 3, 4, 6, 9, 14, 24]))
        self.register_buffer("buckets", sizes * offsets.sign() + DISTANCES // 2, persistent=False)

    def forward(self, dependents: Tensor, heads: Tensor) -> Tensor:
        return self.buckets[(heads - dependents).clamp(-FARTHEST, FARTHEST) + FARTHEST] * (heads > 0).long()


class Arcs(Head):
    def __init__(self, spec: Spec, width: int) -> None:
        super().__init__(spec)
        self.dependent, self.head = nn.Linear(width, spec["hidden"]), nn.Linear(width, spec["hidden"])
        self.bilinear = nn.Linear(spec["hidden"], spec["hidden"])
        nn.init.zeros_(self.bilinear.weight)
        self.root, self.distance = nn.Linear(spec["hidden"], 1), nn.Linear(spec["hidden"], DISTANCES)
        self.product, self.distances, self.dropout = Product(), Distances(), Dropout(spec["dropout"])

    def forward(self, states: Tensor) -> Tensor:
        """[sentences, dependents, 1 + heads], the root first."""
        dependents, heads = (self.dropout(leaky_relu(side(states), 0.1)) for side in (self.dependent, self.head))
        scores = torch.cat([self.root(dependents), self.product(self.bilinear(dependents), heads.transpose(1, 2))], -1)
        ids = torch.arange(states.shape[-2] + 1, device=states.device)
        buckets = self.distances(ids[1:, None], ids[None])
        return scores + self.distance(dependents).gather(-1, buckets.expand_as(scores))

    def axes(self, rows: str) -> list[str]:
        return [rows, f"{rows}+1"]

    def loss(self, states: Tensor, mask: Tensor, examples: list[Example]) -> Tensor:
        scores = self(states).masked_fill(~pad(mask, (1, 0), value=True)[:, None], -1e4)
        return self.label_loss(scores[mask], examples)


build = Arcs
