"""QLoRA, and what must not grow with a model's size."""

import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest
import torch
from accelerate.state import AcceleratorState
from kugiri_backend import export, four_bits, precision
from kugiri_backend.examples import Examples
from kugiri_backend.protocol import Fault
from kugiri_backend.team import Team
from kugiri_backend.trainer import Trainer
from kugiri_backend.weights import build_network, load_network, saved_summary
from peft.tuners.lora import LoraLayer
from peft.tuners.lora.bnb import Linear4bit
from runs import write_run
from transformers import AutoModelForCausalLM, BitsAndBytesConfig

pytestmark = pytest.mark.filterwarnings("ignore")


@pytest.fixture(autouse=True)
def fresh_accelerator():
    """accelerate keeps one precision for a whole process."""
    AcceleratorState._reset_state(True)
    yield
    AcceleratorState._reset_state(True)


@torch.no_grad()
def loss_of(network, run) -> float:
    examples = Examples(run / "dev")
    return network.eval().loss([examples[index] for index in range(4)]).item()


def test_qlora_learns_through_the_four_bit_layers(backbone, tmp_path, events):
    run = write_run(tmp_path, backbone, bits=4)
    trainer = Trainer(run, False, False)
    adapters = [each for each in trainer.network.modules() if isinstance(each, LoraLayer)]
    assert [type(each) for each in adapters] == [Linear4bit] * 7
    assert {each.get_base_layer().weight.quant_state.quant_type for each in adapters} == {"nf4"}
    before = loss_of(trainer.network, run)
    trainer.train()
    assert all(each.lora_B["default"].weight.abs().max() > 0 for each in adapters)
    after = events("checked")[-1]["loss"]
    assert after < 0.6 * before
    assert loss_of(load_network(run, False), run) == pytest.approx(after, abs=1e-4)


def test_a_checkpoint_in_four_bits_gives_its_own_values(backbone, tmp_path):
    stored = BitsAndBytesConfig(
        load_in_4bit=True,
        bnb_4bit_quant_type="fp4",
        bnb_4bit_use_double_quant=True,
        llm_int8_skip_modules=["lm_head", "model.layers.0.mlp"],
    )
    model = AutoModelForCausalLM.from_pretrained(backbone, quantization_config=stored, device_map={"": "cpu"})
    model.save_pretrained(tmp_path / "stored")
    encoder = build_network(write_run(tmp_path / "run", tmp_path / "stored", bits=4), False).eval().encoder
    assert sum(isinstance(each, Linear4bit) for each in encoder.modules()) == 4
    ids = torch.arange(4, 12)[None]
    # With a gradient, bitsandbytes does not repack the weights.
    wanted = model(inputs_embeds=model.get_input_embeddings()(ids).requires_grad_()).logits
    torch.testing.assert_close(encoder.token_scores(encoder.tag(ids, ids > 0)), wanted, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize(("bits", "most"), [(4, export.MOST_WEIGHTS), (None, 20_000)])
def test_an_export_is_declined_without_loading_the_model(backbone, tmp_path, events, bits, most):
    run = write_run(tmp_path, backbone, bits, steps=2)
    Trainer(run, False, False).train()
    with patch.object(export, "load_network", side_effect=AssertionError), patch.object(export, "MOST_WEIGHTS", most):
        export.export(run, "if-small", False)
    assert events("exported") == [{"event": "exported", "graphs": {}}]


@pytest.mark.parametrize(("fast", "wanted"), [(True, torch.bfloat16), (False, torch.float32)])
def test_bf16_is_used_only_where_it_is_fast(backbone, tmp_path, events, fast, wanted):
    run, seen = write_run(tmp_path, backbone, steps=2, precision="bf16"), set()
    with patch.object(precision, "has_fast_bf16", return_value=fast):
        trainer = Trainer(run, False, False)
    trainer.network.marker_scores.register_forward_hook(lambda _layer, _inputs, output: seen.add(output.dtype))
    trainer.train()
    assert seen == {trainer.network.encoder.lm_head.weight.dtype} == {wanted}
    assert any("runs in float32" in each["message"] for each in events("note")) != fast
    assert saved_summary(run).precision == "bf16"


@pytest.mark.parametrize(("asked", "wanted"), [("float32", torch.float32), (None, torch.bfloat16)])
def test_on_a_gpu_adapters_follow_the_precision(asked, wanted):
    with patch("torch.cuda.is_available", return_value=True), patch.object(precision, "has_fast_bf16"):
        assert precision.type_under_adapters(asked) == wanted


def test_only_the_first_process_holds_a_checkpoint():
    team, state = Team({}), {"weights": {"layer": torch.ones(1)}, "step": 3}
    assert team.whole(state) == state
    team.rank = 1
    assert team.whole(state) == {"weights": {"layer": None}, "step": 3}


@pytest.mark.skipif(not precision.has_fast_bf16("cpu"), reason="bitsandbytes asks only on a processor with bf16")
def test_adapters_ask_the_hub_for_no_kernel(backbone, tmp_path):
    """In a new process, as it is the first import of bitsandbytes that asks."""
    script = """
import kernels, pathlib, sys
kernels.get_kernel = lambda name, **_: sys.exit(name)
from kugiri_backend.weights import build_network
build_network(pathlib.Path(sys.argv[1]), False)
assert "bitsandbytes" in sys.modules
"""
    command = [sys.executable, "-c", script, write_run(tmp_path, backbone)]
    subprocess.run(command, cwd=Path(__file__).parents[1], check=True)


def test_the_advice_to_install_bitsandbytes_names_this_interpreter():
    with patch.object(four_bits, "find_spec", return_value=None), pytest.raises(Fault) as raised:
        four_bits.loading_options({}, None)
    assert sys.executable in str(raised.value)


def test_a_backbone_folder_that_is_gone_is_not_taken_for_a_hub_name(backbone, tmp_path):
    run = write_run(tmp_path, backbone)
    (run / "origin.json").write_text('{"source": "runs/gone", "remote": false}')
    with patch.object(AutoModelForCausalLM, "from_pretrained") as load, pytest.raises(Fault, match="no such folder"):
        build_network(run, False, None)
    load.assert_not_called()
