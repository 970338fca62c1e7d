"""Measures the run folders that freeze.test.ts prepares. One process does all, as PyTorch is slow to start."""

import json
import sys
import time
import warnings
from collections.abc import Iterable
from pathlib import Path
from shutil import copytree
from unittest.mock import patch

import torch
from kugiri_backend import state_store
from kugiri_backend.encoders import frozen
from kugiri_backend.examples import Examples
from kugiri_backend.export import write
from kugiri_backend.freezing import graph_runner
from kugiri_backend.protocol import emit
from kugiri_backend.starting import saved_weights
from kugiri_backend.state_store import STATES, StateStore
from kugiri_backend.trainer import Trainer
from kugiri_backend.weights import build_network
from torch import Tensor
from torch.nn.functional import layer_norm
from transformers import AutoModel


def gap(left: Iterable[Tensor], right: Iterable[Tensor]) -> float:
    return max(float((a.float() - b.float()).abs().max()) for a, b in zip(left, right, strict=True))


def windows_of(run: Path) -> list[Tensor]:
    examples = Examples(run / "train")
    all_examples = [examples[index] for index in range(len(examples.costs))]
    return [window for each in all_examples for window in each["tokens"].split(each["windows"].tolist())]


@torch.no_grad()
def compare_states(run: Path) -> None:
    """Kept states and exported ones, against the layers of the whole model as Hugging Face calls it."""
    transformer = build_network(run, False).encoder.transformer
    layers = json.loads((run / "network.json").read_text())["encoder"]["layers"]
    model = AutoModel.from_pretrained(
        json.loads((run / "origin.json").read_text())["source"], attn_implementation="eager"
    )
    windows = windows_of(run)

    def plain(window: Tensor) -> Tensor:
        states = model(window[None], output_hidden_states=True).hidden_states
        return layer_norm(sum(layer_norm(states[layer][0], [32]) for layer in layers), [32])

    expected = [plain(window) for window in windows]
    # Any processor can run bf16, if slowly, so both kinds of processor are tried on each.
    with patch.object(frozen, "has_fast_bf16", return_value=True):
        in_bf16 = transformer.compute(windows)
    with patch.object(frozen, "has_fast_bf16", return_value=False):
        StateStore(run, 1e9, transformer.compute, time.monotonic).states(windows)
    kept = StateStore(run, 1e9, lambda _: [], time.monotonic).states(windows)
    (run / STATES).unlink()
    write(transformer.states_graph(), run / "plain.onnx", quantise=False)
    with patch.object(torch.Tensor, "half", torch.Tensor.float):
        exported = graph_runner(run / "plain.onnx")(windows)
    found = {"kept": kept, "bf16": in_bf16, "exported": exported}
    emit("states", run=run.stem, **{name: gap(states, expected) for name, states in found.items()})


def compare_weights(run: Path, prefix: str) -> None:
    trainer = Trainer(copytree(run, run.with_suffix(".whole")), False, False)
    before = {name: each.clone() for name, each in trainer.network.named_parameters()}
    trainer.train()
    after = saved_weights(trainer.folder)
    moved = {name: gap([each], [after[name]]) for name, each in before.items()}
    fixed = max(value for name, value in moved.items() if name.startswith(prefix))
    emit("weights", run=run.stem, frozen=fixed, trained=max(moved.values()))


def compare_resumed(run: Path) -> None:
    whole = Trainer(copytree(run, run.with_suffix(".unstopped")), False, False)
    whole.train()
    stopped = Trainer(run, False, False)
    # The second check comes after the last step, so the checkpoint is that of the first.
    with patch.object(stopped, "check", side_effect=[0, KeyboardInterrupt]):
        try:
            stopped.train()
        except KeyboardInterrupt:
            resumed = Trainer(run, False, False)
    with patch.object(resumed.store, "compute", wraps=resumed.store.compute) as compute:
        resumed.train()
    difference = gap(saved_weights(run).values(), saved_weights(whole.folder).values())
    emit("resumed", run=run.stem, gap=difference, computed=compute.call_count)


def compare_bounded(folder: Path, cause: str, most_bytes: float, spare_bytes: float) -> None:
    def compute(windows: list[Tensor]) -> list[Tensor]:
        return [window[:, None].expand(-1, 64).half() for window in windows]

    folder.mkdir()
    windows = list(torch.arange(2000).split(20))
    with patch.object(state_store, "SPARE_BYTES", spare_bytes):
        store = StateStore(folder, most_bytes, compute, time.monotonic)
        states = [store.states([window])[0] for window in windows * 2]
    within = (folder / STATES).stat().st_size <= 50_000
    emit("bounded", cause=cause, gap=gap(states, compute(windows * 2)), within=within)


warnings.simplefilter("ignore")
root = Path(sys.argv[1])
for name in sys.argv[2:]:
    compare_states(root / f"{name}.run")
for name in ("words", "chart", "roles", "builtin", "again"):
    compare_weights(root / f"{name}.run", "encoder." if name == "builtin" else "encoder.transformer.")
for name in ("bert", "again"):
    compare_resumed(root / f"{name}.run")
compare_bounded(root / "bound", "bound", 50_000, 0)
compare_bounded(root / "disk", "disk", 1e9, float("inf"))
