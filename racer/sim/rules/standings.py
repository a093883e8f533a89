"""The order of the karts, and the moment when one has finished."""

import math
from collections.abc import Callable
from dataclasses import replace
from operator import attrgetter

from racer.sim.events import Event, Finished
from racer.sim.kart import KartState
from racer.sim.state import RaceState


def by_progress(kart: KartState) -> tuple[float, ...]:
    """Those who have finished, by their times, and then the others by how far they have come.

    If two times are the very same, the kart that started further back has earned it.
    """
    return (math.inf, -kart.distance) if kart.finish_time is None else (kart.finish_time, -kart.id)


def rank(state: RaceState, key: Callable[[KartState], tuple[float, ...]]) -> None:
    """The least key is first. Karts that are level keep their order."""
    state.standings.sort(key=key)
    for index, kart in enumerate(state.standings):
        kart.position = index + 1


def order_the_ring(state: RaceState) -> None:
    state.ring.sort(key=attrgetter("lap_progress"))
    for index, kart in enumerate(state.ring):
        kart.ring_index = index


def announce_finishers(state: RaceState, events: list[Event]) -> None:
    """A kart drives on once its mode has given it a finish time, but nothing that it does then counts."""
    for kart in state.standings:
        if kart.finish_time is not None and kart.final_tally is None:
            kart.final_tally, kart.item = replace(kart.tally), None
            events.append(Finished(kart.id, kart.position))
