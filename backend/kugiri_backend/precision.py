"""Which number formats a device is fast in."""

from functools import cache

import torch


@cache
def has_fast_bf16(device: str) -> bool:
    """PyTorch runs bf16 on any processor, but with no instructions for it, tens of times slower than float32."""
    if device == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return any(torch.cpu.get_capabilities().get(name) for name in ("avx512_bf16", "amx_bf16"))
