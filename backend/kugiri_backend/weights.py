"""A folder with `network.json` and `weights.safetensors`: a run folder, or a component of a model."""

import json
from collections.abc import Callable
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

from .networks import Network, build_part

WEIGHTS = "weights.safetensors"


def write_whole(path: Path, write: Callable[[Path], object]) -> None:
    """A kill leaves the old file or the new one."""
    partial = path.with_name(path.name + ".partial")
    write(partial)
    partial.replace(path)


def build_network(folder: Path) -> Network:
    return build_part("networks", json.loads((folder / "network.json").read_text("utf-8")))


def trained_weights(network: Network) -> dict[str, torch.Tensor]:
    return {name: value.detach().cpu() for name, value in network.named_parameters() if value.requires_grad}


def save_weights(network: Network, folder: Path) -> None:
    write_whole(folder / WEIGHTS, lambda path: save_file(trained_weights(network), path))


def load_network(folder: Path) -> Network:
    network = build_network(folder)
    network.load_state_dict(load_file(folder / WEIGHTS), strict=False)
    return network.eval()


def start_from(network: Network, path: Path) -> None:
    """Copies the weights that fit. A table that has grown keeps its rows."""
    targets = dict(network.named_parameters())
    with torch.no_grad():
        for name, value in load_file(path).items():
            target = targets.get(name)
            if target is None or target.shape[1:] != value.shape[1:]:
                continue
            if len(target) == len(value) or (len(target) > len(value) and ".tables." in name):
                target[: len(value)] = value
