"""A run survives a full disk, and a kill at any point."""

import os
import signal
import time
from pathlib import Path
from shutil import copytree
from unittest.mock import patch

import pytest
import torch
from kugiri_backend.files import write_whole
from kugiri_backend.protocol import reporting_faults
from kugiri_backend.state_store import STATES, StateStore
from kugiri_backend.trainer import Trainer
from runs import write_run
from safetensors.torch import load_file

pytestmark = pytest.mark.filterwarnings("ignore")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_named_and_loses_no_checkpoint(backbone, tmp_path, events):
    run = write_run(tmp_path / "run", backbone)
    whole = copytree(run, tmp_path / "whole")
    Trainer(whole, False, False).train()
    checkpoints = []

    def fill_at_second(path, write):
        def to_full_disk(draft):
            draft.symlink_to("/dev/full")
            write(draft)

        write_whole(path, to_full_disk if checkpoints else write)
        checkpoints.append(path.read_bytes())

    with patch("kugiri_backend.trainer.write_whole", fill_at_second), pytest.raises(SystemExit), reporting_faults(run):
        Trainer(run, False, False).train()
    [error] = events("error")
    assert error["code"] == "disk-full"
    assert f"{run} is full" in error["message"]
    assert [(run / "checkpoint.pt").read_bytes()] == checkpoints
    assert not list(run.glob("*.draft"))

    resumed = Trainer(run, False, False)
    assert resumed.progress.step == 6
    resumed.train()
    weights = [load_file(folder / "weights.safetensors") for folder in (run, whole)]
    torch.testing.assert_close(*weights, atol=0, rtol=0)


def test_a_writer_that_gives_no_reason_is_checked_against_the_disk(tmp_path, events):
    def fail(_):
        raise RuntimeError("Protobuf serialization failed.")

    with pytest.raises(RuntimeError), reporting_faults(tmp_path):
        write_whole(tmp_path / "graph", fail)
    with patch("kugiri_backend.files.LEAST_FREE_BYTES", 1e30), pytest.raises(SystemExit), reporting_faults(tmp_path):
        write_whole(tmp_path / "graph", fail)
    assert [each["code"] for each in events("error")] == ["disk-full"]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("last_row", [0, 20, 39])
def test_states_survive_a_kill_while_they_are_written(tmp_path, last_row):
    windows, computed = list(torch.arange(1000).split(20)), []

    def compute(some):
        computed.extend(some)
        return [window[:, None].expand(-1, 64).half() for window in some]

    with patch("kugiri_backend.state_store.SPARE_BYTES", 0):
        if not (child := os.fork()):
            try:
                store = StateStore(tmp_path, 1e9, compute, time.monotonic)
                store.states(windows[:10])
                # With no cache, the rows reach the file before their transaction ends.
                store.database.execute("PRAGMA cache_size = 1")
                statements = iter(range(last_row + 1))
                store.database.set_trace_callback(
                    lambda text: "INSERT" in text and next(statements) == last_row and os.kill(os.getpid(), 9)
                )
                store.states(windows)
            finally:
                os._exit(0)
        assert os.WTERMSIG(os.waitpid(child, 0)[1]) == signal.SIGKILL
        assert (tmp_path / f"{STATES}-journal").exists() == (last_row > 0)
        states = StateStore(tmp_path, 1e9, compute, time.monotonic).states(windows)
    assert len(computed) == 40
    torch.testing.assert_close(states, compute(windows))
