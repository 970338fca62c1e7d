"""Biaffine scores for spans of words, trained as a CRF over every way to nest them."""

import torch
from torch import Tensor, nn
from torch.nn.functional import leaky_relu, softplus

from ..examples import Example
from ..layers import Dropout, Product
from ..protocol import Spec
from . import Head
from .arcs import DISTANCES, Distances


def log_partition(scores: Tensor, lengths: Tensor) -> Tensor:
    """For each sentence, sums over all sets of uncrossed spans that are longer than a word and shorter than it."""
    forest = child = scores.new_zeros(scores.shape[:2])
    heads = tails = scores.new_zeros(*scores.shape[:2], 0)
    totals = [forest[:, 0]]
    # A span is any forest over its first words, then one last child. Both grow a width at a time, for every start.
    for gap in range(1, scores.shape[1]):
        heads = torch.cat([heads[:, :-1], forest[:, :-1, None]], 2)
        tails = torch.cat([child[:, 1:, None], tails[:, 1:]], 2)
        within, own = (heads + tails).logsumexp(2), scores.diagonal(gap, 1, 2)
        forest, child = within + softplus(own), within + own
        totals.append(within[:, 0])
    return torch.stack(totals, 1).gather(1, lengths[:, None] - 1)[:, 0]


class Spans(Head):
    """Its field holds the first and last word of each span."""

    def __init__(self, spec: Spec, width: int) -> None:
        super().__init__(spec)
        self.first, self.last = nn.Linear(width, spec["hidden"]), nn.Linear(width, spec["hidden"])
        self.bilinear = nn.Linear(spec["hidden"], spec["hidden"], bias=False)
        nn.init.zeros_(self.bilinear.weight)
        self.ahead, self.behind = nn.Linear(spec["hidden"], DISTANCES), nn.Linear(spec["hidden"], DISTANCES)
        self.product, self.distances, self.dropout = Product(), Distances(), Dropout(spec["dropout"])

    def forward(self, states: Tensor) -> Tensor:
        """[sentences, first, last]; only the upper triangle means anything."""
        first, last = (self.dropout(leaky_relu(side(states), 0.1)) for side in (self.first, self.last))
        scores = self.product(self.bilinear(first), last.transpose(1, 2))
        ids = torch.arange(states.shape[-2], device=states.device) + 1
        buckets = self.distances(ids[:, None], ids[None]).expand_as(scores)
        return scores + self.ahead(first).gather(-1, buckets) + self.behind(last).gather(-1, buckets).transpose(1, 2)

    def axes(self, rows: str) -> list[str]:
        return [rows, rows]

    def loss(self, states: Tensor, mask: Tensor, examples: list[Example]) -> Tensor:
        scores, lengths = self(states).float(), mask.sum(1)
        sentence, first, last = gold_spans(examples, self.name)
        inner = (first < last) & (last - first + 1 < lengths[sentence])
        gold = (scores[sentence, first, last] * inner).sum()
        return (log_partition(scores, lengths).sum() - gold) / lengths.sum()


def gold_spans(examples: list[Example], field: str) -> tuple[Tensor, Tensor, Tensor]:
    spans = torch.cat([example[field] for example in examples]).view(-1, 2)
    counts = torch.tensor([len(example[field]) // 2 for example in examples], device=spans.device)
    return torch.repeat_interleave(counts), spans[:, 0], spans[:, 1]


build = Spans
