"""Finds the one loop in a driven path, without its run-up, its overshoot or its changes of mind."""

import math

import numpy as np

from racer import geometry
from racer.causes import Cause
from racer.geometry import Flags, Floats
from racer.track.building import shaping
from racer.track.design import MIN_LAP_M
from racer.track.driven.trace import DRIVEN, PLAN, STEP_M, length_of, refusal
from racer.track.measures import MAX_LAP_M

_WIDEST_GAP_M, _WIDEST_GAP_SHARE = 45.0, 0.2
_LONGEST_RUN_UP_M, _LONGEST_RUN_UP_SHARE = 400.0, 0.3
_GAP_COST = 3.0  # a metre of road that nobody drove is as bad as losing this many that somebody did
_RETRACED_COST = -0.03  # so that of several laps the first is taken
_RETRACE_M = 14.0
_NOISE_M = 3.0
_SAME_SPOT_M = 8.0
_DITHER_M = 80.0  # a path that is on the same spot and course again within this has gone nowhere
_BACKING_UP_M = 200.0  # the same, if it has gone into reverse and out again
_REVERSAL_RADIANS, _REVERSAL_ARM_M = 2.3, 10.0


def closed_loop(path: Floats, step: float = STEP_M) -> Floats:
    """Rows about `step` apart round the loop. Raises `DesignError` if the path holds none."""
    path = _thinned(path)
    along = geometry.distances_along(path, closed=True)
    if along[-2] > MAX_LAP_M:
        cause = Cause("the loop passes the limit of {limit} km here", limit=MAX_LAP_M // 1000)
        raise refusal(path[np.argmax(along > MAX_LAP_M)], cause.with_remedy("drive a shorter one"))
    steps = np.diff(along)
    if len(path) > 3 and _WIDEST_GAP_M < steps[-1] < 1.5 * steps[:-1].max():
        path = np.vstack([path, path[:1]])  # in a path of few points, the gap is only its last step
    _check_length(path, closed=False)
    rows = geometry.spline(path, step, closed=False)
    rows[:, DRIVEN] = rows[:, PLAN]
    rows = _between_best_ends(rows, step)
    gap = float(np.linalg.norm(rows[-1, PLAN] - rows[0, PLAN]))
    if gap > max(_WIDEST_GAP_M, _WIDEST_GAP_SHARE * (length_of(rows) - gap)):
        cause = Cause("the loop ends {gap:,.0f} m from where it began", gap=gap)
        raise refusal(rows[-1], cause.with_remedy("drive back to its start"))
    rows = geometry.resample(rows, step, closed=True)
    # Twice, from opposite sides, so that the join is treated like anywhere else.
    for _ in range(2):
        rows = _without_dithering(np.roll(rows, len(rows) // 2, axis=0), step)
        _check_length(rows, closed=True)
        rows = geometry.resample(rows, step, closed=True)
    return rows


def _thinned(path: Floats) -> Floats:
    """Points that are close together carry only their measuring noise, which would add to the length."""
    plan, kept = path[:, PLAN].tolist(), [0]
    for index, point in enumerate(plan):
        if math.dist(point, plan[kept[-1]]) > _NOISE_M:
            kept.append(index)
    return path[[*kept[:-1], -1]]


def _check_length(rows: Floats, closed: bool) -> None:
    length = geometry.distances_along(rows, closed)[-1]
    if length < MIN_LAP_M * (1.0 if closed else 1 - _WIDEST_GAP_SHARE):
        cause = Cause(
            "the loop is only {length:.0f} m round and needs {least} m", length=length, least=MIN_LAP_M
        )
        raise refusal(rows[-1], cause.with_remedy("drive a wider one"))


def _between_best_ends(rows: Floats, step: float) -> Floats:
    """Ends are trimmed where that closes the loop better than a straight join would."""
    lost = np.where(_retraced(rows, step), _RETRACED_COST, 1.0) * step
    firsts = np.arange(1 + min(_LONGEST_RUN_UP_M / step, _LONGEST_RUN_UP_SHARE * len(rows)), dtype=np.intp)
    gaps = np.linalg.norm(rows[firsts, None, PLAN] - rows[None, :, PLAN], axis=2)
    costs = _GAP_COST * gaps + step * firsts[:, None] + (lost.sum() - np.cumsum(lost))
    shortest = min(MIN_LAP_M / step, len(rows) - 1)
    costs[np.arange(len(rows)) - firsts[:, None] < shortest] = np.inf
    # A path that never comes back would be cut down to a scrap, whose ends are close only as it is short.
    costs[gaps > np.maximum(_WIDEST_GAP_M, step * (np.arange(len(rows)) - firsts[:, None]) / 4)] = np.inf
    costs[0, -1] = _GAP_COST * gaps[0, -1]
    first, last = np.unravel_index(np.argmin(costs), costs.shape)
    return rows[first : last + 1]


def _retraced(rows: Floats, step: float) -> Flags:
    """Where the path goes over ground that it covered a lap or more before, in the same direction."""
    forward = geometry.directions(rows, closed=False)
    retraced = np.zeros(len(rows), dtype=bool)
    for i, j in shaping.neighbours(rows, _RETRACE_M):
        retraced[j[((j - i) * step > MIN_LAP_M) & ((forward[i] * forward[j]).sum(axis=1) > 0.7)]] = True
    return retraced


def _without_dithering(rows: Floats, step: float) -> Floats:
    """Cuts out spins, doughnuts, three-point turns and backing up."""
    arm = round(_REVERSAL_ARM_M / step)
    turns = np.abs(geometry.turn_angles(np.roll(rows, arm, axis=0), rows, np.roll(rows, -arm, axis=0)))
    sharp = turns > _REVERSAL_RADIANS
    reversals = np.cumsum(sharp & ~np.roll(sharp, 1))
    forward = geometry.directions(rows, closed=True)
    onward = np.arange(1, len(rows) + 1)
    for i, j in shaping.neighbours(rows, _SAME_SPOT_M):
        between = (j - i) * step
        short = between < np.where(reversals[j] - reversals[i] >= 2, _BACKING_UP_M, _DITHER_M)
        same_course = (forward[i] * forward[j]).sum(axis=1) > 0.0
        wasted = short & same_course & (between > 2 * _SAME_SPOT_M) & (j - i < len(rows) / 3)
        np.maximum.at(onward, i[wasted], j[wasted])
    kept = [0]
    while onward[kept[-1]] < len(rows):
        kept.append(onward[kept[-1]])
    return rows[kept]
