"""Writes files so that a kill or a full disk leaves the old one or the new one."""

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import disk_usage, rmtree

# With less than this left, a failure to write is put down to the disk.
LEAST_FREE_BYTES = 1_000_000


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A path of the same name in an empty folder, which is deleted afterwards, or by the next try after a kill."""
    scratch = path.with_name(f"{path.name}.draft")
    rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    try:
        yield scratch / path.name
    except Exception as error:
        # The writers of PyTorch and ONNX Runtime do not say why they fail.
        if disk_usage(scratch).free < LEAST_FREE_BYTES:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)) from error
        raise
    finally:
        rmtree(scratch, ignore_errors=True)


def write_whole(path: Path, write: Callable[[Path], object]) -> None:
    with draft_of(path) as draft:
        write(draft)
        # A network disk may only now find that it is full.
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(path)
