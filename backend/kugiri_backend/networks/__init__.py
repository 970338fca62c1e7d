"""A network gives a loss for training, and named graphs for inference. Each kind is a module with a `build`."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any

from torch import Tensor, nn

from ..examples import Example
from ..protocol import Spec


class Graph(nn.Module):
    """One entry point of a network. `samples` names its inputs, in order; their first axis may have any length."""

    # One call may hold several sentences. Such a graph is never quantised, as they would then change each other.
    batched = False

    def __init__(
        self, network: nn.Module, run: Callable[..., Sequence[Tensor]], samples: dict[str, Tensor], outputs: list[str]
    ) -> None:
        super().__init__()
        self.network, self.run, self.samples, self.outputs = network, run, samples, outputs

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.run(*(tensor if tensor.is_floating_point() else tensor.long() for tensor in inputs)))


class Network(nn.Module):
    def loss(self, examples: list[Example]) -> Tensor:
        raise NotImplementedError

    def graphs(self) -> dict[str, Graph]:
        raise NotImplementedError


def build_part(package: str, spec: Spec, *arguments: int) -> Any:  # noqa: ANN401
    """Builds the network, encoder or head whose module in `package` is named by `spec["kind"]`."""
    return import_module(f"..{package}.{spec['kind']}", __package__).build(spec, *arguments)
