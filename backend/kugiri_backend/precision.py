"""Which number formats a device is fast in."""

from functools import cache

import torch


@cache
def has_fast_bf16(device: str) -> bool:
    """PyTorch runs bf16 on any processor, but with no instructions for it, tens of times slower than float32."""
    if device == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return any(torch.cpu.get_capabilities().get(name) for name in ("avx512_bf16", "amx_bf16"))


def runs_in_bf16(precision: str | None) -> bool:
    """Whether a recipe's `precision` asks for bf16, and this machine has it."""
    return precision == "bf16" and has_fast_bf16("cuda" if torch.cuda.is_available() else "cpu")


def type_under_adapters(precision: str | None) -> torch.dtype:
    """Of the weights that adapters leave fixed. With no `precision`, a GPU saves half of its memory."""
    default = "bf16" if torch.cuda.is_available() else "float32"
    return torch.bfloat16 if runs_in_bf16(precision or default) else torch.float32
