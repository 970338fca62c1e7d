"""Embeddings of units and their n-grams, then residual dilated convolutions."""

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, pad

from ..examples import Example
from ..layers import Dropout, Table
from ..protocol import Spec
from . import Encoder


class Builtin(Encoder):
    def __init__(self, spec: Spec) -> None:
        super().__init__()
        self.width, self.dilations = spec["width"], spec["dilations"]
        self.tables = nn.ModuleList(Table(**table) for table in spec["tables"])
        self.columns: list[int] = spec["columns"]
        for table in self.tables[: spec["denseTables"]]:
            nn.init.normal_(table.get_parameter("weight")[1:], std=0.3)
        self.project = nn.Linear(sum(spec["tables"][index]["width"] for index in self.columns), self.width)
        self.norms = nn.ModuleList(nn.LayerNorm(self.width) for _ in self.dilations)
        # As matrix products, convolutions train faster on a CPU and ONNX Runtime has quick int8 kernels for them.
        self.layers = nn.ModuleList(nn.Linear(3 * self.width, self.width) for _ in self.dilations)
        self.norm = nn.LayerNorm(self.width)
        self.dropout = Dropout(spec["dropout"])

    def forward(self, ids: Tensor, owners: Tensor | None = None) -> Tensor:
        """`ids` is [units, columns]. Units with different `owners` do not see each other."""
        states = self.project(torch.cat([self.tables[table](ids[:, at]) for at, table in enumerate(self.columns)], 1))
        for step, norm, layer in zip(self.dilations, self.norms, self.layers, strict=True):
            centre = norm(states)
            padded = pad(centre, (0, 0, step, step))
            left, right = padded[: -2 * step], padded[2 * step :]
            if owners is not None:
                neighbours = pad(owners, (step, step))
                left = left * (neighbours[: -2 * step] == owners)[:, None].float()
                right = right * (neighbours[2 * step :] == owners)[:, None].float()
            states = states + self.dropout(gelu(layer(torch.cat([left, centre, right], 1))))
        return self.norm(states)

    def encode(self, examples: list[Example]) -> tuple[Tensor, list[int]]:
        ids = torch.cat([example["ids"] for example in examples]).view(-1, len(self.columns))
        counts = [len(example["ids"]) // len(self.columns) for example in examples]
        return self(ids, torch.repeat_interleave(torch.tensor(counts)).to(ids.device)), counts

    def samples(self) -> dict[str, Tensor]:
        return {"ids": torch.zeros(5, len(self.columns), dtype=torch.int32)}


build = Builtin
