"""On every causal architecture, the exported graphs give what one plain pass over one sequence gives."""

from collections.abc import Callable
from pathlib import Path

import onnxruntime
import pytest
import torch
from kugiri_backend.export import trace
from kugiri_backend.networks.answers import Answers
from kugiri_backend.networks.choices import Choices
from kugiri_backend.networks.generation import KEPT_CACHES, Generation
from kugiri_backend.networks.prompted import Prompted
from torch import Tensor
from transformers import AutoModelForCausalLM

SIZES = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 32}
GROUPED = {"num_key_value_heads": 1}
CONFIGS = {
    "gpt2": {},
    "gpt_neo": {"num_layers": 2, "attention_types": [[["global", "local"], 1]]},
    "gpt_neox": {},
    "llama": GROUPED,
    "mistral": GROUPED | {"head_dim": 4},
    "qwen2": GROUPED,
    "qwen3": GROUPED | {"head_dim": 4},
    "gemma3_text": GROUPED | {"head_dim": 4},
}

pytestmark = [pytest.mark.parametrize("kind", CONFIGS), pytest.mark.filterwarnings("ignore")]


def spec(kind: str) -> dict[str, object]:
    torch.manual_seed(0)
    config = {"model_type": kind, "vocab_size": 20, "initializer_range": 0.3, **SIZES, **CONFIGS[kind]}
    encoder = {"config": config, "causal": True, "rows": 20, "added": [], "lookahead": 0, "origin": None}
    return {"encoder": encoder, "markers": [[3], [4, 5]], "pool": 3, "actions": 3, "labels": 4, "tokens": [9, 2]}


def exported(network: Prompted, path: Path) -> Callable[..., list[Tensor]]:
    [graph] = network.graphs().values()
    trace(graph, path)
    session = onnxruntime.InferenceSession(path)

    def run(*inputs: Tensor) -> list[Tensor]:
        arrays = [(each if each.is_floating_point() else each.int()).numpy() for each in inputs]
        return [torch.from_numpy(each) for each in session.run(None, dict(zip(graph.samples, arrays, strict=True)))]

    return run


def plainly(network: Prompted, cells: list[list[int]]) -> Tensor:
    vectors = torch.stack([network.embed(torch.tensor(cell)).sum(0) / len(cell) ** 0.5 for cell in cells])
    present = torch.ones(1, len(cells), dtype=torch.bool)
    return network.encoder.read(vectors[None], torch.arange(len(cells))[None], network.encoder.visible(present))[0]


@torch.no_grad()
def test_the_cache(kind: str, tmp_path: Path) -> None:
    network = Generation(spec(kind)).eval()
    run, ids = exported(network, tmp_path / "next.onnx"), [1, 7, 9, -1, -2, 7, 9]
    wanted, past = network.scores(plainly(network, [[each] for each in ids])), torch.zeros(0)
    for start, end in [(0, 4), (4, 5), (5, 6), (6, 7)]:
        scores, present = run(torch.tensor(ids[start:end]), past)
        torch.testing.assert_close(scores[0], wanted[end - 1], atol=1e-4, rtol=1e-4)
        past = torch.cat([past, present])


@torch.no_grad()
def test_batches_and_branches(kind: str, tmp_path: Path) -> None:
    network = Choices(spec(kind)).eval()
    run, branches = exported(network, tmp_path / "choices.onnx"), [[-1], [-2]]
    prompts = [[[1], [7, 8, -1], [9]], [[1], [6]], [[1], [4, 5], [6], [-2], [7], [8]]]
    cells = [cell for prompt in prompts for cell in (prompt + branches + [[]] * 8)[:8]]
    inputs = [each for cell in cells for each in cell], [len(cell) for cell in cells], [len(each) for each in prompts]
    actions, *labels = run(*map(torch.tensor, inputs))
    for row, prompt in enumerate(prompts):
        for branch, found in zip(branches, labels, strict=True):
            states = plainly(network, [*prompt, branch])
            wanted = network.actions(states[-2]), network.labels(states[-1])
            torch.testing.assert_close((actions[row], found[row]), wanted, atol=1e-4, rtol=1e-4)


@torch.no_grad()
def test_the_back_end_keeps_the_cache(kind: str) -> None:
    network = Generation(spec(kind)).eval()
    run, read = network.served_graphs()["next"], []
    network.register_forward_pre_hook(lambda _, inputs: read.append(len(inputs[0])))
    ids = [1, 7, 9, -1, -2, 7]
    wanted, past = network.scores(plainly(network, [[each] for each in ids])), torch.zeros(0)
    # Other sequences take turns with it, and in the end push its cache out.
    for start, end, others in [(0, 4, 1), (4, 5, KEPT_CACHES), (5, 6, 0)]:
        scores, present = run(torch.tensor(ids[start:end]), past)
        torch.testing.assert_close(scores[0], wanted[end - 1], atol=1e-4, rtol=1e-4)
        past = torch.cat([past, present])
        for other in range(others):
            run(torch.tensor([start, other]), torch.zeros(0))
    assert len(past) == len(ids)
    assert read == [4, 2, 1, *[2] * KEPT_CACHES, 6]


@torch.no_grad()
def test_answers_are_the_language_models_own(kind: str, tmp_path: Path) -> None:
    network = Answers(spec(kind)).eval()
    model = AutoModelForCausalLM.from_config(network.encoder.config).eval()
    setattr(model, model.base_model_prefix, network.encoder.model)
    model.set_output_embeddings(network.encoder.lm_head)
    ids = torch.tensor([1, 7, 8, 9, 2])
    logits = model(ids[None]).logits[0]
    run = exported(network, tmp_path / "answers.onnx")
    (scores,) = run(torch.cat([ids[:4], ids[:2]]), torch.tensor([1, 1, 1, 1, 1, 1, 0, 0]), torch.tensor([4, 2]))
    torch.testing.assert_close(scores, logits[[3, 1]][:, [9, 2]], atol=1e-4, rtol=1e-4)
    examples = [
        {"ids": ids[:4], "counts": torch.ones(4).long(), "answer": ids[3:]},
        {"ids": ids[:1], "counts": torch.ones(1).long(), "answer": ids[1:2]},
    ]
    wanted = torch.nn.functional.cross_entropy(logits[[2, 3, 0]], ids[[3, 4, 1]])
    torch.testing.assert_close(network.loss(examples), wanted)


@torch.no_grad()
def test_a_marker_starts_as_likely_as_its_spelling(kind: str) -> None:
    network = Generation(spec(kind)).eval()
    scores = network.scores(plainly(network, [[1], [7]]))
    tokens = scores[:, 2:]
    torch.testing.assert_close(scores[:, :2], torch.stack([tokens[:, [4, 5]].mean(1), tokens[:, 3]], 1))
