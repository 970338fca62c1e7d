import json
from collections import Counter
from hashlib import sha256
from pathlib import Path
from shutil import copytree

import numpy as np
import onnx
import onnxruntime
import pytest
import torch
from kugiri_backend import export
from kugiri_backend.recover import recover_weights
from kugiri_backend.rewrites.__main__ import rewrite_file
from kugiri_backend.scales import saved_ranges
from kugiri_backend.weights import Summary, build_network, save_weights

GRAPHS = ["units.onnx", "words.onnx", "relations.onnx"]
# A large and a small table of each precision.
TABLES = [{"rows": rows, "width": 8, "dropout": 0, "bits": bits} for bits in (8, 4) for rows in (2000, 20)]
ENCODER = {"tables": TABLES, "denseTables": 2, "columns": [0, 1, 1, 2, 2, 3], "width": 16, "dilations": [1, 4, 1]}
NETWORK = {
    "kind": "stack",
    "encoder": {"kind": "builtin", "dropout": 0, **ENCODER},
    "unitHeads": [{"kind": "labels", "name": "boundaries", "labels": 9}],
    "words": {"width": 16, "hidden": 14, "dropout": 0, "tables": TABLES[2:3]},
    "wordHeads": [
        {"kind": "arcs", "name": "arcs", "hidden": 12, "dropout": 0},
        {"kind": "relations", "name": "relations", "arcs": "arcs", "labels": 9, "hidden": 12, "dropout": 0},
    ],
}


def write_trained(folder: Path, layers: int) -> Path:
    """A run folder with random weights, and one sentence of six words to measure scales on."""
    (folder / "train").mkdir(parents=True)
    (folder / "network.json").write_text(json.dumps(NETWORK | {"words": NETWORK["words"] | {"layers": layers}}))
    torch.manual_seed(0)
    weights = {name: torch.randn_like(each) / 2 for name, each in build_network(folder, False).named_parameters()}
    save_weights(weights, Summary(), folder)
    fields = dict.fromkeys(["boundaries", "first", "last", "features", "arcs", "relations"], np.arange(6))
    np.array([6, 6], np.int32).tofile(folder / "train/sizes")
    for name, values in (fields | {"ids": np.arange(36) % 20}).items():
        np.int32(len(values)).tofile(folder / f"train/{name}.counts")
        values.astype(np.int32).tofile(folder / f"train/{name}.values")
    return folder


@pytest.fixture(scope="module", params=[1, 2], ids=["one-lstm", "two-lstms"])
def exports(request, tmp_path_factory):
    """One network, exported without the rewrites and with them."""
    plain, rewritten = (write_trained(tmp_path_factory.mktemp("run"), request.param) for _ in range(2))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(export, "emit", lambda *_, **__: None)
        export.export(rewritten, "int8", False)
        patch.setattr(export, "rewrite", lambda _: None)
        export.export(plain, "int8", False)
    return plain, rewritten


def random_inputs(lengths):
    random, longest = np.random.default_rng(0), max(lengths)

    def padded(limits):
        values = random.integers(limits, size=(len(lengths), longest, *np.shape(limits)), dtype=np.int32)
        values[np.arange(longest) >= np.array(lengths)[:, None]] = -1
        return values

    ids = padded([TABLES[table]["rows"] for table in ENCODER["columns"]])
    return {"ids": ids, "features": padded([2000])} | {name: padded(longest) for name in ("first", "last", "heads")}


def scores(folder, given):
    values = dict(given)
    for graph in GRAPHS:
        session = onnxruntime.InferenceSession(folder / graph)
        outputs = session.run(None, {each.name: values[each.name] for each in session.get_inputs()})
        values |= zip((each.name for each in session.get_outputs()), outputs, strict=True)
    return values


@pytest.mark.parametrize("lengths", [[1], [3], [2, 2], [70, 9, 1, 33]])
def test_outputs_are_equal_to_the_bit(exports, lengths):
    before, after = (scores(folder, random_inputs(lengths)) for folder in exports)
    assert before.keys() == after.keys() and len(np.unique(before["relations"])) > 8
    for name, expected in before.items():
        assert (after[name].shape, after[name].tobytes()) == (expected.shape, expected.tobytes()), name


def test_every_rule_applies_to_what_the_tracer_writes(exports):
    units, words = (Counter(node.op_type for node in onnx.load(exports[1] / name).graph.node) for name in GRAPHS[:2])
    # Only the two large tables are scaled, and one of them is unpacked.
    assert (units["Mul"], units["BitShift"]) == (2, 1)
    # All three convolutions share one search for their taps.
    assert units["Equal"] == 1
    assert units["DequantizeLinear"] == words["Where"] == 0


def test_weights_and_ranges_are_still_recovered(exports):
    plain, rewritten = exports
    torch.testing.assert_close(recover_weights(rewritten), recover_weights(plain), rtol=0, atol=0)
    assert saved_ranges(rewritten) == saved_ranges(plain)
    assert {"unitStates", "wordStates"} < saved_ranges(rewritten).keys()


def test_a_saved_model_is_rewritten_once_and_keeps_its_checksums(exports, tmp_path):
    def manifest(folder):
        contents = {name: (folder / name).read_bytes() for name in GRAPHS}
        files = {name: {"bytes": len(each), "sha256": sha256(each).hexdigest()} for name, each in contents.items()}
        return json.dumps({"files": files}, indent=2)

    plain, rewritten = exports
    component = copytree(plain, tmp_path / "dependency")
    (tmp_path / "model.json").write_text(manifest(plain))
    assert all(rewrite_file(component / name) for name in GRAPHS)
    assert not any(rewrite_file(component / name) for name in GRAPHS)
    assert (tmp_path / "model.json").read_text() == manifest(component) == manifest(rewritten)


def test_a_graph_without_fixed_scales_is_left_alone(tmp_path):
    component = copytree(Path(__file__).parents[2] / "test/fixtures/format-1/transformer/dependency", tmp_path / "old")
    assert not any(rewrite_file(component / name) for name in GRAPHS)
