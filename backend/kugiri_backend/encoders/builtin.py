"""Embeddings of units and their n-grams, then residual dilated convolutions."""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu

from ..examples import Example
from ..layers import Convolution, Dropout, Table
from ..networks import Graph, PaddedGraph
from ..protocol import Spec
from . import Encoder


class Builtin(Encoder):
    def __init__(self, spec: Spec) -> None:
        super().__init__()
        self.width = spec["width"]
        self.tables = nn.ModuleList(Table(**table) for table in spec["tables"])
        self.columns: list[int] = spec["columns"]
        for table in self.tables[: spec["denseTables"]]:
            nn.init.normal_(table.get_parameter("weight")[1:], std=0.3)
        self.project = nn.Linear(sum(spec["tables"][index]["width"] for index in self.columns), self.width)
        self.norms = nn.ModuleList(nn.LayerNorm(self.width) for _ in spec["dilations"])
        self.layers = nn.ModuleList(Convolution(self.width, step) for step in spec["dilations"])
        self.norm = nn.LayerNorm(self.width)
        self.dropout = Dropout(spec["dropout"])

    def forward(self, ids: Tensor, owners: Tensor) -> Tensor:
        """`ids` is [units, columns]. Units with different `owners` do not see each other."""
        states = self.project(torch.cat([self.tables[table](ids[:, at]) for at, table in enumerate(self.columns)], 1))
        for norm, layer in zip(self.norms, self.layers, strict=True):
            states = states + self.dropout(gelu(layer(norm(states), owners)))
        return self.norm(states)

    def encode(self, examples: list[Example]) -> tuple[Tensor, list[int]]:
        ids = torch.cat([example["ids"] for example in examples]).view(-1, len(self.columns))
        counts = [len(example["ids"]) // len(self.columns) for example in examples]
        return self(ids, torch.repeat_interleave(torch.tensor(counts)).to(ids.device)), counts

    def samples(self) -> dict[str, Tensor]:
        return {"ids": torch.zeros(5, len(self.columns), dtype=torch.int32)}

    def graph(self, network: nn.Module, score: Callable[[Tensor], list[Tensor]], outputs: list[str]) -> Graph:
        def run(ids: Tensor) -> list[Tensor]:
            owners = torch.where(ids[..., 0] < 0, -1, torch.arange(ids.shape[0], device=ids.device)[:, None])
            states = self(ids.view(-1, len(self.columns)), owners.view(-1))
            return score(states.view(ids.shape[0], -1, self.width))

        return PaddedGraph(network, run, self.samples(), {name: ["ids"] for name in outputs})


build = Builtin
