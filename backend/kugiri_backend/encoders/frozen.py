"""The built-in encoder, which also reads each unit's state in a transformer that is not trained."""

from collections.abc import Callable
from typing import Self

import torch
from torch import Tensor, nn
from torch.nn.functional import layer_norm
from torch.nn.utils.rnn import pad_sequence

from ..examples import Example
from ..layers import pick
from ..networks import Graph
from ..precision import has_fast_bf16
from ..protocol import Fault, Spec
from ..state_store import StateStore
from . import Encoder
from .builtin import Builtin, owners_of_counts
from .transformer import Transformer

IN_TOKEN_WIDTH = 16
# A pass takes windows that are at least this share of its longest, as padding costs as much as text.
LIKE_LENGTH = 0.85


class FrozenTransformer(Transformer):
    """The lower layers of a transformer. A token's state is the normalised sum of its normalised states in `layers`."""

    def __init__(self, spec: Spec, layers: list[int]) -> None:
        super().__init__(spec)
        lists = (each for each in self.model.modules() if isinstance(each, nn.ModuleList))
        blocks = next((each for each in lists if len(each) == self.config.num_hidden_layers), None)
        if blocks is None:
            raise Fault("bad-recipe", 'The layers of this transformer cannot be taken apart. Leave "freeze" out.')
        del blocks[layers[-1] :]
        self.summed = [blocks[layer - 1] for layer in layers]
        self.store: StateStore | None = None
        self.requires_grad_(False).eval()

    def train(self, mode: bool = True) -> Self:  # noqa: ARG002
        return super().train(False)

    def sum_layers(self, ids: Tensor, present: Tensor) -> Tensor:
        """[windows, tokens, width]. Hooks read the layers, as some models change the last of their `hidden_states`."""
        outputs: list[Tensor] = []

        def keep(_block: nn.Module, _inputs: object, output: Tensor | tuple[Tensor, ...]) -> None:
            outputs.append(output if isinstance(output, Tensor) else output[0])

        hooks = [block.register_forward_hook(keep) for block in self.summed]
        self.tag(ids, present)
        for hook in hooks:
            hook.remove()
        total = torch.stack([layer_norm(each.float(), [self.width]) for each in outputs]).sum(0)
        return layer_norm(total, [self.width])

    @torch.no_grad()
    def compute(self, windows: list[Tensor]) -> list[Tensor]:
        """[tokens, width] in float16 for each window."""
        device = windows[0].device.type
        waiting = sorted(range(len(windows)), key=lambda index: -len(windows[index]))
        states: dict[int, Tensor] = {}
        while waiting:
            alike = [index for index in waiting if len(windows[index]) >= LIKE_LENGTH * len(windows[waiting[0]])]
            ids = pad_sequence([windows[index] for index in alike], batch_first=True, padding_value=-1)
            with torch.autocast(device, torch.bfloat16, enabled=has_fast_bf16(device)):
                padded = self.sum_layers(ids.clamp(min=0), ids >= 0).half()
            states |= {index: padded[row, : len(windows[index])] for row, index in enumerate(alike)}
            waiting = waiting[len(alike) :]
        return [states[index] for index in range(len(windows))]

    def picked(self, ids: Tensor, picks: Tensor) -> Tensor:
        if self.store:
            states = torch.stack([each.float() for each in self.store.states(list(ids))])
        else:
            states = self.sum_layers(ids, ids >= 0)
        return pick(states, picks.clamp(min=0))

    def encode(self, examples: list[Example]) -> tuple[Tensor, list[int]]:
        windows = [window for each in examples for window in each["tokens"].split(each["windows"].tolist())]
        halves = self.store.states(windows) if self.store else self.compute(windows)
        # Under autocast to bf16, `cat` refuses float16.
        states = torch.cat([each.float() for each in halves])
        by_example = states.split([len(example["tokens"]) for example in examples])
        picked = [each[example["picks"]] for each, example in zip(by_example, examples, strict=True)]
        return torch.cat(picked), [len(each) for each in picked]

    def states_graph(self) -> Graph:
        return self.graph(self, lambda states: [states], ["states"])


class Frozen(Builtin):
    def __init__(self, spec: Spec) -> None:
        transformer = FrozenTransformer(spec["transformer"], spec["layers"])
        super().__init__(spec, transformer.width + IN_TOKEN_WIDTH)
        self.transformer = transformer
        self.in_token = nn.Embedding(4, IN_TOKEN_WIDTH)

    def forward(self, ids: Tensor, states: Tensor, in_token: Tensor, owners: Tensor | None = None) -> Tensor:  # type: ignore[override]
        """With no `owners`, the units are those of one text."""
        values = torch.cat([self.embed(ids), self.dropout(states), self.in_token(in_token)], 1)
        return self.convolve(values, torch.ones_like(in_token) if owners is None else owners)

    def encode(self, examples: list[Example]) -> tuple[Tensor, list[int]]:
        states, counts = self.transformer.encode(examples)
        ids = torch.cat([example["ids"] for example in examples]).view(-1, len(self.columns))
        in_token = torch.cat([example["inToken"] for example in examples])
        return self(ids, states, in_token, owners_of_counts(counts, ids.device)), counts

    def samples(self) -> dict[str, Tensor]:
        states = torch.zeros(5, self.transformer.width)
        return super().samples() | {"states": states, "inToken": torch.zeros(5, dtype=torch.int32)}

    def graph(self, network: nn.Module, score: Callable[[Tensor], list[Tensor]], outputs: list[str]) -> Graph:
        return Encoder.graph(self, network, score, outputs)

    def input_graphs(self) -> dict[str, Graph]:
        return {"states": self.transformer.states_graph()}


build = Frozen
