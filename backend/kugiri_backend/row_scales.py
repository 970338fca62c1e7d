"""
8-bit matrix products for a transformer that takes many sentences a call. Each row of a product's input, which is one
token, takes its scale from its own values. So no sentence can change another's scores, and the few tokens with huge
states do not coarsen the rest.
"""

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper

from .quantised import weight_codes

CONSTANTS = {
    "rows.axes": np.array([-1]),
    "rows.least": np.array(1e-12, np.float32),
    "rows.share": np.array(1 / 127, np.float32),
    "rows.one": np.array(1, np.float32),
    "rows.zero": np.array(128, np.uint8),
}


def quantise_rows(model: onnx.ModelProto) -> None:
    """Rewrites, in place, every product with a matrix of weights."""
    graph = model.graph
    matrices = {each.name: each for each in graph.initializer if len(each.dims) == 2}
    nodes: list[onnx.NodeProto] = []
    made: set[str] = set()

    def add(kind: str, inputs: list[str], output: str, domain: str = "") -> str:
        if output not in made:
            made.add(output)
            nodes.append(helper.make_node(kind, inputs, [output], domain=domain))
        return output

    def quantise(values: str) -> tuple[str, str]:
        """The names of their codes, and of each row's step."""
        largest = add("ReduceMax", [add("Abs", [values], f"{values}.sizes"), "rows.axes"], f"{values}.largest")
        steps = add("Mul", [add("Max", [largest, "rows.least"], f"{values}.range"), "rows.share"], f"{values}.steps")
        scaled = add("Div", [values, steps], f"{values}.scaled")
        return add("QuantizeLinear", [scaled, "rows.one", "rows.zero"], f"{values}.uint8"), steps

    def quantise_weight(name: str, transposed: bool) -> list[str]:
        """The names of its codes, and of each column's scale."""
        names = [f"{name}.{int(transposed)}.{part}" for part in ("int8", "steps")]
        if names[0] not in made:
            made.add(names[0])
            weight = torch.tensor(numpy_helper.to_array(matrices[name]))
            for part, values in zip(names, weight_codes(weight if transposed else weight.T), strict=True):
                graph.initializer.append(numpy_helper.from_array(values.numpy(), part))
        return names

    for node in graph.node:
        options = {each.name: helper.get_attribute_value(each) for each in node.attribute}
        plain = options.get("alpha", 1) == options.get("beta", 1) == 1 and not options.get("transA")
        if node.op_type not in ("MatMul", "Gemm") or node.input[1] not in matrices or not plain:
            nodes.append(node)
            continue
        (values, weight, *bias), (output,) = node.input, node.output
        codes, steps = quantise(values)
        weights, scales = quantise_weight(weight, bool(options.get("transB")))
        inputs = [codes, weights, "rows.one", scales, "rows.zero"]
        sums = add("MatMulIntegerToFloat", inputs, f"{output}.sums", "com.microsoft")
        product = add("Mul", [sums, steps], f"{output}.product" if bias else output)
        if bias:
            add("Add", [product, *bias], output)

    graph.ClearField("node")
    graph.node.extend(nodes)
    graph.initializer.extend(numpy_helper.from_array(value, name) for name, value in CONSTANTS.items())
    used = {name for node in nodes for name in node.input}
    for index in reversed(range(len(graph.initializer))):
        if graph.initializer[index].name in matrices.keys() - used:
            del graph.initializer[index]
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))
