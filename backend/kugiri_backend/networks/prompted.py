"""A causal transformer that reads prompts. An id below zero is a marker, with an embedding that no text can spell."""

import torch
from torch import Tensor, nn

from ..encoders.transformer import Transformer
from ..protocol import Spec
from . import Network


class Prompted(Network):
    def __init__(self, spec: Spec, language_model: bool) -> None:
        super().__init__()
        self.encoder = Transformer(spec["encoder"], language_model)
        # A marker starts near the tokens that would spell it. The noise parts markers that are spelt alike.
        table = self.encoder.model.get_input_embeddings().weight.detach()
        start = torch.stack([table[ids].float().sum(0) / len(ids) ** 0.5 for ids in spec["markers"]]).cpu()
        self.markers = nn.Parameter(start + 0.5 * start.std() * torch.randn_like(start))

    def embed(self, ids: Tensor) -> Tensor:
        tokens = self.encoder.embed(ids.clamp(min=0))
        markers = nn.functional.embedding((-1 - ids).clamp(min=0), self.markers)
        return torch.where(ids[..., None] < 0, markers.to(tokens.dtype), tokens)
