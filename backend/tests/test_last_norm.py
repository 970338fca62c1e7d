import pytest
import torch
from kugiri_backend.last_norm import shrink_last_norm
from transformers import AutoConfig, AutoModel

SIZES = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "vocab_size": 20}
HEADS = {"num_attention_heads": 2, "num_key_value_heads": 2}


def states_before_and_after(kind, weight):
    torch.manual_seed(0)
    body = AutoModel.from_config(AutoConfig.for_model(kind, **SIZES, **HEADS)).eval()
    norm = body.final_layer_norm if kind == "gpt_neox" else body.norm
    for each in norm.parameters():
        each.data.uniform_(weight / 2, weight)
    ids = torch.arange(9)[None]
    before = body(ids)[0]
    shrink_last_norm(body)
    return before, body(ids)[0]


@pytest.mark.parametrize("kind", ["gpt_neox", "qwen2", "gemma"])
def test_large_states_are_divided_by_one_number(kind):
    before, after = states_before_and_after(kind, 15)
    assert 0.7 < after.square().mean().sqrt() < 1.4
    torch.testing.assert_close(after / after.norm(), before / before.norm())


def test_states_of_a_usual_size_stay():
    assert torch.equal(*states_before_and_after("gpt_neox", 2))
