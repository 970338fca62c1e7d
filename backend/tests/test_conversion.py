"""What Transformers and PEFT load from a converted folder gives the component's own values."""

import json

import pytest
import torch
from kugiri_backend.conversion import convert
from kugiri_backend.protocol import Fault
from kugiri_backend.weights import Summary, build_network, save_weights, trained_weights
from peft import AutoPeftModelForFeatureExtraction, PeftModel
from runs import CONFIG
from transformers import AutoConfig, AutoModel, AutoModelForTokenClassification

pytestmark = pytest.mark.filterwarnings("ignore")
LABELS = {"0": "X", "1": "B-X", "2": "I-X"}
IDS = torch.tensor([[1, 7, 32, 9, 33]])
SPECIAL = {name: 0 for name in ("pad_token_id", "bos_token_id", "eos_token_id", "cls_token_id", "sep_token_id")}
OTHER_KEYS = {"modernbert": SPECIAL, "gemma": {"num_key_value_heads": 1, "head_dim": 8}}


def tagger(folder, kind, adapters, added=True, state_size=None, shrink=True):
    """Saves a component, each of whose trained weights has moved, and returns its states and scores for `IDS`."""
    torch.manual_seed(0)
    config = AutoConfig.for_model(**CONFIG | {"model_type": kind, "vocab_size": 32 if added else 34})
    config.update(OTHER_KEYS.get(kind, {}))
    base = AutoModel.from_config(config)
    if state_size:
        base.norm.weight.data.fill_(state_size)
    base.save_pretrained(folder / "base")
    encoder = {"kind": "transformer", "config": config.to_dict(), "causal": "bert" not in kind, "rows": 34}
    encoder["added"] = [{"id": 32, "from": [4, 5]}, {"id": 33, "from": []}] if added else []
    if adapters:
        encoder["lora"] = {"rank": 2, "alpha": 6, "dropout": 0.1}
        encoder |= {"shrinkUnderAdapters": True} if shrink else {}
    heads = [{"kind": "labels", "name": "boundaries", "labels": 3}]
    (folder / "network.json").write_text(json.dumps({"kind": "stack", "encoder": encoder, "unitHeads": heads}))
    (folder / "origin.json").write_text(json.dumps({"source": str(folder / "base"), "remote": False}))
    network = build_network(folder, False).eval()
    for weight in trained_weights(network).values():
        weight.data += 0.1 * torch.randn_like(weight)
    save_weights(trained_weights(network), Summary(), folder)
    states = network.encoder.tag(IDS, IDS > 0)
    (folder / "out").mkdir()
    return states, network.heads["boundaries"](states)


def converted(folder, layout, **names):
    convert(folder, {"out": str(folder / "out"), "layout": layout, "base": str(folder / "base"), **names})
    return folder / "out"


@pytest.mark.parametrize("adapters", [False, True])
@pytest.mark.parametrize("kind", ["gpt2", "llama", "gemma", "bert", "modernbert"])
def test_a_whole_tagger(tmp_path, kind, adapters):
    _, scores = tagger(tmp_path, kind, adapters)
    out = converted(tmp_path, "transformers", id2label=LABELS)
    model, report = AutoModelForTokenClassification.from_pretrained(out, output_loading_info=True)
    assert not any(report.values())
    assert model.config.label2id == {"X": 0, "B-X": 1, "I-X": 2}
    assert str(tmp_path) not in (out / "config.json").read_text()
    torch.testing.assert_close(model(IDS).logits, scores, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("kind", ["gpt2", "gemma", "bert"])
def test_the_adapters_of_a_tagger(tmp_path, kind):
    _, scores = tagger(tmp_path, kind, True)
    base = AutoModelForTokenClassification.from_pretrained(tmp_path / "base", num_labels=3)
    base.resize_token_embeddings(34)
    model = PeftModel.from_pretrained(base, converted(tmp_path, "peft", id2label=LABELS))
    torch.testing.assert_close(model(IDS).logits, scores, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("kind", ["llama", "bert", "modernbert"])
def test_adapters_alone(tmp_path, kind):
    states, _ = tagger(tmp_path, kind, True, added=False)
    model = AutoPeftModelForFeatureExtraction.from_pretrained(converted(tmp_path, "peft"))
    torch.testing.assert_close(model(IDS)[0], states, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize(("shrink", "size"), [(True, 1), (False, 12)])
def test_large_states_under_adapters_give_the_same_scores_in_peft(tmp_path, shrink, size):
    states, scores = tagger(tmp_path, "llama", True, added=False, state_size=12, shrink=shrink)
    assert states.square().mean().sqrt().item() == pytest.approx(size, rel=0.05)
    base = AutoModelForTokenClassification.from_pretrained(tmp_path / "base", num_labels=3)
    model = PeftModel.from_pretrained(base, converted(tmp_path, "peft", id2label=LABELS))
    torch.testing.assert_close(model(IDS).logits, scores, atol=1e-4, rtol=1e-4)


def test_a_head_that_peft_cannot_hold_is_refused(tmp_path):
    tagger(tmp_path, "modernbert", True)
    with pytest.raises(Fault, match="more layers on top"):
        converted(tmp_path, "peft", id2label=LABELS)
