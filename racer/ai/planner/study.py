"""What a master learns of a course before the race: how much better off a kart is in one state than another.

Dynamic programming works backwards round the course, about 6 m at a step. A state is how much boost is
burning, a lane, an angle to the road, and a stance: gripping, or drifting to one side with some charge. Its
worth is the best, over all that the kart could do next, of the worth of where that leads less the time that
it takes. Nothing says where to drift or which pad to fetch: those follow from the rules.

Worth is in metres, at the plain top speed. It knows nothing of paint, other karts or things that move.
"""

from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from racer.geometry import Floats, Ints
from racer.sim import tuning
from racer.sim.tuning import Boost

Worths = NDArray[np.float32]  # by boost, then lane and angle together, then stance

BOOSTS: Final = 3
BOOST_STEP: Final = 75.0  # ticks of a drift's boost
LANES: Final = 17
ANGLES: Final = 11
ANGLE_STEP: Final = 0.16
CHARGES: Final = 12  # from one step below nothing, since a hop earns none
CHARGE_STEP: Final = 16.0
HOP_CHARGE: Final = -10.0
# Stances: three that grip, then a run of charges to the left and one to the right.
FRESH: Final = 0
SNAKING: Final = {-1: 1, 1: 2}  # just after the smallest boost, when a drift the other way does not pay
FIRST_CHARGE: Final = {-1: 3, 1: 3 + CHARGES}
STANCES: Final = 3 + 2 * CHARGES
WORTH_UNIT_M: Final = 0.02

_WARM_UP_STEPS: Final = 25  # studying this far into a second lap stands in for closing the loop
_GRIPPING: Final = slice(0, 3)
_BOOSTED: Final = 1.0 + tuning.BOOST_GAIN[Boost.DRIFT]
_FADE_TICKS: Final = 22.0  # speed outlasts its boost by about this much
_SPARE_TURNING: Final = 0.92  # the real wheel takes time to turn
_WHEEL: Final = np.array([-1.0, -0.4, 0.0, 0.4, 1.0])
_TIGHTNESS: Final = np.array([0.0, 0.45, 1.0, 1.0])
_DRIFT_PACE: Final = np.array([1.0, 1.0, 1.0, 0.68])  # the last is on the brakes
_MOST_BEYOND_M: Final = 1.5
_COST_OF_FACING_AWAY: Final = 10.0  # for each radian beyond the angles that are kept


class StudyStep(NamedTuple):
    """Arrays have an entry for each lane."""

    length: float  # of the centre line
    turn: float  # to the left
    offsets: Floats
    next_left: float  # the limits at its far end
    next_right: float
    cost_left: float  # for each metre beyond them
    cost_right: float
    speed: Floats  # as shares of the road's
    drifting_speed: Floats
    carried: Floats  # metres a second, by a moving floor
    turning: Floats
    charging: Floats
    pad: Floats  # 1 where there is one
    lip: bool  # of a ramp


def in_drift_ticks(boost: Boost, ticks: float) -> float:
    return ticks * tuning.BOOST_GAIN[boost] / tuning.BOOST_GAIN[Boost.DRIFT]


def work_through(steps: list[StudyStep], speed_class: float) -> tuple[memoryview, list[float]]:
    """The worth of every state at every step, against the best that has no boost and no drift, in one flat
    table of `WORTH_UNIT_M`; and what each step costs that best state.
    """
    table = np.empty((len(steps), BOOSTS, LANES * ANGLES, STANCES), np.int16)
    worths, costs = np.zeros(table.shape[1:], np.float32), [0.0] * len(steps)
    for count in reversed(range(len(steps) + _WARM_UP_STEPS)):
        number = count % len(steps)
        worths = _worths_before(steps[number], worths, speed_class)
        best = float(worths[0, :, FRESH].max())
        worths -= best
        table[number], costs[number] = np.clip(worths / WORTH_UNIT_M, -32000, 32000), -best
    return table.reshape(-1).data, costs


def _worths_before(step: StudyStep, after: Worths, speed_class: float) -> Worths:
    burnt = step.length / speed_class / _BOOSTED * tuning.TICKS_PER_SECOND
    after = np.stack([_at_boost(after, max(0.0, level * BOOST_STEP - burnt)) for level in range(BOOSTS)])
    worths = np.empty_like(after)
    worths[..., _GRIPPING] = _gripping(step, after[..., _GRIPPING], speed_class)
    for side, first in FIRST_CHARGE.items():
        charges = slice(first, first + CHARGES)
        worths[..., charges] = _drifting(step, after[..., charges], side, speed_class)
    if step.lip:
        worths[..., _GRIPPING] = _given(Boost.TRICK, tuning.TRICK_BOOST_TICKS, worths[..., _GRIPPING])
    elif step.charging.any():
        _allow_hops(worths)
    _allow_releases(worths)
    if step.pad.any():
        on_a_pad = np.repeat(step.pad, ANGLES) > 0.0
        worths[:, on_a_pad] = _given(Boost.PAD, tuning.PAD_TICKS, worths[:, on_a_pad])
    return worths


def _gripping(step: StudyStep, after: Worths, speed_class: float) -> Worths:
    yaw_rates = _WHEEL * tuning.steering_yaw_rate(speed_class, tuning.MEDIUM, speed_class)
    pace = 1.0 - tuning.STEER_SCRUB * np.abs(_WHEEL)
    best: Worths = _move(step, after, yaw_rates, pace, step.speed, speed_class)[0].max(axis=0)
    forgiven = step.length / speed_class / (tuning.SWITCHBACK_TICKS * tuning.DT)
    best += forgiven * (best[..., FRESH, None] - best)
    return best


