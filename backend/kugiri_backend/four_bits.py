"""Loading a transformer's linear layers in 4 bits, for QLoRA."""

import sys
from importlib import import_module
from importlib.util import find_spec
from types import SimpleNamespace
from unittest.mock import patch

import torch
from torch import nn
from transformers import BitsAndBytesConfig

from .protocol import Fault, Spec

# What a checkpoint may say of how it was stored.
STORED = ("bnb_4bit_quant_type", "bnb_4bit_use_double_quant", "bnb_4bit_quant_storage", "llm_int8_skip_modules")


def import_without_download() -> None:
    """On a processor with bf16, bitsandbytes fetches native code from the Hub as it is imported. It works without."""
    if find_spec("bitsandbytes"):
        with patch("kernels.get_kernel", return_value=SimpleNamespace(gemm_4bit_forward=None)):
            import_module("bitsandbytes")


def loading_options(options: Spec, stored: Spec | None) -> Spec:
    """More `options` for `from_pretrained`. `stored` is the `quantization_config` of a checkpoint in 4 bits."""
    if not find_spec("bitsandbytes"):
        python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
        raise Fault("qlora-unavailable", f"QLoRA needs one more package. Run: {python} -m pip install bitsandbytes")
    layout = {key: stored[key] for key in STORED if key in stored} if stored else {"bnb_4bit_quant_type": "nf4"}
    config = BitsAndBytesConfig(load_in_4bit=True, bnb_4bit_compute_dtype=options["dtype"], **layout)
    placed = {"device_map": {"": torch.cuda.current_device() if torch.cuda.is_available() else "cpu"}}
    if not stored:
        return placed | {"quantization_config": config}
    if "config" in options:
        options["config"].quantization_config = config.to_dict()
    return placed


def keep_trainable(model: nn.Module) -> None:
    """On a processor with bf16, a layer's first run in a dev check would repack it in a form that has no gradient."""
    for module in model.modules():
        if hasattr(module, "support_avx512bf16_for_cpu"):
            module.support_avx512bf16_for_cpu = False  # type: ignore[assignment]
