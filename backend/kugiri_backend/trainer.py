"""Trains the network of a run folder, resuming from its checkpoint if it has one."""

import json
import sys
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import count, islice
from pathlib import Path

import torch
from torch import nn

from .examples import Examples
from .layers import Table
from .networks import Network
from .protocol import Fault, Spec, emit
from .serving import serve
from .weights import build_network, save_weights, start_from, trained_weights, write_whole

SECONDS_BETWEEN_CHECKPOINTS = 120


@dataclass
class Progress:
    step: int = 0
    seconds: float = 0
    checks: int = 0
    best: float | None = None


def train(folder: Path, driven: bool) -> None:
    plan = json.loads((folder / "run.json").read_text("utf-8"))["plan"]
    torch.manual_seed(plan["seed"])
    if "threads" in plan:
        torch.set_num_threads(plan["threads"])
    torch.set_flush_denormal(True)
    network, examples, progress = build_network(folder), Examples(folder / "train"), Progress()
    optimisers = build_optimisers(network, plan)
    checkpoint = folder / "checkpoint.pt"
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["weights"], strict=False)
        for optimiser, state in zip(optimisers, saved["optimisers"], strict=True):
            optimiser.load_state_dict(state)
        torch.set_rng_state(saved["random"])
        progress = Progress(**saved["progress"])
    elif (folder / "start.safetensors").exists():
        start_from(network, folder / "start.safetensors")

    def save() -> None:
        state = {"weights": trained_weights(network), "optimisers": [each.state_dict() for each in optimisers]}
        state |= {"random": torch.get_rng_state(), "progress": asdict(progress)}
        write_whole(checkpoint, lambda path: torch.save(state, path))

    epoch_steps = len(examples.batches(plan["batch"], [plan["seed"], 0]))
    steps = min(plan.get("steps", float("inf")), plan.get("epochs", float("inf")) * epoch_steps)

    def share(step: float) -> float:
        return min(1, max(step / steps, progress.seconds / 60 / plan.get("minutes", float("inf"))))

    saved_at = progress.seconds
    for batch in islice(endless_batches(examples, plan), progress.step, None):
        if progress.checks >= plan["checks"]:
            break
        started = time.monotonic()
        now = share(progress.step + 0.5)
        rate = min((now + 1e-4) / plan["warmup"], (1 - now) / (1 - plan["warmup"]), 1)
        loss = take_step(network, optimisers, network.train().loss([examples[index] for index in batch]), rate, plan)
        progress.step += 1
        progress.seconds += time.monotonic() - started
        emit("step", step=progress.step, share=share(progress.step), seconds=progress.seconds, loss=loss)
        due = int(share(progress.step) * plan["checks"])
        checking = due > progress.checks
        if checking:
            score = check(network, folder, plan, driven)
            if progress.best is None or score >= progress.best:
                save_weights(network, folder)
                progress.best = score
            progress.checks = due
        if checking or progress.seconds > saved_at + SECONDS_BETWEEN_CHECKPOINTS:
            save()
            saved_at = progress.seconds
    emit("trained", steps=progress.step, seconds=progress.seconds, epochs=progress.step / epoch_steps)


def endless_batches(examples: Examples, plan: Spec) -> Iterator[list[int]]:
    for epoch in count():
        yield from examples.batches(plan["batch"], [plan["seed"], epoch])


def build_optimisers(network: Network, plan: Spec) -> list[torch.optim.Optimizer]:
    """AdamW, then sparse Adam for the embedding tables if there are any."""
    tables = [module.weight for module in network.modules() if isinstance(module, Table)]
    dense = [each for each in network.parameters() if each.requires_grad and all(each is not t for t in tables)]
    optimisers: list[torch.optim.Optimizer] = [
        torch.optim.AdamW(dense, plan["rate"], betas=(0.9, 0.98), weight_decay=plan["weightDecay"], fused=True)
    ]
    if tables:
        optimisers.append(torch.optim.SparseAdam(tables, plan["tableRate"], betas=(0.9, 0.99)))
    return optimisers


def take_step(
    network: Network, optimisers: list[torch.optim.Optimizer], loss: torch.Tensor, rate: float, plan: Spec
) -> float:
    if not loss.isfinite():
        raise Fault("diverged", "Training diverged: the loss is not a number. Lower `rate` in the recipe.")
    loss.backward()
    nn.utils.clip_grad_norm_(optimisers[0].param_groups[0]["params"], plan["clip"], foreach=True)
    for optimiser in optimisers:
        optimiser.param_groups[0]["lr"] = optimiser.defaults["lr"] * rate
        optimiser.step()
    network.zero_grad()
    return loss.item()


def check(network: Network, folder: Path, plan: Spec, driven: bool) -> float:
    """Higher is better: the parent's dev score, or else the negative dev loss. With no dev set, all tie."""
    if not (folder / "dev").exists():
        return 0
    if driven:
        emit("check")
        verdict = serve(network)
        return verdict["score"] if verdict else sys.exit(1)
    dev = Examples(folder / "dev")
    with torch.no_grad():
        losses = [network.eval().loss([dev[index] for index in batch]) for batch in dev.batches(plan["batch"], [0])]
    loss = torch.stack(losses).mean().item()
    emit("checked", loss=loss)
    return -loss
