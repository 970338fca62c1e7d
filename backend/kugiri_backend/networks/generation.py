"""Continues a prompt with markers and tokens, one at a time. The caller keeps the key-value cache."""

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence
from transformers import DynamicCache, PreTrainedConfig

from ..examples import Example
from ..protocol import Spec
from . import Graph
from .prompted import Prompted

# The back end keeps the caches of this many sequences, so that a server's requests can take turns.
KEPT_CACHES = 8


def cache_shape(config: PreTrainedConfig) -> tuple[int, ...]:
    """Of one position's keys and values."""
    heads = getattr(config, "num_key_value_heads", None) or config.num_attention_heads
    head_width = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
    return config.num_hidden_layers, 2, heads, head_width


class PassedCache(DynamicCache):
    """Reads `past`, which is [positions, layers, 2, heads, head width], and gathers the rows to add to it."""

    def __init__(self, past: Tensor) -> None:
        super().__init__()
        self.past = past
        self.added: list[Tensor] = []

    def update(  # type: ignore[override]
        self, keys: Tensor, values: Tensor, layer: int, *_: object, **__: object
    ) -> tuple[Tensor, Tensor]:
        self.added.append(torch.stack([keys[0], values[0]]).permute(2, 0, 1, 3))
        earlier = self.past[:, layer].permute(1, 2, 0, 3).to(values.dtype)
        return torch.cat([earlier[:1], keys], 2), torch.cat([earlier[1:], values], 2)


class Generation(Prompted):
    def __init__(self, spec: Spec) -> None:
        super().__init__(spec, language_model=True)
        self.marker_scores = nn.Linear(self.encoder.width, len(self.markers))
        # A pretrained model's scores may all lie far from zero, so a marker starts with those of its spelling.
        rows = self.encoder.get_parameter("lm_head.weight").detach()
        self.marker_scores.weight.data[:] = torch.stack([rows[ids].mean(0) for ids in reversed(spec["markers"])])
        nn.init.zeros_(self.marker_scores.bias)
        self.cache_shape = cache_shape(self.encoder.config)

    def scores(self, states: Tensor) -> Tensor:
        """The markers from last to first, then the tokens: an id's place is the id plus the number of markers."""
        return torch.cat([self.marker_scores(states).float(), self.encoder.token_scores(states)], 1)

    def forward(self, ids: Tensor, past: Tensor) -> list[Tensor]:
        cache = PassedCache(past.view(-1, *self.cache_shape))
        keys = torch.arange(cache.past.shape[0] + ids.shape[0], device=ids.device)
        positions = keys[None, cache.past.shape[0] :]
        visible = keys[None, None] <= positions[:, :, None]
        states = self.encoder.read(self.embed(ids)[None], positions, visible, cache=cache, use_cache=True)
        return [self.scores(states[0, -1:]), torch.stack(cache.added, 1).flatten()]

    def loss(self, examples: list[Example]) -> Tensor:
        ids = pad_sequence([torch.cat([each["prompt"], each["answer"][:-1]]) for each in examples], batch_first=True)
        places = torch.arange(ids.shape[1], device=ids.device)[None]
        sizes = torch.tensor([[len(each["prompt"]), len(each["answer"])] for each in examples], device=ids.device)
        present = places < sizes.sum(1, keepdim=True) - 1
        states = self.encoder.read(self.embed(ids), places, self.encoder.visible(present))
        answers = torch.cat([each["answer"] for each in examples]) + len(self.markers)
        return cross_entropy(self.scores(states[present & (places >= sizes[:, :1] - 1)]), answers)

    def graphs(self) -> dict[str, Graph]:
        samples = {"ids": torch.arange(-2, 3, dtype=torch.int32), "past": torch.zeros(3, *self.cache_shape).flatten()}
        return {"next": Graph(self, self, samples, ["scores", "present"])}

    def served_graphs(self) -> dict[str, Graph]:
        """The cache stays on the device. The caller is given the ids in its place, and they find it again."""
        caches: dict[tuple[int, ...], Tensor] = {}

        def run(ids: Tensor, earlier: Tensor) -> list[Tensor]:
            whole = torch.cat([earlier.long(), ids])
            key = tuple(whole.tolist())
            past = caches.pop(key[: len(earlier)], None)
            scores, present = self(whole, earlier[:0]) if past is None else self(ids, past)
            caches[key] = present if past is None else torch.cat([past, present])
            if len(caches) > KEPT_CACHES:
                del caches[next(iter(caches))]
            return [scores, ids.float()]

        exported = self.graphs()["next"]
        return {"next": Graph(self, run, exported.samples, exported.outputs)}


build = Generation
