"""The check of an architecture that is not listed."""

import pytest
from kugiri_backend.compatibility import check_architecture
from kugiri_backend.protocol import Fault

pytestmark = pytest.mark.filterwarnings("ignore")
FEW = {"num_hidden_layers": 2}


@pytest.mark.parametrize(
    ("config", "wanted"),
    [
        ({"model_type": "phi3", "sliding_window": 40, **FEW}, (True, 40, 3072, True, True)),
        ({"model_type": "distilbert", "n_layers": 2}, (False, 512, 768, True, False)),
        ({"model_type": "mpnet", "max_position_embeddings": 514, **FEW}, (False, 512, 768, True, False)),
        ({"model_type": "qwen3_moe", **FEW}, (True, 32768, 2048, False, True)),
    ],
)
def test_what_passes(config, wanted):
    names = ["causal", "window", "width", "exports", "generates"]
    assert check_architecture(config) == dict(zip(names, wanted, strict=True))


@pytest.mark.parametrize(
    ("config", "reason"),
    [
        ({"model_type": "own"}, "does not have it"),
        ({"model_type": "t5"}, "more parts"),
        ({"model_type": "bloom"}, "does not run"),
        # A convolution reads the neighbours that the mask hides, also when its layer comes late.
        (
            {"model_type": "lfm2", "num_hidden_layers": 8, "layer_types": ["full_attention"] * 7 + ["conv"]},
            "do not follow the mask|does not run",
        ),
        ({"model_type": "fnet", **FEW}, "do not follow the mask"),
    ],
)
def test_what_fails(config, reason):
    with pytest.raises(Fault, match=reason):
        check_architecture(config)
