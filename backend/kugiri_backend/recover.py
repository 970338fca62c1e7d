"""PyTorch weights from the ONNX graphs of a model that ships without them, so that training can start from it."""

import warnings
from pathlib import Path
from tempfile import TemporaryDirectory

import onnx
import torch
from onnx.numpy_helper import to_array
from torch import Tensor

from .export import pack_tables, trace
from .layers import PackedTable, Table
from .protocol import Fault
from .weights import build_network

# Float32 holds every whole number up to here.
MOST_WEIGHTS = 2**24


def recover_weights(folder: Path) -> dict[str, Tensor]:
    """An export renames, transposes and reorders weights. Exporting each weight's own number shows where it went."""
    warnings.simplefilter("ignore")
    network = build_network(folder, False).eval()
    tables = [name for name, module in network.named_modules() if isinstance(module, Table)]
    pack_tables(network)
    dense = dict(network.named_parameters())
    sizes = [weight.numel() for weight in dense.values()]
    if sum(sizes) >= MOST_WEIGHTS:
        raise Fault("no-weights", "This model has no PyTorch weights, and is too large to recover them from ONNX.")
    for weight, numbers in zip(dense.values(), torch.arange(sum(sizes)).split(sizes), strict=True):
        weight.data = numbers.view(weight.shape).float()

    values = torch.full([sum(sizes)], torch.nan)
    saved: dict[str, Tensor] = {}
    for name, graph in network.graphs().items():
        stored = initialisers(onnx.load(folder / f"{name}.onnx"))
        saved |= stored
        with TemporaryDirectory() as scratch:
            trace(graph, Path(scratch, "numbers.onnx"))
            traced = onnx.load(Path(scratch, "numbers.onnx"))
        buffers = {f"network.{key}" for key, _ in graph.network.named_buffers()}
        turned = {key for node in traced.graph.node if node.op_type in ("Gemm", "LSTM") for key in node.input[1:3]}
        for key, numbers in initialisers(traced).items():
            if key in buffers or not numbers.is_floating_point():
                continue
            stem = f"{key}_Transposed" if f"{key}_Transposed_quantized" in stored else key
            if f"{stem}_quantized" in stored:
                weight = stored[f"{stem}_quantized"] * torch.atleast_1d(stored[f"{stem}_scale"]).unsqueeze(-2)
                values[numbers.long()] = weight.transpose(-1, -2) if key in turned else weight
            elif key in stored:
                values[numbers.long()] = stored[key]
    if values.isnan().any():
        raise Fault("no-weights", "This model has no PyTorch weights, and they cannot be recovered from its graphs.")

    weights = {name: part.view(dense[name].shape) for name, part in zip(dense, values.split(sizes), strict=True)}
    for name in tables:
        table = network.get_submodule(name)
        assert isinstance(table, PackedTable)
        for part in ("codes", "exponents", "scales"):
            setattr(table, part, saved.get(f"network.{name}.{part}"))
        exact = saved.get(f"network.{name}.weight")
        weights[f"{name}.weight"] = table(torch.arange(len(table.codes))) if exact is None else exact
    return weights


def initialisers(model: onnx.ModelProto) -> dict[str, Tensor]:
    """An export stores equal tensors once, and gives the others as copies."""
    tensors = {tensor.name: torch.from_numpy(to_array(tensor).copy()) for tensor in model.graph.initializer}
    copies = [node for node in model.graph.node if node.op_type == "Identity" and node.input[0] in tensors]
    return tensors | {node.output[0]: tensors[node.input[0]] for node in copies}
