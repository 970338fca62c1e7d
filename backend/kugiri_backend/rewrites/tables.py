"""Rules for the look-ups of a `PackedTable`."""

import numpy as np

from .values import Constant, Node, Value, node


def unpack_by_product(value: Node) -> Value | None:
    """
    Looking up each byte's two 4-bit codes costs a copy for every byte. The codes are `high` and `byte - 16 * high`,
    so one small product of integers gives them all, in order.
    """
    match value:
        case Node(
            "Reshape",
            [Node("Gather", [Constant(halves, name), Node("Cast", [Node("Gather", [Constant(codes), _]) as rows])]), _],
        ) if name.endswith(".halves"):
            both = node("Concat", node("BitShift", rows, np.uint8(4), direction="RIGHT"), rows, axis=-1)
            each_byte = np.eye(codes.shape[1])
            weights = np.vstack([np.kron(each_byte, [1, -16]), np.kron(each_byte, [0, 1])]).astype(np.int8)
            one, bias = np.float32(1), np.full(weights.shape[1], halves[0, 0])
            return node("com.microsoft::MatMulIntegerToFloat", both, weights, one, one, "", "", bias)
    return None


def look_up_bytes(value: Node, max_bytes: int) -> Value | None:
    """A small table is stored a second time, as the bytes that the next layer takes."""
    match value:
        case Node("QuantizeLinear", [Node("Mul", [rows, steps]), Constant(scale), Constant(zero)]):
            match steps, whole_table(rows):
                case (
                    Node("Gather", [Constant(scales), Node("Cast", [Node("Gather", [Constant(exponents), ids])])]),
                    np.ndarray() as table,
                ) if table.size <= max_bytes:
                    levels = np.rint(table * scales[exponents] / scale) + zero
                    return node("Gather", levels.clip(0, 255).astype(np.uint8), ids)
    return None


def whole_table(rows: Value) -> np.ndarray | None:
    """The centred codes of the 8-bit or 4-bit table that the rows are from."""
    match rows:
        case Node("Sub", [Node("Cast", [Node("Gather", [Constant(codes), _])]), Constant(middle)]):
            return codes - middle
        case Node(_, [Node("Concat", [Node("BitShift"), Node("Gather", [Constant(codes), _])]), *_, Constant(bias)]):
            return np.stack([codes >> 4, codes & 15], 2).reshape(len(codes), -1) + bias
    return None
