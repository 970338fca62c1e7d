"""Picks an action at the end of a prompt, and a label after the action is added to it."""

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, pad
from torch.nn.utils.rnn import pad_sequence

from ..examples import Example
from ..heads import IGNORED
from ..protocol import Spec
from . import Graph
from .prompted import Prompted


class Choices(Prompted):
    def __init__(self, spec: Spec) -> None:
        super().__init__(spec, language_model=False)
        self.pool: int = spec["pool"]
        self.actions = nn.Linear(self.encoder.width, spec["actions"])
        self.labels = nn.Linear(self.encoder.width, spec["labels"])

    def forward(self, ids: Tensor, counts: Tensor, lengths: Tensor, branches: int = 2) -> list[Tensor]:
        """
        Rows of equal width lie end to end, and each position sums the next `counts` of the `ids`. A row is a prompt of
        its `lengths`, then `branches` that each continue it unseen by the others, then padding.
        """
        places = torch.arange(self.pool, device=ids.device)
        picks = ((counts.cumsum(0) - counts + 1)[:, None] + places) * (places < counts[:, None]).long()
        tokens = pad(self.embed(ids), (0, 0, 1, 0))
        sums = nn.functional.embedding(picks, tokens, padding_idx=0).sum(1)
        vectors = (sums / counts.clamp(min=1)[:, None].to(sums.dtype).sqrt()).view(lengths.shape[0], -1, sums.shape[1])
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
        samples = {"ids": torch.arange(-2, 12), "counts": torch.ones(14), "lengths": torch.tensor([5, 4])}
        graph = Graph(self, self, {name: each.int() for name, each in samples.items()}, ["actions", "reduce", "unary"])
        graph.batched = True
        return {"choices": graph}


build = Choices
