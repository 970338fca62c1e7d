"""A rule that shortens the tracer's arithmetic on shapes, which is much of a call with one short sentence."""

from .values import Constant, Node, Value, node


def read_sizes_once(value: Node) -> Value | None:
    """Each size is read from the earliest tensor that has it, so no tensor is computed for its shape alone."""
    match value:
        case Node("Gather", [Node("Gather", [Node("Shape") as shape, Constant(order)]), Constant(axis)]):
            return node("Gather", shape, order[axis])
        case Node("Gather", [Node("Shape", [tensor], part), Constant(axis)]) if (
            part == {"start": 0} and axis.ndim == 0 and axis >= 0
        ):
            source, place = origin(tensor, int(axis))
            return node("Squeeze", node("Shape", source, start=place, end=place + 1))
        case Node("Unsqueeze", [Node("Squeeze", [size]), _]) if is_size(size):
            return size
        # The tracer turns each size of -1 into 1, and here there is none.
        case Node(
            "Expand", [tensor, Node("Where", [Node("Equal"), _, Node("Reshape", [Node("Concat", sizes) as shape, _])])]
        ) if all(map(is_size, sizes)):
            return node("Expand", tensor, shape)
    return None


def origin(tensor: Value, axis: int) -> tuple[Value, int]:
    """The earliest tensor, and its axis, that is known to have the same size."""
    match tensor:
        case Node("Cast" | "Clip" | "DequantizeLinear" | "LayerNormalization" | "QuantizeLinear", [source, *_]):
            return origin(source, axis)
        case Node("Transpose", [source], {"perm": order}):
            return origin(source, order[axis])
        case Node("Reshape", [_, Node("Concat", sizes)]) if all(map(is_size, sizes)):
            match sizes[axis]:
                case Node("Shape", [source], {"start": start}):
                    return source, start
    return tensor, axis


def is_size(value: Value) -> bool:
    """Whether it is a list of one size, which is not negative."""
    match value:
        case Node("Shape", _, {"start": start, "end": end}):
            return end == start + 1
        case Constant(sizes):
            return sizes.shape == (1,) and sizes[0] > 0
    return False
