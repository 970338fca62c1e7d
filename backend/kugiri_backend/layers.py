"""Layers made for training on a CPU and for small exports."""

from functools import cache

import torch
from torch import Tensor, nn
from torch.nn.functional import pad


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


class Convolution(nn.Linear):
    """Over each row and those `step` away. As a matrix product it trains faster on a CPU, and runs well in 8 bits."""

    def __init__(self, width: int, step: int) -> None:
        super().__init__(3 * width, width)
        self.step = step

    def forward(self, values: Tensor, owners: Tensor) -> Tensor:  # type: ignore[override]
        """Rows with different `owners` do not see each other."""
        padded, neighbours = pad(values, (0, 0, self.step, self.step)), pad(owners, (self.step, self.step))
        left, right = (
            padded[side] * (neighbours[side] == owners)[:, None].float()
            for side in (slice(-2 * self.step), slice(2 * self.step, None))
        )
        return super().forward(torch.cat([left, values, right], 1))


class BiLSTM(nn.LSTM):
    def __init__(self, width: int, hidden: int) -> None:
        super().__init__(width, hidden, bidirectional=True)

    def forward(self, values: Tensor, _lengths: Tensor) -> Tensor:  # type: ignore[override]
        """[steps, sentences, features]. Training batches are of like length, so only the 8-bit twin skips padding."""
        return super().forward(values.float())[0]


class Product(nn.Module):
    """A matrix product, as a layer so that an export can quantise it."""

    def forward(self, left: Tensor, right: Tensor) -> Tensor:
        return left @ right


class Handover(nn.Identity):
    """Marks states that one graph gives and another takes. Between 8-bit graphs they travel as bytes."""


def pick(states: Tensor, places: Tensor) -> Tensor:
    """From [sentences, positions, width] states, the rows at each sentence's `places`."""
    starts = torch.arange(states.shape[0], device=states.device) * states.shape[1]
    return states.flatten(0, 1)[places + starts[:, None]]


class Table(nn.Embedding):
    """Embeddings with sparse gradients, each dropped whole. With no `spread` they start at zero and say nothing."""

    def __init__(
        self, rows: int, width: int, dropout: float, bits: int, frozen: bool = False, spread: float = 0
    ) -> None:
        start = spread * torch.randn(rows, width) if spread else torch.zeros(rows, width)
        super().__init__(rows, width, sparse=True, _weight=start)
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
    halves: Tensor

    def __init__(self, table: Table) -> None:
        super().__init__()
        weight, top = table.weight.detach(), 2**table.bits - 1
        steps = weight.abs().amax(1) * 2 / top
        scales = steps.max().clamp(min=1e-9) * 2 ** (torch.arange(-255, 1) / 12)
        # The margin lets a table that was packed before keep its codes.
        exponents = torch.searchsorted(scales, 0.999 * steps).clamp(max=255)
        codes = (weight / scales[exponents, None] + top / 2).round().clamp(0, top)
        byte = torch.arange(256)
        self.bits = table.bits
        if table.bits == 4:
            codes = codes[:, 0::2] * 16 + codes[:, 1::2]
        self.register_buffer("codes", codes.to(torch.uint8))
        self.register_buffer("exponents", exponents.to(torch.uint8))
        self.register_buffer("scales", scales[:, None])
        self.register_buffer("halves", torch.stack([byte // 16, byte % 16], 1) - 7.5)

    def forward(self, ids: Tensor) -> Tensor:
        codes = self.codes[ids]
        rows = self.halves[codes.long()].flatten(ids.dim()) if self.bits == 4 else codes.float() - 127.5
        return rows * self.scales[self.exponents[ids].long()]
