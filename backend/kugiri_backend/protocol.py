"""Events for the parent process: one JSON object a line on stdout."""

import errno
import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

Spec = dict[str, Any]

_events = sys.stdout


class Fault(Exception):
    """Something that the user can mend. The message says how."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def reserve_stdout() -> None:
    """Sends whatever libraries print to stderr."""
    sys.stdout = sys.stderr


def emit(event: str, **fields: object) -> None:
    """Of several processes the first speaks for all, but any may report an error."""
    if event != "error" and os.environ.get("RANK", "0") != "0":
        return
    print(json.dumps({"event": event, **fields}), file=_events, flush=True)


def is_full_disk(error: BaseException | None) -> bool:
    """Libraries wrap the system's error, or keep only its words. The last phrase is SQLite's."""
    phrases = (os.strerror(errno.ENOSPC), os.strerror(errno.EDQUOT), "disk is full")
    return error is not None and (any(each in str(error) for each in phrases) or is_full_disk(error.__context__))


@contextmanager
def reporting_faults(folder: Path) -> Iterator[None]:
    try:
        yield
    except (BrokenPipeError, KeyboardInterrupt):
        sys.exit(1)
    except Fault as fault:
        emit("error", code=fault.code, message=str(fault))
        sys.exit(1)
    except Exception as error:
        if is_full_disk(error):
            advice = "Make room and run the same command again; a training resumes from its last checkpoint."
            emit("error", code="disk-full", message=f"The disk that holds {folder} is full. {advice}")
        elif isinstance(error, MemoryError) or any(s in str(error) for s in ("allocate memory", "out of memory")):
            emit("error", code="out-of-memory", message="The back end ran out of memory.")
        else:
            raise
        sys.exit(1)
