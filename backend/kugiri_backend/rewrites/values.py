"""An ONNX graph as expressions, which `match` can take apart."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import sha256
from typing import Any

import numpy as np
import onnx
from numpy.typing import ArrayLike
from onnx import helper, numpy_helper


@dataclass(frozen=True, eq=False)
class Constant:
    array: np.ndarray
    name: str = ""

    def holds(self, values: ArrayLike) -> bool:
        return np.array_equal(self.array, values)


@dataclass(frozen=True, eq=False)
class Node:
    """One output of a node: the one at `place`, of `outputs`. A `kind` may have a domain, as `com.microsoft::Gelu`."""

    kind: str
    inputs: tuple["Value", ...]
    attributes: dict[str, Any] = field(default_factory=dict)
    place: int = 0
    outputs: int = 1


# A string names an input of the graph. The empty one stands for an optional input that is left out.
Value = Node | Constant | str
# Gives a value that equals the node's, or None if it does not apply.
Rule = Callable[[Node], Value | None]


def node(kind: str, *inputs: Value | list[int] | np.generic | np.ndarray, **attributes: object) -> Node:
    values = (each if isinstance(each, Value) else Constant(np.asarray(each)) for each in inputs)
    return Node(kind, tuple(values), attributes)


def read_graph(graph: onnx.GraphProto) -> dict[str, Value]:
    """The graph's outputs, by name."""
    values: dict[str, Value] = {
        each.name: Constant(numpy_helper.to_array(each), each.name) for each in graph.initializer
    }
    for each in graph.node:
        kind = f"{each.domain}::{each.op_type}".removeprefix("::")
        inputs = tuple(values.get(name, name) for name in each.input)
        attributes = {attribute.name: helper.get_attribute_value(attribute) for attribute in each.attribute}
        for place, name in enumerate(each.output):
            if name:
                values[name] = Node(kind, inputs, attributes, place, len(each.output))
    return {each.name: values[each.name] for each in graph.output}


def every_value(outputs: dict[str, Value]) -> set[Value]:
    found: set[Value] = set()
    latest = set(outputs.values())
    while latest:
        found |= latest
        latest = {each for value in latest if isinstance(value, Node) for each in value.inputs} - found
    return found


def apply_rules(outputs: dict[str, Value], rules: list[Rule]) -> dict[str, Value]:
    """Rewrites from the inputs on, until no rule applies."""
    settled: set[Value] = set()

    @cache
    def rewritten(value: Value) -> Value:
        if not isinstance(value, Node) or value in settled:
            return value
        value = replace(value, inputs=tuple(map(rewritten, value.inputs)))
        for rule in rules:
            if (better := rule(value)) is not None:
                return rewritten(better)
        settled.add(value)
        return value

    return {name: rewritten(value) for name, value in outputs.items()}


def write_graph(outputs: dict[str, Value], graph: onnx.GraphProto) -> None:
    """Replaces the graph's nodes and constants with those that the outputs need, each written once."""
    for part in ("node", "initializer", "value_info"):
        graph.ClearField(part)
    output_names = {value: name for name, value in outputs.items()}
    constants: dict[str, onnx.TensorProto] = {}
    nodes: dict[bytes, onnx.NodeProto] = {}

    @cache
    def written(value: Value) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, Constant):
            tensor = numpy_helper.from_array(value.array)
            tensor.name = value.name or sha256(tensor.SerializeToString()).hexdigest()[:16]
            constants[tensor.name] = tensor
            return tensor.name
        inputs = [written(each) for each in value.inputs]
        domain, _, kind = value.kind.rpartition("::")
        made = helper.make_node(kind, inputs, [], domain=domain, **value.attributes)
        key = made.SerializeToString()
        if key not in nodes:
            made.output.extend(f"value{len(nodes)}.{place}" for place in range(value.outputs))
            nodes[key] = made
        return nodes[key].output[value.place]

    renamed = {written(value): name for value, name in output_names.items()}
    for made in nodes.values():
        for names in (made.input, made.output):
            names[:] = [renamed.get(name, name) for name in names]
    graph.node.extend(nodes.values())
    graph.initializer.extend(constants.values())
