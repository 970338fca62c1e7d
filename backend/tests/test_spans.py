from itertools import combinations

import torch
from kugiri_backend.heads.spans import log_partition


def by_enumeration(scores: torch.Tensor, length: int) -> torch.Tensor:
    trees: list[list[tuple[int, int]]] = [[]]
    for first, last in combinations(range(length), 2):
        if last - first < length - 1:
            trees += [[*tree, (first, last)] for tree in trees if not any(a < first <= b < last for a, b in tree)]
    return torch.stack([sum((scores[span] for span in tree), scores.sum() * 0) for tree in trees]).logsumexp(0)


def test_the_partition_and_its_gradients_equal_those_of_enumeration() -> None:
    torch.manual_seed(0)
    lengths = [6, 1, 2, 4]
    scores = (3 * torch.randn(4, 6, 6)).requires_grad_()
    found = log_partition(scores, torch.tensor(lengths))
    wanted = torch.stack([by_enumeration(each, length) for each, length in zip(scores, lengths, strict=True)])
    torch.testing.assert_close(found, wanted)
    torch.testing.assert_close(*(torch.autograd.grad(total.sum(), scores) for total in (found, wanted)))
