"""python -m kugiri_backend.rewrites GRAPH.onnx…"""

import argparse
import re
from hashlib import sha256
from pathlib import Path

import onnx

from ..files import write_whole
from ..scales import graph_ranges
from . import rewrite


def rewrite_file(path: Path) -> bool:
    """Returns whether it changed. In a model folder, the graph's size and checksum in `model.json` follow."""
    old = path.read_bytes()
    model = onnx.load_from_string(old)
    # Only graphs with fixed scales have ranges.
    if not graph_ranges(model):
        return False
    rewrite(model)
    new = model.SerializeToString()
    if new == old:
        return False
    write_whole(path, lambda draft: draft.write_bytes(new))
    if (manifest := path.resolve().parent.parent / "model.json").exists():
        entry = rf'("{re.escape(path.name)}":\s*{{\s*"bytes":\s*)\d+(,\s*"sha256":\s*"){sha256(old).hexdigest()}'
        text = re.sub(entry, rf"\g<1>{len(new)}\g<2>{sha256(new).hexdigest()}", manifest.read_bytes().decode())
        write_whole(manifest, lambda draft: draft.write_bytes(text.encode()))
    return True


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m kugiri_backend.rewrites")
    parser.add_argument("graphs", nargs="+", type=Path, help="8-bit graphs of the built-in encoder, to change in place")
    for graph in parser.parse_args().graphs:
        print(graph, "rewritten" if rewrite_file(graph) else "unchanged")
