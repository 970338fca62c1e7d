"""The fixed scales of a saved component's 8-bit graphs, as the ranges of the values that reach each layer."""

from pathlib import Path

import onnx

from .quantised import Range
from .recover import initialisers
from .rewrites.early_bytes import MOVES


def saved_ranges(component: Path) -> dict[str, list[Range]]:
    """By the layer's name, or by a handover's. An export merges equal scales, so they are found through their users."""
    ranges: dict[str, list[Range]] = {}
    for path in component.glob("*.onnx"):
        ranges |= graph_ranges(onnx.load(path))
    return ranges


def graph_ranges(model: onnx.ModelProto) -> dict[str, list[Range]]:
    values = initialisers(model)
    makers = {node.output[0]: node for node in model.graph.node}

    def between(scale: str, zero: str) -> Range:
        step, origin = float(values[scale]), int(values[zero])
        return Range(-origin * step, (255 - origin) * step)

    def owner(tensor: str, depth: int = 1) -> str:
        return tensor.removeprefix("network.").rsplit(".", depth)[0]

    ranges: dict[str, list[Range]] = {}
    for output in makers.keys() & {each.name for each in model.graph.output}:
        node = makers[output]
        while node.op_type in MOVES and node.input[0] in makers:
            node = makers[node.input[0]]
        if node.op_type == "QuantizeLinear":
            ranges[output] = [between(*node.input[1:])]
    for node in model.graph.node:
        given = list(node.input)
        if node.op_type == "MatMulIntegerToFloat" and given[1].endswith(".codes"):
            ranges[owner(given[1])] = [between(given[2], given[4])]
        elif node.op_type == "MatMulIntegerToFloat" and given[2].endswith(".left.scale"):
            ranges[owner(given[2], 2)] = [between(given[2], given[4]), between(given[3], given[5])]
        elif node.op_type == "DynamicQuantizeLSTM" and given[1].endswith(".input_codes"):
            _, low, high = makers[makers[given[0]].input[0]].input
            ranges[owner(given[1])] = [Range(float(values[low]), float(values[high]))]
    return ranges
