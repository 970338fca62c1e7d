"""Rewrites an 8-bit graph with fixed scales into one that runs faster and gives the same outputs, to the bit."""

from functools import partial

import onnx

from .early_bytes import quantise_early
from .sizes import read_sizes_once
from .tables import look_up_bytes, unpack_by_product
from .taps import convolution_step, share_taps
from .values import Rule, apply_rules, every_value, read_graph, write_graph

# A table is stored a second time if that adds no more than this share to the graph's weights.
MAX_COPIED_SHARE = 0.025


def rewrite(model: onnx.ModelProto) -> None:
    """In place. A table that the graph then has no use for goes to `training_info`, where recover.py finds it."""
    if any(attribute.HasField("g") for node in model.graph.node for attribute in node.attribute):
        # A branch or a loop names values of the graph around it, and these would be renamed.
        return
    parts = [each for each in stored_tensors(model) if each.name.endswith(("codes", "exponents", "scales"))]
    outputs = read_graph(model.graph)
    rules: list[Rule] = [
        read_sizes_once,
        quantise_early,
        unpack_by_product,
        partial(look_up_bytes, max_bytes=int(MAX_COPIED_SHARE * sum(len(each.raw_data) for each in parts))),
        partial(share_taps, steps=sorted({step for each in every_value(outputs) if (step := convolution_step(each))})),
    ]
    write_graph(apply_rules(outputs, rules), model.graph)
    kept = {each.name for each in stored_tensors(model)}
    if unused := [each for each in parts if each.name not in kept]:
        model.training_info.add().initialization.initializer.extend(unused)


def stored_tensors(model: onnx.ModelProto) -> list[onnx.TensorProto]:
    graphs = [model.graph, *(each.initialization for each in model.training_info)]
    return [tensor for graph in graphs for tensor in graph.initializer]
