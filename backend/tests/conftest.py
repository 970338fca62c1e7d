import io
import json
from collections.abc import Callable
from pathlib import Path

import pytest
from kugiri_backend import protocol
from runs import save_backbone


@pytest.fixture(scope="session")
def backbone(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return save_backbone(tmp_path_factory.mktemp("backbone"))


@pytest.fixture
def events(monkeypatch: pytest.MonkeyPatch) -> Callable[[str], list[protocol.Spec]]:
    """Gives those of one kind that the back end has sent."""
    stream = io.StringIO()
    monkeypatch.setattr(protocol, "_events", stream)
    return lambda kind: [each for each in map(json.loads, stream.getvalue().splitlines()) if each["event"] == kind]
