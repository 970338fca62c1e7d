"""AdamW, then sparse Adam for the embedding tables if there are any, then Muon if the plan asks for it."""

import math
from typing import Literal

import torch
from torch import Tensor, nn
from torch.optim._functional import sparse_adam

from .blocks import blocks_of
from .layers import Table
from .muon import Muon
from .networks import Network
from .protocol import Spec

# A pretrained row is updated only when its token is in the batch, so it can take longer steps than the layers.
EMBEDDING_SPEED = 4
# Where no transformer is trained, Muon takes the hidden layers. A narrower matrix is a list of vectors.
LEAST_MUON_SIDE = 32

Kind = Literal["adamw", "sparse", "muon"]


def trains_transformer(network: Network) -> bool:
    transformers = (module for module in network.modules() if hasattr(module, "get_input_embeddings"))
    return any(weight.requires_grad for module in transformers for weight in module.parameters())


def peak_rates(network: Network, plan: Spec) -> dict[Tensor, tuple[float, Kind]]:
    """Each trained weight's highest rate, and the optimiser that moves it."""
    head_rate: float = plan.get("headRate") or plan["rate"]
    rates: dict[Tensor, tuple[float, Kind]] = dict.fromkeys(network.parameters(), (head_rate, "adamw"))
    if plan.get("optimiser") == "muon" and not trains_transformer(network):
        for name, weight in network.named_parameters():
            if weight.dim() == 2 and min(weight.shape) >= LEAST_MUON_SIDE and ".score." not in name:
                rates[weight] = head_rate, "muon"
    for module in network.modules():
        if isinstance(module, Table):
            rates[module.weight] = plan["tableRate"], "sparse"
        elif hasattr(module, "get_input_embeddings"):
            rates |= dict.fromkeys(module.parameters(), (plan["rate"], "adamw"))
            if plan.get("optimiser") == "muon":
                inner = (weight for block in blocks_of(module) for weight in block.parameters() if weight.dim() == 2)
                rates |= dict.fromkeys(inner, (plan["rate"], "muon"))
            if (table := module.get_input_embeddings()).sparse:  # type: ignore[operator]
                rates[table.weight] = EMBEDDING_SPEED * plan["rate"], "sparse"
    return {weight: rate for weight, rate in rates.items() if weight.requires_grad}


def share_of_peak(plan: Spec, step: int, steps: float, done: float) -> float:
    """The rate's schedule. `done` is the share of the budget that is spent; `steps` may be infinite."""
    warmup = plan["warmup"]
    rise, top = ((done + 1e-4) / warmup, warmup) if warmup < 1 else ((step + 1) / warmup, min(0.99, warmup / steps))
    fall = min(1, (1 - done) / (1 - top))
    return min(rise, (1 - math.cos(math.pi * fall)) / 2 if plan.get("schedule") == "cosine" else fall)


class ShardedSparseAdam(torch.optim.SparseAdam):
    """FSDP cuts a table between its rows, so each process updates its own. The moments are sharded in the same way."""

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            (beta1, beta2), rates = group["betas"], {key: group[key] for key in ("lr", "eps", "maximize")}
            for weight in (each for each in group["params"] if each.grad is not None):
                state = self.state[weight]
                if not state:
                    state |= {"step": 0, "exp_avg": torch.zeros_like(weight), "exp_avg_sq": torch.zeros_like(weight)}
                state["step"] += 1
                rows, mean, square = ([each.to_local()] for each in (weight, state["exp_avg"], state["exp_avg_sq"]))
                gradient = [weight.grad.to_local().to_sparse(1)]
                sparse_adam(rows, gradient, mean, square, [state["step"]], beta1=beta1, beta2=beta2, **rates)


class Optimisers:
    def __init__(self, weights: list[tuple[nn.Parameter, float, Kind]], plan: Spec, sharded: bool) -> None:
        def groups(wanted: Kind) -> list[Spec]:
            peaks = dict.fromkeys(peak for _, peak, kind in weights if kind == wanted)
            return [{"lr": peak, "params": [w for w, *key in weights if key == [peak, wanted]]} for peak in peaks]

        decay = plan["weightDecay"]
        self.all: list[torch.optim.Optimizer] = [
            torch.optim.AdamW(groups("adamw"), betas=(0.9, 0.98), weight_decay=decay, fused=True)
        ]
        if tables := groups("sparse"):
            self.all.append((ShardedSparseAdam if sharded else torch.optim.SparseAdam)(tables, betas=(0.9, 0.99)))
        if matrices := groups("muon"):
            self.all.append(Muon(matrices, decay))
        self.peaks = [[group["lr"] for group in each.param_groups] for each in self.all]
        self.dense = [weight for weight, _, kind in weights if kind != "sparse"]
        self.sparse = [weight for weight, _, kind in weights if kind == "sparse" and not sharded]
        self.clip = plan["clip"]

    def step(self, share: float) -> None:
        nn.utils.clip_grad_norm_(self.dense, self.clip, foreach=True)
        for weight in self.sparse:
            # Several processes exchange dense gradients.
            if weight.grad is not None and not weight.grad.is_sparse:
                weight.grad = weight.grad.to_sparse(1)
        for optimiser, peaks in zip(self.all, self.peaks, strict=True):
            for group, peak in zip(optimiser.param_groups, peaks, strict=True):
                group["lr"] = peak * share
            optimiser.step()
            optimiser.zero_grad()
