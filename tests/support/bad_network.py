"""A seeded model of a network: delay, jitter, loss, reordering, duplication and outages."""

import heapq
import random
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import count


@dataclass(frozen=True)
class Conditions:
    round_trip_s: float = 0.0
    jitter_s: float = 0.0  # the round trip is this much longer or shorter, which also reorders packets
    loss: float = 0.0  # each way
    duplication: float = 0.0
    outages: tuple[tuple[float, float], ...] = ()  # each from one time to another


class BadNetwork:
    def __init__(self, conditions: Conditions, seed: int = 0) -> None:
        self.conditions = conditions
        self._chance, self._order = random.Random(seed), count()
        self._on_their_way: list[tuple[float, int, bytes, Hashable, Hashable]] = []

    def post(self, packet: bytes, sender: Hashable, to: Hashable, now: float) -> None:
        conditions, chance = self.conditions, self._chance
        if chance.random() < conditions.loss or any(start <= now < end for start, end in conditions.outages):
            return
        for _ in range(1 + (chance.random() < conditions.duplication)):
            delay_s = (conditions.round_trip_s + chance.uniform(-1.0, 1.0) * conditions.jitter_s) / 2
            heapq.heappush(self._on_their_way, (now + delay_s, next(self._order), packet, sender, to))

    def arrivals(self, now: float) -> Iterator[tuple[bytes, Hashable, Hashable]]:
        """Each packet that has come by now, with its sender and whom it is for."""
        while self._on_their_way and self._on_their_way[0][0] <= now:
            yield heapq.heappop(self._on_their_way)[2:]
