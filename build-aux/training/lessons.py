"""Chooses the cells of each batch. Most cells are soon easy, and are then seldom shown."""

import numpy as np

from strokes import Array

Cells = tuple[Array, Array, Array]  # images, digits, kinds

BATCH = 256
LEAST_NEED = 0.12


class Pool:
    def __init__(self, cells: Cells, weights: Array, share: int) -> None:
        """It gives `share` cells to each batch."""
        self.cells, self.bounds, self.share = cells, np.cumsum(weights), share
        self.needs = np.ones(len(weights))
        self.shown = np.zeros(0, int)

    def next(self) -> list[Array]:
        places = np.searchsorted(self.bounds, np.random.rand(16 * self.share) * self.bounds[-1])
        luck = np.random.rand(len(places)) / self.needs[places]
        self.shown = places[np.argsort(luck)[:self.share]]
        return [part[self.shown] for part in self.cells]


class Lessons:
    def __init__(self, *pools: Pool) -> None:
        self.pools = pools

    def next(self) -> list[Array]:
        return [np.concatenate(parts) for parts in zip(*(pool.next() for pool in self.pools))]

    def note(self, unsureness: Array) -> None:
        """How unsure the network was of each cell in the last batch."""
        needs = np.minimum(LEAST_NEED + 3 * np.sqrt(unsureness), 1)
        for pool in self.pools:
            pool.needs[pool.shown] = (pool.needs[pool.shown] + 3 * needs[:pool.share]) / 4
            needs = needs[pool.share:]
