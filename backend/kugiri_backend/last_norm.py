"""Some language models end in a norm that makes their states ten times too large for a new head to learn from."""

import torch
from torch import nn
from torch.func import functional_call

# States whose root mean square is below this are left as they are.
LARGEST_SIZE = 4


@torch.no_grad()
def shrink_last_norm(body: nn.Module) -> float:
    """Divides the states of a causal model by one number, so that their size is about 1, and returns that number."""
    norms = [each for each in body.children() if type(each).__name__.endswith("Norm")]
    weights = dict(norms[-1].named_parameters()) if norms else {}
    if "weight" not in weights:
        return 1
    probe = torch.ones_like(weights["weight"])
    probe[::2] = -1
    size = norms[-1](probe).square().mean().sqrt()
    if size < LARGEST_SIZE:
        return 1
    # Gemma's norm multiplies by one more than its weight. This is then 1, and otherwise 0.
    offset = functional_call(norms[-1], {name: 0 * each for name, each in weights.items()}, probe).abs().round()
    weights["weight"].copy_((weights["weight"] + offset) / size - offset)
    if "bias" in weights:
        weights["bias"].div_(size)
    return float(size)
