"""Layers made for training on a CPU and for small exports."""

from functools import cache

import torch
from torch import Tensor, nn


@cache
def _masks(rate: float, size: int, device: torch.device) -> Tensor:
    generator = torch.Generator().manual_seed(0)
    return ((torch.rand(size, generator=generator) >= rate) / (1 - rate)).to(device)


class Dropout(nn.Module):
    """Takes its mask from a random place in a pool: drawing a new one costs a CPU as much as a small layer."""

    def __init__(self, rate: float) -> None:
        super().__init__()
        self.rate = rate

    def forward(self, values: Tensor) -> Tensor:
        if not self.training or not self.rate:
            return values
        count = values.numel()
        pool = _masks(self.rate, 2 ** max(22, count.bit_length() + 1), values.device)
        start = int(torch.randint(len(pool) - count, ()))
        return values * pool[start : start + count].view(values.shape)


class Table(nn.Embedding):
    """Embeddings with sparse gradients, each dropped whole. They start at zero, so an unseen row says nothing."""

    def __init__(self, rows: int, width: int, dropout: float, bits: int, frozen: bool = False) -> None:
        super().__init__(rows, width, sparse=True, _weight=torch.zeros(rows, width))
        self.dropout, self.bits, self.frozen = dropout, bits, frozen

    def forward(self, ids: Tensor) -> Tensor:
        # A frozen table keeps `requires_grad`, because that marks the weights that are saved.
        rows = self.weight.detach()[ids] if self.frozen else super().forward(ids)
        if not self.training or not self.dropout:
            return rows
        return rows * (torch.rand(*ids.shape, 1, device=ids.device) >= self.dropout) / (1 - self.dropout)


class PackedTable(nn.Module):
    """A `Table` in 8 or 4 bits a value, with one byte a row for the logarithm of its scale."""

    codes: Tensor
    exponents: Tensor
    scales: Tensor
    values: Tensor

    def __init__(self, table: Table) -> None:
        super().__init__()
        weight, top = table.weight.detach(), 2**table.bits - 1
        steps = weight.abs().amax(1) * 2 / top
        scales = steps.max().clamp(min=1e-9) * 2 ** (torch.arange(-255, 1) / 12)
        exponents = torch.searchsorted(scales, steps).clamp(max=255)
        codes = (weight / scales[exponents, None] + top / 2).round().clamp(0, top)
        byte = torch.arange(256)
        values = byte[:, None]
        if table.bits == 4:
            codes, values = codes[:, 0::2] * 16 + codes[:, 1::2], torch.stack([byte // 16, byte % 16], 1)
        self.register_buffer("codes", codes.to(torch.uint8))
        self.register_buffer("exponents", exponents.to(torch.uint8))
        self.register_buffer("scales", scales[:, None])
        self.register_buffer("values", values - top / 2)

    def forward(self, ids: Tensor) -> Tensor:
        rows = self.values[self.codes[ids].long()].flatten(ids.dim())
        return rows * self.scales[self.exponents[ids].long()]
