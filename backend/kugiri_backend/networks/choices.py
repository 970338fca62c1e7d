"""Picks an action at the end of a prompt, and a label after the action is added to it."""

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from ..examples import Example
from ..heads import IGNORED
from ..protocol import Spec
from . import Graph
from .prompted import Prompted, prompts_graph


class Choices(Prompted):
    def __init__(self, spec: Spec) -> None:
        super().__init__(spec, language_model=False)
        self.pool: int = spec["pool"]
        self.actions = nn.Linear(self.encoder.width, spec["actions"])
        self.labels = nn.Linear(self.encoder.width, spec["labels"])

    def forward(self, ids: Tensor, counts: Tensor, lengths: Tensor, branches: int = 2) -> list[Tensor]:
        """A row is a prompt of its `lengths`, then `branches` that each continue it unseen by the others."""
        vectors = self.pooled(ids, counts, lengths.shape[0], self.pool)
        order = torch.arange(vectors.shape[1], device=ids.device)
        positions = torch.minimum(order[None], lengths[:, None])
        visible = (positions[:, None] < positions[:, :, None]) | (order[:, None] == order[None])
        states = self.encoder.read(vectors, positions, visible).flatten(0, 1)
        ends = torch.arange(lengths.shape[0], device=ids.device) * vectors.shape[1] + lengths
        return [self.actions(states[ends - 1]), *(self.labels(states[ends + branch]) for branch in range(branches))]

    def loss(self, examples: list[Example]) -> Tensor:
        ids, action, label = (torch.cat([example[name] for example in examples]) for name in ("ids", "action", "label"))
        counts = pad_sequence([example["counts"] for example in examples], batch_first=True).flatten()
        lengths = torch.tensor([len(example["counts"]) - 1 for example in examples], device=ids.device)
        actions, labels = self(ids, counts, lengths, branches=1)
        label_loss = cross_entropy(labels.float(), label, ignore_index=IGNORED, reduction="sum")
        return cross_entropy(actions.float(), action) + label_loss / len(examples)

    def graphs(self) -> dict[str, Graph]:
        return {"choices": prompts_graph(self, self, ["actions", "reduce", "unary"])}


build = Choices
