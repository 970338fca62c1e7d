"""Chooses how a run computes the states of its frozen transformer, and where it keeps them."""

import logging
import warnings
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from torch import Tensor

from .encoders.frozen import FrozenTransformer
from .export import INT8_STATES, LARGEST_FILE, write
from .precision import has_fast_bf16
from .protocol import Spec, emit
from .state_store import STATES, Compute, StateStore


def open_store(transformer: FrozenTransformer, folder: Path, plan: Spec, clock: Callable[[], float]) -> StateStore:
    """
    A processor with no bf16 is fastest in 8 bits. It runs the very graph that the model will hold, so the layers on top
    learn from the states that they will meet. A run that has begun keeps its choice.
    """
    if not (folder / STATES).exists() and not (folder / INT8_STATES).exists() and gains_from_int8(transformer, plan):
        emit("note", message="This processor has no bf16, so the frozen transformer runs and is saved in 8 bits.")
        warnings.simplefilter("ignore")
        logging.disable(logging.WARNING)
        write(transformer.states_graph(), folder / INT8_STATES, quantise=True)
    compute = graph_runner(folder / INT8_STATES) if (folder / INT8_STATES).exists() else transformer.compute
    transformer.store = StateStore(folder, plan["stateBytes"], compute, clock)
    return transformer.store


def gains_from_int8(transformer: FrozenTransformer, plan: Spec) -> bool:
    if not plan["int8States"] or "processes" in plan or torch.cuda.is_available() or has_fast_bf16("cpu"):
        return False
    # The graph must be one file, with room for what it holds beside the weights.
    return sum(each.nbytes for each in transformer.parameters()) < 0.97 * LARGEST_FILE


def graph_runner(path: Path) -> Compute:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    options.log_severity_level = 3
    # Between calls the cores belong to PyTorch.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(path, options)

    def compute(windows: list[Tensor]) -> list[Tensor]:
        states: dict[int, Tensor] = {}
        for length in {len(window) for window in windows}:
            alike = [index for index, window in enumerate(windows) if len(window) == length]
            ids = torch.stack([windows[index] for index in alike]).int().cpu().numpy()
            picks = np.tile(np.arange(length, dtype=np.int32), (len(alike), 1))
            (found,) = session.run(None, {"ids": ids, "picks": picks})
            states |= zip(alike, torch.from_numpy(found).half().to(windows[0].device), strict=True)
        return [states[index] for index in range(len(windows))]

    return compute
