"""Sees a close finish coming, from where the karts are and how fast they go."""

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
    mine = _seconds_to_go(kart, state)
    return 0.0 < mine < BEFORE_THE_LINE_S and any(
        abs(_seconds_to_go(other, state) - mine) < _CLOSE_S
        for other in state.karts
        if other is not kart and (other.id == rival or min(other.position, kart.position) <= PODIUM_PLACES)
    )


def _seconds_to_go(kart: KartState, state: RaceState) -> float:
    if kart.finish_time is not None:
        return kart.finish_time - state.time
    return metres_to_go(kart, state) / max(kart.speed, _SLOWEST)
