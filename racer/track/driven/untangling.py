"""Moves a loop as little as it can to make room for a road.

The loop is treated as a springy wire. Parts that are too close push each other apart and corners that are
too tight are rounded, a little at a time, until nothing is left to mend. Near a crossing the two legs may
be as close as if they met at a fair angle, which is what opens a shallow crossing out.
"""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from racer import geometry
from racer.causes import Cause, counted_cause
from racer.geometry import Floats, Ints
from racer.track.building import shaping
from racer.track.building.bridges import crossings
from racer.track.driven.trace import (
    DRIVEN,
    GRID,
    PLAN,
    STEP_M,
    evenly,
    length_of,
    refusal,
    rows_apart,
)

GRID_STRAIGHT_M = 90.0
LINE_PAST_MIDDLE_M = 15.0
SHORTEST_LAP_M = 320.0  # a smaller loop is enlarged, or the grid would fill it
TIGHTEST_RADIUS_M = 18.0

_BRIDGE_COST = ((30.0, 40.0, 130.0), (1.0, 1 / 200, 0.0))  # as curvature, by metres from the start line
_WOBBLE_M = 11.0
_LEGS_APART_M = 27.0  # two roads at their widest, with their verges
_HAIRPIN_M = (60.0, 130.0)  # round a corner, over which legs may close in from its full width
_CROSSING_SPREAD = 0.46  # the sine of half the shallowest angle at which legs cross
_SLIVER_M = 10.0  # legs that cross and keep this close were only running side by side
_SMALLEST_CURL_M = 60.0
_ROUNDS, _ROUNDS_BEFORE_GRID, _NUDGES_A_ROUND = 40, 4, 8
_SLACK_M, _SLACK_CURVATURE = 2.0, 1.1
_MOST_CROSSINGS, _METRES_A_CROSSING = (6, 30), 110.0  # on the shortest lap, and on the longest
_HOPELESS_CROSSINGS = 120
_FURTHEST_MOVED_M = 45.0
_TANGLED = Cause("the loop is too tangled here").with_remedy(
    "leave more room between its parts, and cross them squarely"
)


class Spacing(NamedTuple):
    """Pairs of rows, and how far apart each pair must be."""

    first: Ints
    second: Ints
    least: Floats


def untangled(rows: Floats) -> Floats:
    """The same loop, fit for a road, with one straight marked in the GRID column."""
    rows = _smoothed(_enlarged(rows))
    for number in range(_ROUNDS):
        rows, crossed = _without_false_crossings(evenly(rows))
        if number == _ROUNDS_BEFORE_GRID:
            rows[:, GRID] = _best_straight(rows, crossed)
        spacing = _spacing(rows, crossed)
        faults = _faults(rows, spacing)
        if number > _ROUNDS_BEFORE_GRID + 3 and faults.max() <= 0:
            break
        for _ in range(_NUDGES_A_ROUND):
            rows[:, PLAN] += parting(rows, spacing)
            if number > 1:  # or a hairpin would be worn away before its legs had parted
                rows[:, PLAN] += _rounding(rows)
            rows[:, PLAN] += _straightening(rows)
    else:
        raise refusal(rows[np.argmax(faults)], _TANGLED)
    moved = np.linalg.norm(rows[:, PLAN] - rows[:, DRIVEN], axis=1)
    if moved.max() > _FURTHEST_MOVED_M:
        raise refusal(rows[np.argmax(moved)], _TANGLED)
    # Corners that begin gradually survive being described by few points.
    rows[:, PLAN] = shaping.rounded(rows[:, PLAN], _WOBBLE_M / STEP_M, closed=True)
    return rows


def _enlarged(rows: Floats) -> Floats:
    middle, scale = rows[:, PLAN].mean(axis=0), max(1.0, SHORTEST_LAP_M / length_of(rows))
    rows = rows.copy()
    rows[:, DRIVEN] = rows[:, PLAN] = middle + (rows[:, PLAN] - middle) * scale
    return evenly(rows)


def _smoothed(rows: Floats) -> Floats:
    plan = shaping.rounded(rows[:, PLAN], _WOBBLE_M / STEP_M, closed=True)
    # Keeping to the right gives a side to a leg that goes back exactly along another.
    rows[:, PLAN] = plan + 0.3 * geometry.directions(plan, closed=True)[:, ::-1] * (1, -1)
    return rows


