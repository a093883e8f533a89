"""Chance comes in streams, each seeded for one purpose, so that one use never disturbs another."""

import random
from bisect import bisect
from itertools import accumulate


def random_stream(seed: int, purpose: str) -> random.Random:
    """For whatever is outside the race's state: the roster, an AI, the sparks."""
    return random.Random(f"{seed}/{purpose}")


class Chance:
    """A stream for the rules. Its whole state is one number, `drawn`, so it is cheap to keep and to send."""

    def __init__(self, seed: int, purpose: str) -> None:
        self.drawn = 0
        self._source = random_stream(seed, purpose)
        self._numbers: list[float] = []

    def random(self) -> float:
        while len(self._numbers) <= self.drawn:
            self._numbers.append(self._source.random())
        self.drawn += 1
        return self._numbers[self.drawn - 1]

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def pick(self, weights: dict[str, float]) -> str:
        totals = list(accumulate(weights.values()))
        return list(weights)[bisect(totals, self.random() * totals[-1], hi=len(totals) - 1)]
