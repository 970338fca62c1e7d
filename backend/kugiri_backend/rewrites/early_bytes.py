"""A rule that quantises values before they are moved, so that a quarter as much is moved."""

from dataclasses import replace

from .values import Constant, Node, Value

# These move the values of their first input, and change none.
MOVES = ("Flatten", "Reshape", "Slice", "Transpose")


def quantise_early(value: Node) -> Value | None:
    if value.kind != "QuantizeLinear":
        return None
    source, scale, zero = value.inputs

    def quantised(each: Value) -> Node:
        return replace(value, inputs=(each, scale, zero))

    match source:
        case Node("DequantizeLinear", [codes, Constant(step), Constant(origin)]) if (
            isinstance(scale, Constant) and isinstance(zero, Constant) and scale.holds(step) and zero.holds(origin)
        ):
            return codes
        case Node("Concat", parts):
            return replace(source, inputs=tuple(map(quantised, parts)))
        case Node(kind, [moved, *others]) if kind in MOVES:
            return replace(source, inputs=(quantised(moved), *others))
    return None