def _without_false_crossings(rows: Floats) -> tuple[Floats, list[tuple[int, int]]]:
    """The loop with only the crossings that deserve a bridge, and those."""
    for _ in range(len(rows)):
        crossed = crossings(rows, STEP_M)
        order = _undoing_one(rows, crossed) if len(crossed) < _HOPELESS_CROSSINGS else None
        if order is None:
            break
        rows = evenly(rows[order])
    if len(crossed) > geometry.clamp(len(rows) * STEP_M / _METRES_A_CROSSING, *_MOST_CROSSINGS):
        cause = counted_cause(
            "the loop crosses itself {count} time, which is too often",
            "the loop crosses itself {count} times, which is too often",
            len(crossed),
        )
        raise refusal(rows[crossed[len(crossed) // 2][0]], cause.with_remedy("drive a simpler one"))
    return rows, crossed


def _undoing_one(rows: Floats, crossed: list[tuple[int, int]]) -> Ints | None:
    """A new order for the rows that does away with a tiny curl, a twist, or two legs' weaving."""
    count = len(rows)
    order = np.arange(count)

    def after(start: int, end: int) -> Ints:
        return np.arange(start + 1, end + 1 + count * (end < start)) % count

    for i, j in crossed:
        for curl, rest in ((after(i, j), after(j, i)), (after(j, i), after(i, j))):
            if len(curl) <= len(rest) and _is_sliver(rows[curl]):
                return np.concatenate([curl[::-1], rest])
            if len(curl) < len(rest) and len(curl) * STEP_M < _SMALLEST_CURL_M:
                return rest

    passes = sorted((row, number) for number, crossing in enumerate(crossed) for row in crossing)
    legs: dict[frozenset[int], list[tuple[int, Ints]]] = {}
    for (start, leaves), (end, meets) in zip(passes, passes[1:] + passes[:1], strict=True):
        if leaves != meets:
            legs.setdefault(frozenset((leaves, meets)), []).append((leaves, after(start, end)))
    for between in legs.values():
        for (leaves, one), (other_leaves, other) in combinations(between, 2):
            way = 1 if leaves == other_leaves else -1
            if len(one) and len(other) and _is_sliver(rows[np.concatenate([one, other[::-way]])]):
                # Each leg takes the other's place, so that they touch where they used to cross.
                order = np.roll(order, -int(one[0]))
                at = int((other[0] - one[0]) % count)
                swapped: Ints = np.concatenate(
                    [other[::way], order[len(one) : at], one[::way], order[at + len(other) :]]
                )
                return swapped
    return None


def _is_sliver(outline: Floats) -> bool:
    """Whether the two halves of a closed outline run close together for most of the way."""
    half = len(outline) // 2
    beside = np.zeros(len(outline), dtype=bool)
    for i, j in geometry.close_pairs(outline[:half], outline[half:], _SLIVER_M):
        beside[i] = beside[half + j] = True
    return bool(beside.mean() > 0.7)


def _best_straight(rows: Floats, crossed: list[tuple[int, int]]) -> Floats:
    """1 along the stretch that needs least straightening, away from bridges, and 0 elsewhere."""
    count, half = len(rows), round(GRID_STRAIGHT_M / STEP_M / 2)
    bending = geometry.smooth(geometry.curvatures(rows, closed=True) ** 2, half * 0.8, closed=True)
    index = np.arange(count)
    cost = np.sqrt(bending)
    for row in np.ravel(crossed):
        by_bridge = rows_apart(index + LINE_PAST_MIDDLE_M / STEP_M, row, count) * STEP_M
        cost += np.interp(by_bridge, *_BRIDGE_COST)
    marked: Floats = (rows_apart(index, np.argmin(cost), count) <= half).astype(float)
    return marked


def _spacing(rows: Floats, crossed: list[tuple[int, int]]) -> Spacing:
    count, diameter = len(rows), 2 * TIGHTEST_RADIUS_M
    batches = [(i[i < j], j[i < j]) for i, j in shaping.neighbours(rows, diameter + STEP_M)]
    i, j = (np.concatenate(column) for column in zip(*batches, strict=True))
    along = rows_apart(i, j, count) * length_of(rows) / count
    least = diameter * np.sin(np.minimum(along / diameter, np.pi / 2))
    least = np.minimum(least, np.interp(along, _HAIRPIN_M, (diameter, _LEGS_APART_M)))
    for crossing in crossed:
        for a, b in (crossing, crossing[::-1]):
            by_way_of_it = (rows_apart(i, a, count) + rows_apart(j, b, count) - 1) * STEP_M
            least = np.minimum(least, _CROSSING_SPREAD * by_way_of_it)
    apart = along > 3 * STEP_M
    return Spacing(i[apart], j[apart], least[apart])


def _faults(rows: Floats, spacing: Spacing) -> Floats:
    """Above zero at each row that is too close to another, or too sharp a corner."""
    sharpness = np.abs(geometry.curvatures(rows, closed=True)) * TIGHTEST_RADIUS_M
    faults: Floats = sharpness - _SLACK_CURVATURE
    apart = np.linalg.norm(rows[spacing.first, PLAN] - rows[spacing.second, PLAN], axis=1)
    np.maximum.at(faults, spacing.first, (spacing.least - apart) / _SLACK_M - 1)
    return faults


def parting(rows: Floats, spacing: Spacing) -> Floats:
    count = len(rows)
    between = rows[spacing.first, PLAN] - rows[spacing.second, PLAN]
    apart = np.maximum(np.hypot(between[:, 0], between[:, 1]), 1e-6)
    short = np.maximum(spacing.least - apart, 0.0)
    ends = np.concatenate([spacing.first, spacing.second])
    pushes = np.vstack([between, -between]) * np.tile(short / apart, 2)[:, None]
    total = np.column_stack([np.bincount(ends, push, count) for push in pushes.T])
    pushers = np.bincount(ends, np.tile(short > 0, 2), count)
    push = 0.6 * total / np.maximum(pushers, 1)[:, None]
    # Short steps stop one leg from being pushed right through another.
    push /= np.maximum(1.0, np.hypot(push[:, :1], push[:, 1:]))
    return geometry.smooth(push, 2.0, closed=True)


def _rounding(rows: Floats) -> Floats:
    sharpness = np.abs(geometry.curvatures(rows, closed=True)) * TIGHTEST_RADIUS_M
    share = np.minimum(1.0, 6 * geometry.smooth(np.clip(sharpness - 1, 0.0, 1.0), 1.5, closed=True))
    plan = rows[:, PLAN]
    move: Floats = (geometry.smooth(plan, 1.0, closed=True) - plan) * share[:, None]
    return move


def _straightening(rows: Floats) -> Floats:
    on_grid = rows[:, GRID] > 0.5
    move = np.zeros((len(rows), 2))
    if on_grid.any():
        about_middle = rows[on_grid, PLAN] - rows[on_grid, PLAN].mean(axis=0)
        across = np.linalg.eigh(about_middle.T @ about_middle)[1][:, 0]
        move[on_grid] = -0.5 * np.outer(about_middle @ across, across)
    return geometry.smooth(move, 1.5, closed=True)
