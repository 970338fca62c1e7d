"""
Layers in 8 bits, for export. Their scales are fixed and their sums are of integers, so a sentence gets the same scores,
to the bit, whatever else is in its call. They only write ONNX nodes: in PyTorch they give zeros.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from .layers import BiLSTM, Convolution, Product

# Seven-bit weights cannot overflow the 16-bit sums of processors without VNNI.
LARGEST_WEIGHT = 64
# ONNX orders a layer's gates as input, output, forget, cell. PyTorch has them at these places.
GATES = [0, 3, 1, 2]
# At this value a gate is fully open, and a cell's output is 1.
SATURATED = 30.0


class Range(NamedTuple):
    low: float
    high: float


class Operator(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, node: dict[str, Any], *inputs: Tensor | None) -> Tensor:  # noqa: ANN401
        return torch.zeros(node["shape"], dtype=node["dtype"])

    @staticmethod
    def symbolic(graph: Any, node: dict[str, Any], *inputs: Any) -> Any:  # noqa: ANN401
        absent = graph.op("prim::Constant").setType(torch.OptionalType.ofTensor())
        value = graph.op(node["name"], *(absent if each is None else each for each in inputs), **node["attributes"])
        return value.setType(inputs[0].type().with_dtype(node["dtype"]).with_sizes([None] * len(node["shape"])))


def operator(
    name: str,
    inputs: list[Tensor | None],
    shape: Sequence[int],
    dtype: torch.dtype = torch.float32,
    **attributes: object,
) -> Tensor:
    node = {"name": name, "shape": [int(size) for size in shape], "dtype": dtype, "attributes": attributes}
    return Operator.apply(node, *inputs)


def weight_codes(weight: Tensor) -> tuple[Tensor, Tensor]:
    """Codes of […, inputs, outputs] for a weight of […, outputs, inputs], and a scale for each output."""
    scales = weight.abs().amax(-1).clamp(min=1e-9) / LARGEST_WEIGHT
    return (weight / scales[..., None]).round().to(torch.int8).transpose(-1, -2).contiguous(), scales


class Quantiser(nn.Module):
    def __init__(self, values: Range) -> None:
        super().__init__()
        step = max(values.high - values.low, 1e-6) / 255
        self.scale, self.zero = nn.Buffer(torch.tensor(step)), nn.Buffer(torch.tensor(round(-values.low / step)).byte())

    def forward(self, values: Tensor) -> Tensor:
        return operator("QuantizeLinear", [values, self.scale, self.zero], values.shape, torch.uint8)

    def restore(self, codes: Tensor) -> Tensor:
        return operator("DequantizeLinear", [codes, self.scale, self.zero], codes.shape)


class QuantisedLinear(nn.Module):
    def __init__(self, layer: nn.Linear, inputs: Range) -> None:
        super().__init__()
        self.quantise = Quantiser(inputs)
        self.codes, self.scales = map(nn.Buffer, weight_codes(layer.weight.detach()))
        self.bias = layer.bias

    def multiply(self, rows: Tensor) -> Tensor:
        inputs = [rows, self.codes, self.quantise.scale, self.scales, self.quantise.zero, None, self.bias]
        return operator("com.microsoft::MatMulIntegerToFloat", inputs, [*rows.shape[:-1], len(self.scales)])

    def forward(self, values: Tensor) -> Tensor:
        return self.multiply(self.quantise(values))


class QuantisedConvolution(QuantisedLinear):
    """Gathers each row's neighbours after quantising, when they are a quarter of the size."""

    def __init__(self, layer: Convolution, inputs: Range) -> None:
        super().__init__(layer, inputs)
        self.step, self.width = layer.step, layer.out_features

    def forward(self, values: Tensor, owners: Tensor) -> Tensor:  # type: ignore[override]
        rows = torch.cat([self.quantise(values), self.quantise.zero.expand(1, self.width)])
        taps = torch.arange(owners.shape[0])[:, None] + torch.tensor([-self.step, 0, self.step])
        kin = torch.cat([owners, torch.full([self.step], -2)])[taps] == owners[:, None]
        return self.multiply(rows[torch.where(kin, taps, -1)].view(-1, 3 * self.width))


class QuantisedProduct(nn.Module):
    def __init__(self, _: Product, left: Range, right: Range) -> None:
        super().__init__()
        self.left, self.right = Quantiser(left), Quantiser(right)

    def forward(self, left: Tensor, right: Tensor) -> Tensor:
        scales = [self.left.scale, self.right.scale, self.left.zero, self.right.zero]
        inputs: list[Tensor | None] = [self.left(left), self.right(right), *scales]
        return operator("com.microsoft::MatMulIntegerToFloat", inputs, [*left.shape[:-1], right.shape[-1]])


class QuantisedBiLSTM(nn.Module):
    """
    ONNX Runtime's only 8-bit LSTM takes its scales from the least and greatest of a call's inputs, and of its states
    at each step. Two more inputs, held at the ends of the range, and two more cells, held at -1 and 1, pin them all.
    """

    def __init__(self, layer: BiLSTM, inputs: Range) -> None:
        super().__init__()
        self.range, self.hidden = inputs, layer.hidden_size

        def widened(name: str, *padding: int) -> Tensor:
            both = torch.stack([layer.get_parameter(f"{name}_l0{way}").detach() for way in ("", "_reverse")])
            return pad(both.unflatten(1, (4, -1))[:, GATES], padding)

        self.input_codes, self.input_scales = map(
            nn.Buffer, weight_codes(widened("weight_ih", 0, 2, 0, 2).flatten(1, 2))
        )
        self.state_codes, self.state_scales = map(
            nn.Buffer, weight_codes(widened("weight_hh", 0, 2, 0, 2).flatten(1, 2))
        )
        bias = widened("bias_ih", 0, 2) + widened("bias_hh", 0, 2)
        bias[:, :3, -2:] = SATURATED
        self.bias = nn.Buffer(pad(bias.flatten(1), (0, bias[0].numel())))
        self.zeros = nn.Buffer(torch.zeros(self.input_scales.shape, dtype=torch.int8))
        self.cells = nn.Buffer(torch.tensor([0] * self.hidden + [-SATURATED, SATURATED]))

    def forward(self, values: Tensor, lengths: Tensor) -> Tensor:
        steps, count = values.shape[:2]
        pinned = torch.cat([values.clamp(*self.range), torch.tensor(self.range).expand(steps, count, 2)], 2)
        weights = [self.input_codes, self.state_codes, self.bias]
        start = [lengths.int(), None, self.cells.expand(2, count, self.hidden + 2), None]
        inputs = [pinned, *weights, *start, self.input_scales, self.zeros, self.state_scales, self.zeros]
        attributes = {"hidden_size_i": self.hidden + 2, "direction_s": "bidirectional"}
        shape = [steps, 2, count, self.hidden + 2]
        states = operator("com.microsoft::DynamicQuantizeLSTM", inputs, shape, **attributes)  # type: ignore[arg-type]
        return states[..., :-2].transpose(1, 2).reshape(steps, count, 2 * self.hidden)


TWINS: dict[type[nn.Module], type[nn.Module]] = {
    nn.Linear: QuantisedLinear,
    Convolution: QuantisedConvolution,
    Product: QuantisedProduct,
    BiLSTM: QuantisedBiLSTM,
}
