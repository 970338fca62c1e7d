"""Writes each graph of a network as an ONNX file beside its weights."""

import logging
import warnings
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import nn

from .layers import PackedTable, Table
from .networks import Graph
from .protocol import emit
from .weights import load_network


def export(folder: Path, quantise: bool) -> None:
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    network = load_network(folder)
    if quantise:
        pack_tables(network)
    graphs = network.graphs()
    for name, graph in graphs.items():
        path = folder / f"{name}.onnx"
        trace(graph, path)
        if quantise:
            # Activations take their scale from one call's input, which is never more than one sentence or passage.
            # Seven-bit weights cannot overflow the 16-bit sums of processors without VNNI.
            quantize_dynamic(
                path, path, ["MatMul", "LSTM"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8
            )
    emit("exported", graphs={name: [f"{name}.onnx"] for name in graphs})


def pack_tables(module: nn.Module) -> None:
    for name, child in module.named_children():
        if isinstance(child, Table):
            setattr(module, name, PackedTable(child))
        else:
            pack_tables(child)


def trace(graph: Graph, path: Path) -> None:
    samples = tuple(graph.samples.values())
    axes = {name: {0: f"{name}_0"} for name in graph.samples}
    for name, output in zip(graph.outputs, graph.eval()(*samples), strict=True):
        axes[name] = {axis: f"{name}_{axis}" for axis in range(output.dim())}
    names = list(graph.samples)
    torch.onnx.export(
        graph, samples, path, input_names=names, output_names=graph.outputs, dynamic_axes=axes, dynamo=False
    )
