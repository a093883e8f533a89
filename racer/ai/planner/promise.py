"""How good a moment is, in metres: how far the kart has come, and how well it is placed for what follows.

Ranked by distance alone, a search never begins a drift, because that costs now and pays later.
"""

import math
from typing import Final

from racer.ai.planner import study
from racer.ai.planner.chart import STEP_SECTIONS
from racer.ai.planner.imagined_kart import ImaginedKart, Scene
from racer.geometry import clamp, wrap
from racer.sim import tuning
from racer.sim.tuning import Boost

_SPEED_LASTS_S: Final = 0.35
_FLOW_LASTS_S: Final = 2.5
_SURGE_HOPE: Final = 0.8  # the share of its charge that is taken to come to something
_ON_OWN_PAINT_M: Final = 3.0  # a stripe usually goes on
_TOO_FAST: Final = 1.15  # times the guide's speed for the bend ahead
_TOO_FAST_S: Final = 0.5
_FINISHED_M: Final = 40.0  # more than any kart has in hand
_WHEEL_LEAD_S: Final = 0.05
_OFF_THE_CHART_M: Final = 3.0  # for each lane or step of angle
_SNAKING_TICKS: Final = tuning.SWITCHBACK_TICKS - 20
_DRIFT_GAIN: Final[float] = tuning.BOOST_GAIN[Boost.DRIFT]
_TRICK_TICKS: Final[float] = 1.5 * study.in_drift_ticks(Boost.TRICK, tuning.TRICK_BOOST_TICKS)

_PER_ANGLE: Final = study.STANCES
_PER_LANE: Final = study.ANGLES * _PER_ANGLE
_PER_BOOST: Final = study.LANES * _PER_LANE
_PER_STEP: Final = study.BOOSTS * _PER_BOOST

_NICHE_ACROSS_M: Final = 1.0
_NICHE_ANGLE: Final = 0.1
_NICHE_CHARGE: Final = 24.0
_NICHE_SPEED: Final = 8.0


def promise_of(it: ImaginedKart, scene: Scene) -> float:
    chart, route = scene.chart, scene.chart.route
    nearest = (it.index + 1) // STEP_SECTIONS
    step = nearest if nearest < len(chart.come) - 1 else 0
    past = wrap(it.along - step * STEP_SECTIONS * route.spacing, route.length)
    come = it.laps * chart.come[-1] + chart.come[nearest] + past * (1.0 + it.offset * it.at.section.curvature)
    if it.laps >= scene.laps_left > 0:
        return come + it.gained + _FINISHED_M
    too_fast = max(0.0, it.speed - scene.notes[it.index].drift_speed * _TOO_FAST)
    pace = _SPEED_LASTS_S * it.speed - _TOO_FAST_S * too_fast
    return (
        come
        + it.gained
        + pace
        + _from_paint(it, scene)
        + _from_warnings(it, scene)
        + _studied(it, scene, step)
    )


def niche_of(it: ImaginedKart) -> int:
    """Only the best of each niche goes on, which keeps a beam varied."""
    niche = math.floor(it.offset / _NICHE_ACROSS_M)
    niche = niche * 64 + math.floor(wrap(it.at.section.heading - it.heading) / _NICHE_ANGLE)
    niche = niche * 64 + it.side * (1 + int(it.charge / _NICHE_CHARGE))
    return (niche * 8 + int(it.speed / _NICHE_SPEED)) * 2 + (it.own_ticks > 0)


def _from_paint(it: ImaginedKart, scene: Scene) -> float:
    seconds = it.flow * tuning.FLOW_GAINS[-1] * _FLOW_LASTS_S
    seconds += _SURGE_HOPE * it.surge_ticks * _DRIFT_GAIN * tuning.DT
    return seconds * scene.speed_class + (_ON_OWN_PAINT_M if it.own_ticks > 0 else 0.0)


def _from_warnings(it: ImaginedKart, scene: Scene) -> float:
    """By the time that a branch meets something, it is too late for the beam to have kept another."""
    worst = 0.0
    for seconds, mark in scene.warnings:
        if mark.worth < worst and mark.covers(
            it.along + it.speed * seconds, it.offset, scene.chart.route.length
        ):
            worst = mark.worth
    return worst


def _studied(it: ImaginedKart, scene: Scene, step: int) -> float:
    # The study's karts go where they point. A sliding one is as good as one that stood a little to the side.
    offset = it.offset - it.slip * it.speed / tuning.grip(it.side != 0, it.surface.grip)
    section, at = it.at.section, scene.chart.slices[step * STEP_SECTIONS]
    heading = section.heading + section.curvature * (it.along - it.index * scene.chart.route.spacing)
    true_lane = (offset - at.left) / (at.right - at.left) * (study.LANES - 1)
    true_angle = (
        wrap(heading - it.heading) + _WHEEL_LEAD_S * it.wheel
    ) / study.ANGLE_STEP + study.ANGLES // 2
    lane, angle = clamp(true_lane, 0.0, study.LANES - 1.001), clamp(true_angle, 0.0, study.ANGLES - 1.001)
    ticks = max(it.boost_ticks * it.boost_gain / _DRIFT_GAIN, _TRICK_TICKS if it.tricking else 0.0)
    boost, stance = min(study.BOOSTS - 1.001, ticks / study.BOOST_STEP), _stance_of(it)

    first = (
        step * _PER_STEP
        + int(boost) * _PER_BOOST
        + int(lane) * _PER_LANE
        + int(angle) * _PER_ANGLE
        + int(stance)
    )
    beyond = abs(true_lane - lane) + abs(true_angle - angle)
    lane, angle, boost, stance = (
        lane - int(lane),
        angle - int(angle),
        boost - int(boost),
        stance - int(stance),
    )
    worth = _by_boost(scene.chart.worths, first, lane, angle, boost)
    if stance:
        worth += stance * (_by_boost(scene.chart.worths, first + 1, lane, angle, boost) - worth)
    return worth * study.WORTH_UNIT_M - _OFF_THE_CHART_M * beyond


def _stance_of(it: ImaginedKart) -> float:
    if not it.side:
        snaking = it.small_boost_side != 0 and it.tick - it.small_boost_at < _SNAKING_TICKS
        return float(study.SNAKING[it.small_boost_side] if snaking else study.FRESH)
    first_tier = tuning.DRIFT_TIER_TICKS[0]
    charge = first_tier - (first_tier - it.charge) / it.charge_scale
    if it.hop_ticks > 0:
        charge += study.HOP_CHARGE * it.hop_ticks / tuning.HOP_TICKS
    return study.FIRST_CHARGE[it.side] + clamp(charge / study.CHARGE_STEP + 1.0, 0.0, study.CHARGES - 1.001)


def _by_boost(worths: memoryview, first: int, lane: float, angle: float, boost: float) -> float:
    worth = _by_place(worths, first, lane, angle)
    return worth + boost * (_by_place(worths, first + _PER_BOOST, lane, angle) - worth) if boost else worth


def _by_place(worths: memoryview, first: int, lane: float, angle: float) -> float:
    near = worths[first] * (1.0 - angle) + worths[first + _PER_ANGLE] * angle
    far = worths[first + _PER_LANE] * (1.0 - angle) + worths[first + _PER_LANE + _PER_ANGLE] * angle
    return near + (far - near) * lane
