"""The ranges of the values that reach each layer, measured on training examples."""

from collections import defaultdict
from collections.abc import Iterable

import torch
from torch import Tensor, nn

from .examples import Examples
from .networks import Network
from .quantised import Range

BATCHES, BATCH_COST = 24, 500
BINS = 2048


@torch.no_grad()
def input_ranges(network: Network, layers: Iterable[nn.Module], examples: Examples) -> dict[nn.Module, list[Range]]:
    """One range for each of a layer's inputs that holds real numbers."""
    seen: dict[nn.Module, list[list[Tensor]]] = defaultdict(list)

    def keep(layer: nn.Module, inputs: tuple[Tensor | None, ...]) -> None:
        seen[layer].append([each.flatten() for each in inputs if each is not None and each.is_floating_point()])

    hooks = {layer: layer.register_forward_pre_hook(keep) for layer in layers}
    for count, batch in enumerate(examples.batches(BATCH_COST, [0])):
        if count >= BATCHES and len(seen) == len(hooks):
            break
        network.loss([examples[index] for index in batch])
    for hook in hooks.values():
        hook.remove()
    return {layer: [best_range(torch.cat(each)) for each in zip(*calls, strict=True)] for layer, calls in seen.items()}


def best_range(values: Tensor) -> Range:
    """The range around 0 in which rounding to 256 levels and clipping together give the least squared error."""
    low, high = min(float(values.min()), 0), max(float(values.max()), 1e-6)
    shares = values.histc(BINS, low, high) / len(values)
    centres = low + (torch.arange(BINS) + 0.5) * (high - low) / BINS
    lows, highs = torch.linspace(0.3, 1, 36) * low, torch.linspace(0.3, 1, 36) * high
    below = ((lows[:, None] - centres).clamp(min=0) ** 2) @ shares
    above = ((centres - highs[:, None]).clamp(min=0) ** 2) @ shares
    errors = below[:, None] + above + ((highs - lows[:, None]) / 255) ** 2 / 12
    best_low, best_high = divmod(int(errors.argmin()), len(highs))
    return Range(float(lows[best_low]), float(highs[best_high]))
