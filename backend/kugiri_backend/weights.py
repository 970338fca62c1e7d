"""A folder with `network.json` and `weights.safetensors`: a run folder, or a component of a model."""

import json
from pathlib import Path
from shutil import copymode
from typing import NamedTuple

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from .files import write_whole
from .networks import Network, build_part
from .protocol import Spec

WEIGHTS = "weights.safetensors"


class Summary(NamedTuple):
    """What the header of a weights file says of the whole network, so that it is known before that is built."""

    size: int = 0
    four_bits: bool = False
    precision: str | None = None


def summarise(network: Network, plan: Spec) -> Summary:
    weights = list(network.parameters())
    four_bits = any(hasattr(each, "quant_state") for each in weights)
    return Summary(sum(each.numel() for each in weights), four_bits, plan.get("precision"))


def saved_summary(folder: Path) -> Summary:
    with safe_open(folder / WEIGHTS, "pt") as file:
        return Summary(**json.loads((file.metadata() or {}).get("summary", "{}")))


def read_origin(folder: Path) -> Spec | None:
    """The source "." is a copy of the backbone in the folder itself."""
    if not (folder / "origin.json").exists():
        return None
    origin = json.loads((folder / "origin.json").read_text("utf-8"))
    return origin | {"source": str(folder)} if origin["source"] == "." else origin


def build_network(folder: Path, trusted: bool, precision: str | None = "float32") -> Network:
    """A transformer starts from the pretrained weights that `origin.json` names, if the folder has one."""
    loading = {"origin": read_origin(folder), "trusted": trusted, "precision": precision}

    def complete(spec: Spec) -> Spec:
        return spec | loading if spec.get("kind") == "transformer" else spec

    return build_part("networks", json.loads((folder / "network.json").read_text("utf-8"), object_hook=complete))


def trained_weights(network: Network) -> dict[str, torch.Tensor]:
    return {name: value for name, value in network.named_parameters() if value.requires_grad}


def frozen_weights(network: Network, plan: Spec) -> dict[str, torch.Tensor]:
    """The weights that a run does not train, and that its model holds all the same."""
    prefix = "encoder." if plan.get("freezeEncoder") else "encoder.transformer."
    weights = network.named_parameters()
    return {name: each for name, each in weights if name.startswith(prefix) and not name.startswith("encoder.base.")}


def save_weights(weights: dict[str, torch.Tensor], summary: Summary, folder: Path) -> None:
    tensors = {name: each.contiguous() for name, each in weights.items()}
    write_whole(folder / WEIGHTS, lambda path: save_file(tensors, path, {"summary": json.dumps(summary._asdict())}))
    # safetensors makes files that only their owner can read.
    copymode(folder / "network.json", folder / WEIGHTS)


def load_network(folder: Path, trusted: bool, precision: str | None = "float32") -> Network:
    network = build_network(folder, trusted, precision)
    network.load_state_dict(load_file(folder / WEIGHTS), strict=False)
    return network.eval()
