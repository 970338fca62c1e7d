"""Events for the parent process: one JSON object a line on stdout."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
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


@contextmanager
def reporting_faults() -> Iterator[None]:
    try:
        yield
    except (BrokenPipeError, KeyboardInterrupt):
        sys.exit(1)
    except Fault as fault:
        emit("error", code=fault.code, message=str(fault))
        sys.exit(1)
    except (MemoryError, RuntimeError) as error:
        if isinstance(error, RuntimeError) and not any(s in str(error) for s in ("allocate memory", "out of memory")):
            raise
        emit("error", code="out-of-memory", message="The back end ran out of memory.")
        sys.exit(1)
