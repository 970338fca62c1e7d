"""AdamW, then sparse Adam for the embedding tables if there are any."""

import math

import torch
from torch import Tensor, nn
from torch.optim._functional import sparse_adam

from .layers import Table
from .networks import Network
from .protocol import Spec

# A pretrained row is updated only when its token is in the batch, so it can take longer steps than the layers.
EMBEDDING_SPEED = 4


def peak_rates(network: Network, plan: Spec) -> dict[Tensor, tuple[float, bool]]:
    """Each trained weight's highest rate, and whether its gradients are sparse."""
    head_rate: float = plan.get("headRate") or plan["rate"]
    rates: dict[Tensor, tuple[float, bool]] = dict.fromkeys(network.parameters(), (head_rate, False))
    for module in network.modules():
        if isinstance(module, Table):
            rates[module.weight] = plan["tableRate"], True
        elif hasattr(module, "get_input_embeddings"):
            rates |= dict.fromkeys(module.parameters(), (plan["rate"], False))
            if (table := module.get_input_embeddings()).sparse:  # type: ignore[operator]
                rates[table.weight] = EMBEDDING_SPEED * plan["rate"], True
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
    def __init__(self, weights: list[tuple[nn.Parameter, float, bool]], plan: Spec, sharded: bool) -> None:
        def groups(sparse: bool) -> list[Spec]:
            peaks = dict.fromkeys(peak for _, peak, kind in weights if kind == sparse)
            return [{"lr": peak, "params": [w for w, *key in weights if key == [peak, sparse]]} for peak in peaks]

        self.all: list[torch.optim.Optimizer] = [
            torch.optim.AdamW(groups(False), betas=(0.9, 0.98), weight_decay=plan["weightDecay"], fused=True)
        ]
        if groups(True):
            self.all.append((ShardedSparseAdam if sharded else torch.optim.SparseAdam)(groups(True), betas=(0.9, 0.99)))
        self.peaks = [[group["lr"] for group in each.param_groups] for each in self.all]
        self.dense = [weight for weight, _, sparse in weights if not sparse]
        self.sparse = [weight for weight, _, sparse in weights if sparse and not sharded]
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
