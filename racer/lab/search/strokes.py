"""What the search can do for the next sixth of a second. Each stroke gives real controls, tick by tick."""

import math
from typing import Final, NamedTuple

from racer.controls import FULL, Controls, axis
from racer.geometry import clamp, wrap
from racer.lab.search.way import Way
from racer.sim import tuning
from racer.sim.kart import KartState

STROKE_TICKS: Final = 10  # the wheel takes nine to reach full lock
_AIM_NEAREST_M: Final = 3.5
_AIM_SECONDS: Final = 0.33
_RAMP_AHEAD_M: Final = 6.0


class Stroke(NamedTuple):
    steer: float | None  # with None, it steers for the line
    drift: bool = False
    afresh: bool = False  # it lets go for a tick first, which takes any boost and hops again
    tricks: bool = False
    brakes: bool = False


def strokes_for(kart: KartState, way: Way) -> list[Stroke]:
    """Much of the worth of a search is in not trying what cannot help."""
    side, route, strokes = kart.drift.side, way.guide.route, [Stroke(None)]
    strokes += [Stroke(steer, drift=side != 0) for steer in (-1.0, 0.0, 1.0)]
    if side:
        strokes.append(Stroke(None, drift=True))
    if kart.drift.tier:
        strokes.append(Stroke(-side))
    if kart.grounded and kart.speed > tuning.DRIFT_MIN_SPEED and (kart.drift.tier or not side):
        strokes += [Stroke(steer, drift=True, afresh=kart.controls.drift) for steer in (-1.0, 1.0)]
    if route.section_at(way.along + _RAMP_AHEAD_M).on_ramp or route.sections[way.section].on_ramp:
        strokes.append(Stroke(None, tricks=True))
    if kart.speed > way.guide.notes[way.section].drift_speed:
        strokes.append(Stroke(None, drift=side != 0, brakes=True))
    return strokes


def controls_in(stroke: Stroke, ticks_in: int, kart: KartState, way: Way, speed_class: float) -> Controls:
    """`way` is as it was when the stroke began."""
    steer = stroke.steer
    if steer is None:
        steer = _pursue(way, way.along + kart.speed * ticks_in * tuning.DT, kart, speed_class)
    if stroke.tricks:
        return Controls(axis(steer), FULL, ticks_in == STROKE_TICKS // 2)
    drift = stroke.drift and (ticks_in > 0 or not stroke.afresh)
    return Controls(axis(steer), -FULL if stroke.brakes else FULL, drift)


def _pursue(way: Way, along: float, kart: KartState, speed_class: float) -> float:
    """Pure pursuit with no memory, so that a snapshot of the race is all that a branch needs."""
    speed = max(kart.speed, tuning.PIVOT_SPEED)
    reach = _AIM_NEAREST_M + _AIM_SECONDS * speed
    x, y, _ = way.guide.route.point(along + reach, way.guide.note_at(along + reach).line)
    error = wrap(kart.travel_heading - math.atan2(y - kart.y, x - kart.x))
    yaw_rate = 2.0 * math.sin(error) / reach * speed
    if side := kart.drift.side:
        wide, tight = tuning.DRIFT_YAW_WIDE, tuning.DRIFT_YAW_TIGHT
        return side * (2.0 * clamp((yaw_rate * side - wide) / (tight - wide), 0.0, 1.0) - 1.0)
    return yaw_rate / tuning.steering_yaw_rate(speed, kart.kind, speed_class)
