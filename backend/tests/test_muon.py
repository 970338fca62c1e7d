from unittest.mock import patch

import pytest
import torch
from kugiri_backend import muon
from kugiri_backend.layers import Table
from kugiri_backend.optimisers import peak_rates


@pytest.mark.parametrize("bf16", [False, True])
def test_it_moves_weights_as_the_muon_of_pytorch_does(bf16):
    torch.manual_seed(0)
    first = [torch.randn(shape) for shape in [(12, 20), (20, 12), (12, 20), (16, 16)]]
    ours, theirs = ([weight.clone().requires_grad_() for weight in first] for _ in range(2))
    optimiser = muon.Muon([{"params": ours, "lr": 0.01}], 0.1)
    reference = torch.optim.Muon(theirs, lr=0.01, weight_decay=0.1, adjust_lr_fn="match_rms_adamw")
    for _ in range(4):
        for one, other in zip(ours, theirs, strict=True):
            one.grad = other.grad = torch.randn_like(one)
        with patch.object(muon, "has_fast_bf16", return_value=bf16):
            optimiser.step()
        reference.step()
    for start, one, other in zip(first, ours, theirs, strict=True):
        assert (one - other).norm() < 0.05 * (other - start).norm()


def test_with_no_transformer_it_takes_only_the_hidden_layers():
    head = torch.nn.ModuleDict({"hidden": torch.nn.Linear(40, 40), "score": torch.nn.Linear(40, 50)})
    network = torch.nn.ModuleDict({"table": Table(50, 40, 0, 8), "narrow": torch.nn.Linear(40, 3), "head": head})
    rates = peak_rates(network, {"rate": 1, "tableRate": 2, "optimiser": "muon"})
    assert [name for name, weight in network.named_parameters() if rates[weight][1] == "muon"] == ["head.hidden.weight"]
