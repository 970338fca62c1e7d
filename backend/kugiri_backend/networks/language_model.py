"""A causal or masked language model, trained from random weights and saved as a Hugging Face folder."""

from pathlib import Path
from shutil import copymode

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForCausalLM, AutoModelForMaskedLM

from ..examples import Example
from ..pretrained import instantiate
from ..protocol import Spec
from . import Graph, Network

MASKED_SHARE = 0.15
UNSCORED = -100


class LanguageModel(Network):
    def __init__(self, spec: Spec) -> None:
        super().__init__()
        self.causal, self.mask = spec["encoder"]["causal"], spec.get("mask", 0)
        self.model = instantiate(spec["encoder"], AutoModelForCausalLM if self.causal else AutoModelForMaskedLM)

    def loss(self, examples: list[Example]) -> Tensor:
        targets = pad_sequence([example["ids"] for example in examples], batch_first=True, padding_value=UNSCORED)
        ids, present = targets.clamp(min=0), targets != UNSCORED
        if self.causal:
            return self.model(input_ids=ids, labels=targets, use_cache=False).loss
        # As in BERT, a tenth of the chosen tokens stay, and a tenth become random ones. At least one is chosen.
        draws = torch.rand(ids.shape, device=ids.device).masked_fill(~present, 1)
        chosen, fates = (draws < MASKED_SHARE) | (draws == draws.min()), torch.rand_like(draws)
        changed = torch.where(fates < 0.8, self.mask, torch.randint_like(ids, self.model.config.vocab_size))
        ids = torch.where(chosen & (fates < 0.9), changed, ids)
        return self.model(input_ids=ids, attention_mask=present.long(), labels=targets.where(chosen, UNSCORED)).loss

    def graphs(self) -> dict[str, Graph]:
        return {}

    def save_pretrained(self, folder: Path) -> None:
        self.model.save_pretrained(folder)
        for weights in folder.glob("*.safetensors"):
            copymode(folder / "config.json", weights)


build = LanguageModel
