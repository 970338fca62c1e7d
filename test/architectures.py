"""Trains and exports each prepared run folder that is named, and prints how far apart equal things come out."""

import json
import sys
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


def against_onnx(graph: Graph, path: Path, *inputs: Tensor) -> float:
    session = onnxruntime.InferenceSession(path, SESSION)
    feeds = {
        name: (x if x.is_floating_point() else x.int()).numpy() for name, x in zip(graph.samples, inputs, strict=True)
    }
    outputs = zip(graph(*inputs), session.run(None, feeds), strict=True)
    return max(gap(ours, torch.from_numpy(theirs)) for ours, theirs in outputs)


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
    gaps = {
        "learned": gap(states, untrained.graphs()["read"](tokens, owners, places)[0]),
        "read": against_onnx(graphs["read"], folder / "read.onnx", tokens, owners, places),
        "units": against_onnx(graphs["units"], folder / "units.onnx", states, picks),
        "cells": against_onnx(graphs["cells"], folder / "cells.onnx", states, picks),
    }
    # Hugging Face's own way to call the model, with its own masks and positions.
    plain = AutoModel.from_pretrained(json.loads((folder / "origin.json").read_text())["source"]).eval()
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
