"""What a driver can do for the next sixth of a second, and the real controls that do it."""

from typing import Final

from racer.controls import FULL, Controls, axis
from racer.sim import tuning
from racer.sim.kart import KartState

STROKE_TICKS: Final = 10  # the wheel takes nine to reach full lock
_WAITS_FOR_A_TIER_TICKS: Final = 3
_TRICK_TICKS: Final = 4
_PICKS_A_SIDE: Final = tuning.DRIFT_CHOICE_STEER + 0.05


class Stroke:
    def __init__(
        self, steer: float, follows: bool = False, drift: bool = False, hop: int = 0, brakes: bool = False
    ) -> None:
        self.steer = steer
        self.follows = follows  # it steers along the road, and then by `steer` more
        self.drift = drift  # it holds the drift that it is in
        self.hop = hop  # into a new drift to this side, taking any boost from the last
        self.brakes = brakes


FOLLOW: Final = Stroke(0.0, follows=True)
TURNS: Final = [Stroke(-1.0), Stroke(1.0)]
SIDESTEPS: Final = [Stroke(-0.45, follows=True), Stroke(0.45, follows=True)]
DRIFTS: Final = [Stroke(steer, drift=True) for steer in (-1.0, 0.0, 1.0)]
HOPS: Final = [Stroke(steer, hop=side) for side in (-1, 1) for steer in (-1.0, 1.0)]
BRAKES: Final = {  # by the side of the drift
    -1: Stroke(-1.0, drift=True, brakes=True),
    0: Stroke(0.0, follows=True, brakes=True),
    1: Stroke(1.0, drift=True, brakes=True),
}


def controls_in(stroke: Stroke, steer: float, ticks_in: int, kart: KartState, tick: int) -> Controls:
    drift, throttle = kart.drift, -FULL if stroke.brakes else FULL
    if drift.side and not stroke.drift and (drift.charge > 0.0 or not stroke.hop):
        waits = ticks_in < _WAITS_FOR_A_TIER_TICKS and _is_just_short_of_a_tier(drift.charge)
        return Controls(axis(drift.side if waits else steer), throttle, waits)
    if drift.side:
        return Controls(axis(steer), throttle, True)
    if tick - kart.on_ramp_at < _TRICK_TICKS:
        return Controls(axis(steer), throttle, not kart.controls.drift)
    if stroke.hop:
        picks = stroke.hop * max(steer * stroke.hop, _PICKS_A_SIDE)
        return Controls(axis(picks), throttle, ticks_in > 0 or not kart.controls.drift)
    return Controls(axis(steer), throttle)


def _is_just_short_of_a_tier(charge: float) -> bool:
    return any(0.0 < needed - charge < _WAITS_FOR_A_TIER_TICKS for needed in tuning.DRIFT_TIER_TICKS)
