"""A rule for the rows that each `QuantisedConvolution` reads."""

import numpy as np

from .values import Constant, Node, Value, node


def convolution_step(value: Value) -> int | None:
    match value:
        case Node("Where", [Node("Equal"), Node("Add", [_, Constant(offsets)]), _]) if offsets.shape == (3,):
            return int(offsets[2])
    return None


def share_taps(value: Node, steps: list[int]) -> Value | None:
    """Finds the taps of all the `steps`, which are in rising order, at once. Each layer takes its three columns."""
    if len(steps) < 2 or (step := convolution_step(value)) is None:
        return None
    match value.inputs:
        case [Node(_, [Node("Gather", [Node("Concat", [owners, _]), _]), column]), Node(_, [places, _]), absent]:
            taps = node("Add", places, np.outer(steps, [-1, 0, 1]).ravel())
            padded = node("Concat", owners, [-2] * steps[-1], axis=0)
            kin = node("Equal", node("Gather", padded, taps), column)
            start = 3 * steps.index(step)
            return node("Slice", node("Where", kin, taps, absent), [start], [start + 3], [1])
    return None
