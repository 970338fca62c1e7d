"""Writes a short answer after a prompt, with the language model's own output layer."""

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, linear
from torch.nn.utils.rnn import pad_sequence

from ..examples import Example
from ..layers import pick
from ..protocol import Spec
from . import Graph
from .prompted import Prompted, prompts_graph


class Answers(Prompted):
    """Training weighs the whole vocabulary. The graph scores only the `tokens` that an answer can have."""

    def __init__(self, spec: Spec) -> None:
        super().__init__(spec, language_model=True)
        self.pool: int = spec["pool"]
        self.tokens: list[int] = spec["tokens"]

    def read(self, ids: Tensor, counts: Tensor, rows: int) -> Tensor:
        vectors = self.pooled(ids, counts, rows, self.pool)
        order = torch.arange(vectors.shape[1], device=ids.device)[None]
        return self.encoder.read(vectors, order, self.encoder.visible(counts.view(rows, -1) > 0))

    def loss(self, examples: list[Example]) -> Tensor:
        ids, answers = (torch.cat([example[name] for example in examples]) for name in ("ids", "answer"))
        counts = pad_sequence([example["counts"] for example in examples], batch_first=True).flatten()
        rows = zip(self.read(ids, counts, len(examples)), examples, strict=True)
        states = torch.cat([row[: len(each["counts"])][-len(each["answer"]) :] for row, each in rows])
        return cross_entropy(self.encoder.token_scores(states), answers)

    def graphs(self) -> dict[str, Graph]:
        head = self.encoder.lm_head
        assert isinstance(head, nn.Linear)

        def run(ids: Tensor, counts: Tensor, lengths: Tensor) -> list[Tensor]:
            states = self.read(ids, counts, lengths.shape[0])
            last = pick(states, lengths[:, None] - 1)[:, 0]
            bias = None if head.bias is None else head.bias[self.tokens].float()
            return [linear(last, head.weight[self.tokens].float(), bias)]

        return {"answers": prompts_graph(self, run, ["scores"])}


build = Answers
