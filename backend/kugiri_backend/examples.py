"""The examples of a run folder: for each field, its int32 values end to end, and each example's count of them."""

from pathlib import Path

import numpy as np
import torch

Example = dict[str, torch.Tensor]


class Examples:
    def __init__(self, folder: Path) -> None:
        self.costs, self.lengths = np.fromfile(folder / "sizes", dtype=np.int32).reshape(-1, 2).T
        self.fields: dict[str, tuple[np.ndarray, np.ndarray]] = {}
        for path in folder.glob("*.counts"):
            starts = np.concatenate([[0], np.fromfile(path, dtype=np.int32).cumsum(dtype=np.int64)])
            values = np.memmap(path.with_suffix(".values"), np.int32, "r") if starts[-1] else np.empty(0, np.int32)
            self.fields[path.stem] = np.asarray(values), starts

    def __getitem__(self, index: int) -> Example:
        return {
            name: torch.from_numpy(values[starts[index] : starts[index + 1]].astype(np.int64))
            for name, (values, starts) in self.fields.items()
        }

    def batches(self, cost: int, seed: list[int]) -> list[list[int]]:
        """One epoch in random order. A batch holds examples of like length, up to `cost` in all, and at least one."""
        random = np.random.default_rng(seed)
        jittered = self.lengths * random.uniform(1, 1.08, len(self.lengths)) + random.random(len(self.lengths))
        batches: list[list[int]] = []
        room = 0
        for index in np.argsort(jittered).tolist():
            if not batches or self.costs[index] > room:
                batches.append([])
                room = cost
            batches[-1].append(index)
            room -= self.costs[index]
        return [batches[index] for index in random.permutation(len(batches))]
