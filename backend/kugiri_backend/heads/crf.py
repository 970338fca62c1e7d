"""The loss of a linear-chain conditional random field (Lafferty, McCallum and Pereira, 2001)."""

import torch
from torch import Tensor
from torch.nn.functional import pad


def crf_loss(emissions: Tensor, transitions: Tensor, labels: Tensor) -> Tensor:
    """
    Minus the log-probability of each row of `labels`, which is [chains, positions] and padded at its end with -1.
    `emissions` is [chains, positions, labels]. `transitions` is [from, to], with the chain's edge as a last state.
    """
    edge, present = emissions.shape[-1], labels >= 0
    path = pad(labels.masked_fill(~present, edge), (1, 1), value=edge)
    gold = (transitions[path[:, :-1], path[:, 1:]] * pad(present, (1, 0), value=True)).sum(1)
    gold = gold + (emissions.gather(2, labels.clamp(min=0)[..., None])[..., 0] * present).sum(1)

    # In double precision a product of matrices can stand in for a log-sum-exp over every pair of labels.
    steps, emitted = transitions[:edge, :edge].double().exp(), emissions.double().unbind(1)
    totals = transitions[edge, :edge] + emitted[0]
    for position in range(1, len(emitted)):
        top = totals.detach().amax(1, keepdim=True)
        stepped = ((totals - top).exp() @ steps).log() + top + emitted[position]
        totals = torch.where(present[:, position, None], stepped, totals)
    return (totals + transitions[:edge, edge]).logsumexp(1).float() - gold
