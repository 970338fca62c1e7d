from pathlib import Path

import onnxruntime
import pytest
import torch
from kugiri_backend.recover import recover_weights
from kugiri_backend.weights import build_network

READY = sorted(Path(__file__).parents[2].glob("models/*/dependency"))


@pytest.mark.parametrize("folder", READY, ids=lambda folder: folder.parent.name)
def test_recovered_weights_give_the_scores_of_the_ready_model(folder):
    network = build_network(folder, False).eval()
    network.load_state_dict(recover_weights(folder))
    torch.manual_seed(0)
    for name, graph in network.graphs().items():
        inputs = {
            key: torch.randn(sample.shape) if sample.is_floating_point() else torch.randint_like(sample, 3)
            for key, sample in graph.samples.items()
        }
        session = onnxruntime.InferenceSession(folder / f"{name}.onnx")
        expected = session.run(None, {key: value.numpy() for key, value in inputs.items()})
        for ours, theirs in zip(graph(*inputs.values()), map(torch.from_numpy, expected), strict=True):
            assert (ours - theirs).norm() < 0.1 * theirs.norm()
