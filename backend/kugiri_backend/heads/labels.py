"""One label for each position."""

from torch import Tensor, nn

from ..examples import Example
from ..protocol import Spec
from . import Head


class Labels(Head):
    """Linear. With a `rank`, it is the product of two thin matrices, which is cheaper when labels are many."""

    def __init__(self, spec: Spec, width: int) -> None:
        super().__init__(spec)
        self.narrow = nn.Linear(width, spec["rank"], bias=False) if "rank" in spec else nn.Identity()
        self.score = nn.Linear(spec.get("rank", width), spec["labels"])
        self.loss_weight: float = spec.get("lossWeight", 1)

    def forward(self, states: Tensor) -> Tensor:
        return self.score(self.narrow(states))

    def loss(self, states: Tensor, mask: Tensor, examples: list[Example]) -> Tensor:
        return self.loss_weight * self.label_loss(self(states[0] if len(states) == 1 else states[mask]), examples)


build = Labels
