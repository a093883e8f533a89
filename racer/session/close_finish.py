"""Sees a close finish coming, from where the karts are and how fast they go, or finds one that has been."""

from collections.abc import Collection, Sequence

from racer.session.celebration import PODIUM_PLACES
from racer.sim.kart import KartState
from racer.sim.state import RaceState

BEFORE_THE_LINE_S = 0.3
_CLOSE_S = 0.15
_SLOWEST = 5.0


def metres_to_go(kart: KartState, state: RaceState) -> float:
    return state.setup.rules.laps * state.track.length - kart.distance


def is_neck_and_neck(kart: KartState, state: RaceState, rival: int | None) -> bool:
    """Whether it is about to finish beside its rival, or beside another with the podium at stake."""
    is_at_the_line = 0.0 < _seconds_to_go(kart, state) < BEFORE_THE_LINE_S
    return is_at_the_line and bool(_beside(kart, state, [] if rival is None else [rival]))


def closest_finish(karts: Sequence[KartState], state: RaceState) -> tuple[KartState, KartState] | None:
    """One of these, with the kart that was neck and neck with it. Here every person is a rival."""
    pairs = [
        (kart, other)
        for kart in karts
        for other in _beside(kart, state, state.setup.players)
        if kart.finish_time is not None and other.finish_time is not None
    ]
    return min(pairs, key=lambda pair: _seconds_apart(pair[0], pair[1], state), default=None)


def _seconds_apart(kart: KartState, other: KartState, state: RaceState) -> float:
    """At the line."""
    return abs(_seconds_to_go(other, state) - _seconds_to_go(kart, state))


def _beside(kart: KartState, state: RaceState, rivals: Collection[int]) -> list[KartState]:
    return [
        other
        for other in state.karts
        if other is not kart and _seconds_apart(kart, other, state) < _CLOSE_S
        if other.id in rivals or min(other.position, kart.position) <= PODIUM_PLACES
    ]


def _seconds_to_go(kart: KartState, state: RaceState) -> float:
    if kart.finish_time is not None:
        return kart.finish_time - state.time
    return metres_to_go(kart, state) / max(kart.speed, _SLOWEST)
