"""How good a moment is, in metres: how far the kart has come, and how far what it holds will take it.

Ranked by distance alone, a search never begins a drift, because that costs now and pays later.
"""

import math
from typing import Final, NamedTuple

from racer.ai.guide import Note
from racer.geometry import wrap
from racer.lab.search.way import Way
from racer.sim import tuning
from racer.sim.kart import KartState

_SPEED_LASTS_S: Final = 0.45
_SLIDE_LAG_S: Final = 0.2
_SWERVE: Final = 0.55  # radians across the road that a drift can turn to, and still be caught
_BOOST_FADES_TICKS: Final = 15
_BEND_IN_REACH_M: Final = 20.0
_FLOW_LASTS_S: Final = 1.5
_SHORT_OF_ROOM: Final = 1.5  # metres of progress for each metre that it will run wide by
_ACROSS_M: Final = 1.2
_ANGLE: Final = 0.12
_CHARGE_TICKS: Final = 24.0

Niche = tuple[int, int, int, int, int]


class Hopes(NamedTuple):
    """The share of its face value that each thing in hand is taken to be worth. Each pass tries others."""

    charge: float = 0.8
    boost: float = 0.85


def weigh(kart: KartState, way: Way, hopes: Hopes, speed_class: float) -> tuple[float, Niche]:
    """Its promise, and its niche. Only the best of each niche goes on, which keeps the beam varied."""
    note, section, drift = way.guide.notes[way.section], way.guide.route.sections[way.section], kart.drift
    astray = wrap(note.heading - kart.travel_heading)  # to the right
    # Along its own course, so that on the way to a shortcut it is not tempted by the other road.
    come = kart.distance + wrap(way.along - kart.distance, way.guide.length)
    promise = come + _SPEED_LASTS_S * kart.speed * math.cos(astray)

    gain_ticks = hopes.charge * _boost_to_come(kart, note) * tuning.BOOST_GAIN[tuning.Boost.DRIFT]
    gain_ticks += hopes.boost * max([tuning.BOOST_GAIN[it] * left for it, left in kart.boosts.items()] or [0])
    gain_ticks += kart.tricking * tuning.TRICK_BOOST_TICKS * tuning.BOOST_GAIN[tuning.Boost.TRICK]
    gain_ticks += kart.surge_ticks * hopes.charge * tuning.BOOST_GAIN[tuning.Boost.SURGE]
    promise += speed_class * (gain_ticks * tuning.DT + kart.flow * tuning.FLOW_GAINS[-1] * _FLOW_LASTS_S)

    outward, offset = wrap(section.heading - kart.travel_heading), way.offset
    room = section.edge_right - offset if outward > 0.0 else offset - section.edge_left
    turning = (1.0 - math.cos(outward)) / tuning.DRIFT_YAW_TIGHT
    needed = tuning.RADIUS + kart.speed * (turning + _SLIDE_LAG_S * abs(math.sin(outward)))
    promise -= _SHORT_OF_ROOM * max(0.0, needed - room)

    niche = (
        way.guide.course,
        round(offset / _ACROSS_M),
        round(wrap(note.heading - kart.heading) / _ANGLE),
        drift.side * (1 + int(drift.charge / _CHARGE_TICKS)),
        (kart.speed > note.drift_speed) + 2 * kart.grounded,
    )
    return promise, niche


def _boost_to_come(kart: KartState, note: Note) -> float:
    """In ticks. Charge is worth nothing unless there is enough turning left to reach a tier with it."""
    drift = kart.drift
    if not drift.side:
        return 0.0
    swerve = max(0.0, _SWERVE - drift.side * wrap(note.heading - kart.heading))
    in_reach = drift.charge + drift.charge_scale * swerve / tuning.DRIFT_YAW_TIGHT / tuning.DT
    if note.bend_side == drift.side and note.bend_in < _BEND_IN_REACH_M:
        in_reach += note.bend_charge
    worths = [
        (boost + _BOOST_FADES_TICKS) * min(1.0, drift.charge / needed)
        for needed, boost in zip(tuning.DRIFT_TIER_TICKS, tuning.DRIFT_BOOST_TICKS, strict=True)
        if needed <= in_reach
    ]
    return max(worths, default=0.0)
