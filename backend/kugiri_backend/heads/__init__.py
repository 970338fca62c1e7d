"""A head scores the units or words of a sentence. Its targets are the examples' field of the same name."""

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy

from ..examples import Example
from ..protocol import Spec

IGNORED = -1


class Head(nn.Module):
    """`forward` takes [sentences, positions, width] states, then the inputs that `samples` names."""

    def __init__(self, spec: Spec) -> None:
        super().__init__()
        self.name: str = spec["name"]

    def loss(self, states: Tensor, mask: Tensor, examples: list[Example]) -> Tensor:
        """`states` is [sentences, positions, width]; `mask` is false on padding."""
        raise NotImplementedError

    def samples(self, positions: int) -> dict[str, Tensor]:
        return {}

    def axes(self, rows: str) -> list[str]:
        """The `axes` of its scores in a `PaddedGraph`, if they have a row for each entry of the input `rows`."""
        return [rows]

    def label_loss(self, scores: Tensor, examples: list[Example]) -> Tensor:
        """Mean cross-entropy of [positions, labels] scores; zero when every target is ignored."""
        targets = torch.cat([example[self.name] for example in examples])
        total = cross_entropy(scores.float(), targets, ignore_index=IGNORED, reduction="sum")
        return total / (targets != IGNORED).sum().clamp(min=1)
