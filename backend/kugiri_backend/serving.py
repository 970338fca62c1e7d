"""Runs a network's graphs for the parent process, as ONNX Runtime does for an exported one."""

import base64
import json
import sys
from functools import partial

import numpy as np
import torch

from .networks import Network
from .protocol import Spec, emit
from .team import Team


def serve(network: Network, team: Team) -> Spec | None:
    """Answers `run` requests on stdin. Returns the first other message, or None at the end of input."""
    network.eval()
    graphs = network.served_graphs()
    if base := dict(network.named_modules()).get("encoder.base"):
        graphs["base"] = base.graph(network, lambda states: [states], ["unitStates"])
    while line := team.agree(None if team.rank else sys.stdin.readline()):
        request = json.loads(line)
        if "graph" not in request:
            return request
        graph = graphs[request["graph"]]
        inputs = [decode(request["inputs"][name]).to(team.device) for name in graph.samples]
        with torch.no_grad():
            outputs = team.call(partial(graph, *inputs))
        emit("outputs", outputs=dict(zip(graph.outputs, map(encode, outputs), strict=True)))
    return None


def decode(tensor: Spec) -> torch.Tensor:
    values = np.frombuffer(base64.b64decode(tensor["data"]), dtype=tensor["type"])
    return torch.from_numpy(values.reshape(tensor["dims"]).copy())


def encode(tensor: torch.Tensor) -> Spec:
    data = tensor.detach().float().cpu().numpy().tobytes()
    return {"type": "float32", "dims": list(tensor.shape), "data": base64.b64encode(data).decode()}