def _drifting(step: StudyStep, after: Worths, side: int, speed_class: float) -> Worths:
    yaw_rates = side * np.array([tuning.drift_yaw_rate(it) for it in _TIGHTNESS.tolist()])
    rates = np.array([tuning.drift_charge_rate(it) for it in _TIGHTNESS.tolist()]) / tuning.DT
    reached, seconds = _move(step, after, yaw_rates, _DRIFT_PACE, step.drifting_speed, speed_class)
    earned = rates[:, None, None] * seconds * np.repeat(step.charging, ANGLES)
    share = np.minimum(earned / CHARGE_STEP, 1.2).astype(np.float32)
    reached[..., :-1] += share[..., None] * (reached[..., 1:] - reached[..., :-1])
    best: Worths = reached.max(axis=0)
    return best


def _move(
    step: StudyStep, after: Worths, yaw_rates: Floats, pace: Floats, ground: Floats, speed_class: float
) -> tuple[Worths, Floats]:
    """For each action, from each state: the worth of where it leads less its cost, and how long it takes."""
    # The axes are: the action, whether a boost is burning, the lane and the angle.
    ground = np.stack([ground, np.maximum(ground, 1.0) * _BOOSTED])
    speed = speed_class * pace[:, None, None, None] * ground[:, :, None] + step.carried[:, None]
    speed = np.maximum(speed, tuning.PIVOT_SPEED)
    yaw_rate = _SPARE_TURNING * yaw_rates[:, None, None, None] * step.turning[:, None]
    angle = (np.arange(ANGLES) - ANGLES // 2) * ANGLE_STEP
    onward = np.maximum(step.length + step.offsets * step.turn, 0.5)[:, None]
    midway = np.clip(angle + (yaw_rate * onward / speed + step.turn) / 2, -1.2, 1.2)
    seconds = onward / np.cos(midway) / speed
    offset = step.offsets[:, None] + onward * np.tan(midway)
    turned = angle + yaw_rate * seconds + step.turn

    cost = seconds * speed_class + _COST_OF_FACING_AWAY * np.maximum(np.abs(turned) - angle[-1], 0.0)
    cost += step.cost_left * np.clip(step.next_left - offset, 0.0, _MOST_BEYOND_M)
    cost += step.cost_right * np.clip(offset - step.next_right, 0.0, _MOST_BEYOND_M)
    lane = (offset - step.next_left) / (step.next_right - step.next_left) * (LANES - 1)
    reached = _looked_up(after, _by_boost(lane), _by_boost(turned / ANGLE_STEP + ANGLES // 2))
    reached -= _by_boost(cost.astype(np.float32))[..., None]
    return reached, _by_boost(seconds)


def _by_boost(values: NDArray[Any]) -> NDArray[Any]:
    return values.reshape(len(values), 2, -1)[:, [0] + [1] * (BOOSTS - 1)]


def _looked_up(worths: Worths, lanes: Floats, angles: Floats) -> Worths:
    """Blends the four states round each lane and angle."""
    (lane, lane_share), (angle, angle_share) = _between(lanes, LANES), _between(angles, ANGLES)
    table = np.ascontiguousarray(worths).reshape(-1, worths.shape[-1])
    rows = (np.arange(BOOSTS)[:, None] * LANES + lane) * ANGLES + angle
    near, far = table.take(rows, axis=0), table.take(rows + ANGLES, axis=0)
    near += angle_share * (table.take(rows + 1, axis=0) - near)
    far += angle_share * (table.take(rows + ANGLES + 1, axis=0) - far)
    near += lane_share * (far - near)
    return near


def _between(position: Floats, count: int) -> tuple[Ints, NDArray[np.float32]]:
    position = np.clip(position, 0.0, count - 1.001)
    below = position.astype(np.intp)
    return below, (position - below).astype(np.float32)[..., None]


def _at_boost(worths: Worths, ticks: float) -> Worths:
    level = min(int(ticks / BOOST_STEP), BOOSTS - 2)
    between: Worths = worths[level] + (ticks / BOOST_STEP - level) * (worths[level + 1] - worths[level])
    return between


def _given(boost: Boost, ticks: int, worths: Worths) -> Worths:
    """Boosts do not add up: the longer one stands."""
    return np.maximum(worths, _at_boost(worths, in_drift_ticks(boost, ticks) + _FADE_TICKS))


def _allow_hops(worths: Worths) -> None:
    share = HOP_CHARGE / CHARGE_STEP + 1.0
    for side, first in FIRST_CHARGE.items():
        hopped = worths[..., first] + share * (worths[..., first + 1] - worths[..., first])
        for stance in (FRESH, SNAKING[side]):
            np.maximum(worths[..., stance], hopped, out=worths[..., stance])


def _allow_releases(worths: Worths) -> None:
    for side, first in FIRST_CHARGE.items():
        charges = worths[..., first : first + CHARGES]
        np.maximum(charges, worths[..., FRESH, None], out=charges)
        for tier, needed in enumerate(tuning.DRIFT_TIER_TICKS):
            gripping = worths[..., FRESH if tier else SNAKING[side], None]
            enough = charges[..., 1 + round(needed / CHARGE_STEP) :]
            np.maximum(enough, _given(Boost.DRIFT, tuning.DRIFT_BOOST_TICKS[tier], gripping), out=enough)
