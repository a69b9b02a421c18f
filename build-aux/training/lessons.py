"""Chooses the examples of each batch. Most are easy, and are seldom shown."""

import numpy as np

from strokes import Array

Examples = tuple[Array, ...]  # images, and then their labels

BATCH = 256
LEAST_NEED = 0.08


def need(unsureness: Array) -> Array:
    return np.minimum(LEAST_NEED + 3 * np.sqrt(unsureness), 1)


class Pool:
    def __init__(self, examples: Examples, weights: Array, share: int) -> None:
        """It gives `share` examples to each batch."""
        self.examples, self.bounds, self.share = examples, np.cumsum(weights), share
        self.needs = np.ones(len(weights))
        self.shown = np.zeros(0, int)

    def next(self) -> list[Array]:
        places = np.searchsorted(self.bounds, np.random.rand(16 * self.share) * self.bounds[-1])
        luck = np.random.rand(len(places)) / self.needs[places]
        self.shown = places[np.argsort(luck)[:self.share]]
        return [part[self.shown] for part in self.examples]


class Lessons:
    def __init__(self, *pools: Pool) -> None:
        self.pools = pools

    def next(self) -> list[Array]:
        return [np.concatenate(parts) for parts in zip(*(pool.next() for pool in self.pools))]

    def note(self, unsureness: Array) -> None:
        """How unsure the network was of each example in the last batch."""
        needs = need(unsureness)
        for pool in self.pools:
            pool.needs[pool.shown] = (pool.needs[pool.shown] + 3 * needs[:pool.share]) / 4
            needs = needs[pool.share:]
