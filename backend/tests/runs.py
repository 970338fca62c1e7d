"""Run folders of tiny random transformers, as src/train writes them."""

import json
from pathlib import Path

import numpy as np
import torch
from kugiri_backend.protocol import Spec
from transformers import AutoConfig, AutoModelForCausalLM

CONFIG = {
    "model_type": "llama",
    "vocab_size": 32,
    "hidden_size": 64,
    "intermediate_size": 64,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "initializer_range": 0.1,
}
PLAN = {"steps": 12, "checks": 2, "batch": 100, "seed": 1, "rate": 0.02, "warmup": 0.1, "weightDecay": 0, "clip": 1}


def save_backbone(folder: Path) -> Path:
    torch.manual_seed(0)
    AutoModelForCausalLM.from_config(AutoConfig.for_model(**CONFIG)).save_pretrained(folder)
    return folder


def write_run(folder: Path, backbone: Path, bits: int | None = None, **plan: object) -> Path:
    """Adapters for seq2seq, which learn to repeat a prompt."""
    lora: Spec = {"rank": 4, "alpha": 8, "dropout": 0} | ({"bits": bits} if bits else {})
    config = json.loads((backbone / "config.json").read_text())
    encoder = {"kind": "transformer", "config": config, "causal": True, "rows": 32, "added": [], "lora": lora}
    files = {
        "network": {"kind": "generation", "encoder": encoder, "markers": [[3]]},
        "origin": {"source": str(backbone), "remote": False},
        "run": {"plan": PLAN | plan},
    }
    for corpus in ("train", "dev"):
        (folder / corpus).mkdir(parents=True)
        np.full((4, 2), 6, np.int32).tofile(folder / corpus / "sizes")
        for field in ("prompt", "answer"):
            np.full(4, 3, np.int32).tofile(folder / corpus / f"{field}.counts")
            np.arange(4, 16, dtype=np.int32).tofile(folder / corpus / f"{field}.values")
    for name, content in files.items():
        (folder / f"{name}.json").write_text(json.dumps(content))
    return folder
