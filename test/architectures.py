"""Trains and exports each prepared run folder that is named, and prints how far apart equal things come out."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

import onnxruntime
import torch
from kugiri_backend import export
from kugiri_backend.examples import Examples
from kugiri_backend.networks import Graph
from kugiri_backend.protocol import emit
from kugiri_backend.trainer import Trainer
from kugiri_backend.weights import build_network, load_network
from torch import Tensor
from transformers import AutoModel


def gap(first: Tensor, second: Tensor) -> float:
    assert first.shape == second.shape
    return (first - second).abs().max().item()


def runner(path: Path) -> Callable[..., Tensor]:
    """Gives the graph's outputs side by side."""
    session = onnxruntime.InferenceSession(path, SESSION)

    def run(*inputs: Tensor) -> Tensor:
        arrays = [(each if each.is_floating_point() else each.int()).numpy() for each in inputs]
        feeds = {port.name: each for port, each in zip(session.get_inputs(), arrays, strict=True)}
        return torch.cat([torch.from_numpy(each) for each in session.run(None, feeds)], -1)

    return run


def against_onnx(graph: Graph, path: Path, *inputs: Tensor) -> float:
    return gap(torch.cat(graph(*inputs), -1), runner(path)(*inputs))


def joined_against_alone(path: Path) -> float:
    """Sentences of other tokens share each call to the `read` graph."""
    run, gaps = runner(path), []
    for length in (2, 3, 7, 18):
        tokens, order = torch.randint(5, 100, (5, length)), torch.arange(length).expand(5, -1)
        inputs = tokens, order, torch.stack([order, order, 0 * order, order % 3], -1)
        alone = [run(*(each[index : index + 1] for each in inputs)) for index in range(5)]
        gaps.append(gap(run(*inputs), torch.cat(alone)))
    return max(gaps)


@torch.no_grad()
def compare(folder: Path) -> dict[str, float]:
    network, untrained = load_network(folder, False), build_network(folder, False).eval()
    graphs, examples = network.graphs(), Examples(folder / "train")
    example = max((examples[index] for index in range(len(examples.costs))), key=lambda each: len(each["places"]))
    tokens, owners, places, picks = (
        example["tokens"],
        example["owners"],
        example["places"].view(-1, 4),
        example["cellPlaces"],
    )
    states = graphs["read"](tokens, owners, places)[0]
    call = tokens[None], owners[None], places[None]
    export.write(graphs["read"], folder / "int8.onnx", quantise=True)
    gaps = {
        "learned": gap(states, untrained.graphs()["read"](tokens, owners, places)[0]),
        "read": gap(states, runner(folder / "read.onnx")(*call)[0]),
        "places": gap(states, graphs["read"](tokens, owners, places * torch.tensor([1, 1, 1, 0]))[0]),
        "int8": ((states - runner(folder / "int8.onnx")(*call)[0]).norm() / states.norm()).item(),
        "joined": joined_against_alone(folder / "read.onnx"),
        "joinedInt8": joined_against_alone(folder / "int8.onnx"),
        "units": against_onnx(graphs["units"], folder / "units.onnx", states, picks),
        "cells": against_onnx(graphs["cells"], folder / "cells.onnx", states, picks),
    }
    # Hugging Face's own way to call the model, with its own masks and positions.
    source = json.loads((folder / "origin.json").read_text())["source"]
    plain = AutoModel.from_pretrained(source, attn_implementation="eager").eval()
    ids = torch.arange(5, 25)[None]
    padded = torch.nn.functional.pad(ids, (0, 3))
    gaps["plain"] = gap(untrained.encoder.tag(padded, padded > 0)[:, :20], plain(ids)[0])
    if network.encoder.causal:
        embedded = untrained.encoder.embed(tokens)
        vectors = torch.stack([embedded[owners == slot].sum(0) for slot in places[:, 0]])
        packed, blocks = untrained.graphs()["read"](tokens, owners, places)[0], places[:, 2]
        rows = [(blocks == 0) | (blocks == block) for block in blocks.unique()]
        gaps["rowByRow"] = max(gap(packed[row], plain(inputs_embeds=vectors[None, row])[0][0]) for row in rows)
    return gaps


SESSION = onnxruntime.SessionOptions()
SESSION.intra_op_num_threads = 1
for index, run in enumerate(map(Path, sys.argv[1:])):
    # The first is exported as if it were past ONNX's limit.
    export.LARGEST_FILE = 2**31 if index else 50_000
    Trainer(run, False, False).train()
    export.export(run, "float32", False)
    emit("compared", **compare(run))
