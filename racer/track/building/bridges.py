"""Raises one level of a road that crosses itself without room to pass underneath."""

import numpy as np

from racer import geometry
from racer.causes import Cause
from racer.geometry import Floats, Ints
from racer.track.building import shaping
from racer.track.building.shaping import HEADROOM_M, WIDTH, Z
from racer.track.design import DesignError
from racer.track.route import SPACING_M

_BRIDGE_HEIGHT_M = 6.0
_APPROACH_M = 70.0
_MAX_BRIDGES = 60
_SAME_LEG_ROWS = 6
_MOST_RETRACED = 0.15


def raise_bridges(rows: Floats, verge: float, least_m: float = HEADROOM_M + 0.1) -> Floats:
    """A closed centre line whose levels are at least `least_m` apart at every crossing."""
    _check_one_lap(rows)
    rows = rows.copy()
    overlaps = [_overlap(rows, i, j, verge) for i, j in crossings(rows, SPACING_M)[:_MAX_BRIDGES]]
    # One bridge's approach can lift the lower level of the next, so go round until all are clear.
    for _ in range(6):
        for first, second in overlaps:
            gaps = rows[first, Z] - rows[second, Z]
            if gaps.mean() <= 0:
                first, second, gaps = second, first, -gaps
            if gaps.min() < least_m:
                rows[:, Z] += (_BRIDGE_HEIGHT_M - gaps.min()) * _hump(len(rows), first, second)
    return rows


def crossings(rows: Floats, spacing: float) -> list[tuple[int, int]]:
    """The first rows of each two spans that cross in plan, on a closed line of rows about `spacing` apart."""
    starts = rows[:, :Z]
    steps = np.roll(starts, -1, axis=0) - starts

    def straddles(span: Ints, other: Ints) -> geometry.Flags:
        def is_left(points: Floats) -> geometry.Flags:
            to = points - starts[span]
            left: geometry.Flags = steps[span, 0] * to[:, 1] > steps[span, 1] * to[:, 0]
            return left

        differ: geometry.Flags = is_left(starts[other]) != is_left(starts[(other + 1) % len(rows)])
        return differ

    found: list[tuple[int, int]] = []
    for i, j in shaping.neighbours(rows, 2.5 * spacing):
        cross = (j - i > 1) & (j - i < len(rows) - 1) & straddles(i, j) & straddles(j, i)
        found += zip(i[cross].tolist(), j[cross].tolist(), strict=True)
    return sorted(found)


def _check_one_lap(rows: Floats) -> None:
    retraced = np.zeros(len(rows), dtype=bool)
    for i, j in shaping.neighbours(rows, 2.5 * SPACING_M):
        other_leg = (j - i > _SAME_LEG_ROWS) & (j - i < len(rows) - _SAME_LEG_ROWS)
        retraced[j[other_leg & (np.abs(rows[i, Z] - rows[j, Z]) < HEADROOM_M)]] = True
        if retraced.mean() > _MOST_RETRACED:
            x, y = rows[np.argmax(retraced), :Z].tolist()
            raise DesignError(
                Cause("the road goes round again from here").with_remedy("the file should hold one lap"),
                near=(x, y),
            )


def _overlap(rows: Floats, first: int, second: int, verge: float) -> tuple[Ints, Ints]:
    """Pairs of rows, one from each leg of a crossing, close enough for their ground to overlap."""
    reach = min(60, (second - first) // 4, (len(rows) - second + first) // 4)
    around = np.arange(-reach, reach + 1)
    i, j = (grid.ravel() % len(rows) for grid in np.meshgrid(first + around, second + around))
    apart = np.linalg.norm(rows[i, :Z] - rows[j, :Z], axis=1)
    close = apart < (rows[i, WIDTH] + rows[j, WIDTH]) / 2 + 2 * verge
    return i[close], j[close]


def _hump(count: int, upper: Ints, lower: Ints) -> Floats:
    """1 over the upper level's rows, easing to 0 before it reaches the lower's."""
    elsewhere = np.full(count, float(count))
    elsewhere[upper] = 0.0
    rows_away = geometry.taper(elsewhere, 1.0, closed=True)
    approach = max(1.0, min(_APPROACH_M / SPACING_M, float(rows_away[lower].min())))
    shape: Floats = 0.5 + 0.5 * np.cos(np.pi * np.minimum(rows_away / approach, 1.0))
    return shape
