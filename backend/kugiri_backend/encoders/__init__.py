"""An encoder gives one state for each unit of a text."""

from torch import Tensor, nn

from ..examples import Example


class Encoder(nn.Module):
    """`forward` takes the inputs that `samples` names, for one text, and returns [units, width]."""

    width: int

    def encode(self, examples: list[Example]) -> tuple[Tensor, list[int]]:
        """The states of all the examples end to end, and how many belong to each."""
        raise NotImplementedError

    def samples(self) -> dict[str, Tensor]:
        raise NotImplementedError
