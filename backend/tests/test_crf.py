from itertools import product

import torch
from kugiri_backend.heads.crf import crf_loss
from kugiri_backend.networks.roles import pooled

LABELS = 3


def by_enumeration(emissions, transitions, labels):
    def score(path):
        states = [LABELS, *path, LABELS]
        steps = sum(transitions[a, b] for a, b in zip(states, states[1:], strict=False))
        return steps + sum(emissions[position, label] for position, label in enumerate(path))

    every = torch.stack([score(path) for path in product(range(LABELS), repeat=len(labels))])
    return every.logsumexp(0) - score(labels)


def test_loss_and_gradients_equal_those_of_enumeration():
    torch.manual_seed(0)
    labels = torch.tensor([[2, 0, 1, 1], [1, 2, -1, -1], [0, -1, -1, -1]])
    for scale in (1, 30):
        emissions = (scale * torch.randn(3, 4, LABELS)).requires_grad_()
        transitions = (scale * torch.randn(LABELS + 1, LABELS + 1)).requires_grad_()
        found = crf_loss(emissions, transitions, labels)
        paths = [row[row >= 0].tolist() for row in labels]
        wanted = torch.stack([by_enumeration(emissions[at], transitions, path) for at, path in enumerate(paths)])
        torch.testing.assert_close(found, wanted, atol=1e-4, rtol=1e-5)
        gradients = [torch.autograd.grad(loss.sum(), [emissions, transitions]) for loss in (found, wanted)]
        torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-4)


def test_a_word_is_the_mean_of_its_units():
    units = torch.tensor([[1.0, 2.0, 6.0, 10.0], [4.0, 8.0, 3.0, 0.0]])[..., None]
    first, last = torch.tensor([[0, 1], [0, 2]]), torch.tensor([[0, 3], [1, 2]])
    assert pooled(units, first, last)[..., 0].tolist() == [[1.0, 6.0], [6.0, 3.0]]
