"""Makes a finished road on an untangled loop: heights, bridges, width and banking, then what lies on it."""

from collections.abc import Iterator

import numpy as np

from racer import geometry
from racer.causes import Cause
from racer.geometry import Flags, Floats
from racer.track.building import shaping
from racer.track.building.bridges import crossings, raise_bridges
from racer.track.design import Pad, Point, Ramp
from racer.track.driven.trace import GRID, HEIGHT, STEP_M, Z, refusal, rows_apart
from racer.track.driven.untangling import GRID_STRAIGHT_M, LINE_PAST_MIDDLE_M
from racer.track.route import SPACING_M, Route

VERGE_M = 3.0

_BUMP_M = 16.0
_STEEPEST_LAND, _STEEPEST_GRID, _STEEPEST_ROAD = 0.2, 0.05, 0.42
_BRIDGE_CLEARANCE_M = 5.0
_LEVEL_BY_BRIDGE_M = (20.0, 50.0)
_WIDTH_M, _CORNER_WIDTH_M, _GRID_WIDTH_M = 13.0, 16.5, 15.0
_STEEPEST_BANK_DEGREES = 10.0
_FULL_CORNER_RADIUS_M = 32.0
_CORNER_CURVATURES = (1 / 160, 1 / _FULL_CORNER_RADIUS_M)  # where a corner begins to count, and in full
_POINTS_APART_M = (24.0, 15.0)  # on a straight, and in a full corner

_BOX_ROW_EVERY_M, _PAD_EVERY_M, _RAMP_EVERY_M = 330.0, 380.0, 1500.0
_MOST_OF_A_KIND = 200
_FEATURES_APART_M = 36.0
_PAD_RUN_M, _PAD_RADIUS_M, _PAD_OFFSET_M = 44.0, 45.0, 3.2
_RAMP_RUN_UP_M, _RAMP_RUN_M, _RAMP_RADIUS_M, _RAMP_GRADE = 16.0, 64.0, 130.0, 0.09


def from_start_line(rows: Floats) -> Floats:
    turns = np.exp(2j * np.pi * np.arange(len(rows)) / len(rows))
    middle = np.angle(turns @ rows[:, GRID]) / (2 * np.pi) * len(rows)
    return np.roll(rows, -round(middle + LINE_PAST_MIDDLE_M / STEP_M), axis=0)


def control_points(loop: Floats) -> tuple[Point, ...]:
    """Few enough to edit by hand, and closer together in corners."""
    rows = geometry.spline(loop, SPACING_M, closed=True)
    bend = geometry.smooth(geometry.curvatures(rows, closed=True), 4.0, closed=True)
    sharpness = geometry.smooth(np.abs(geometry.curvatures(rows, closed=True)), 4.0, closed=True)
    cornering = np.interp(sharpness, _CORNER_CURVATURES, (0.0, 1.0))
    on_grid = np.minimum(1.0, 2 * geometry.smooth(rows[:, GRID], 5.0, closed=True))

    road: Floats = np.zeros((len(rows), shaping.SHIFT + 1))
    road[:, :Z], road[:, Z] = rows[:, :Z], eased_heights(rows[:, HEIGHT], on_grid)
    widths = np.maximum(
        _WIDTH_M + (_CORNER_WIDTH_M - _WIDTH_M) * cornering, _WIDTH_M + (_GRID_WIDTH_M - _WIDTH_M) * on_grid
    )
    road[:, shaping.WIDTH] = geometry.smooth(widths, 5.0, closed=True)
    banks = (
        _STEEPEST_BANK_DEGREES
        * np.sign(bend)
        * np.interp(np.abs(bend), _CORNER_CURVATURES, (0.0, 1.0))
        * (1 - on_grid)
    )
    road[:, shaping.BANK] = geometry.smooth(banks, 5.0, closed=True) * clear_of_crossings(road)
    road = raise_bridges(road, VERGE_M + 1.0, _BRIDGE_CLEARANCE_M)
    steepness = np.abs(shaping.grades(road, closed=True))
    if steepness.max() > _STEEPEST_ROAD:
        cause = Cause("the crossings here are too close together for bridges")
        raise refusal(rows[np.argmax(steepness)], cause.with_remedy("spread them out"))

    counted = np.cumsum(SPACING_M / np.interp(cornering, (0.0, 1.0), _POINTS_APART_M))
    chosen = np.searchsorted(counted, np.linspace(0, counted[-1], round(counted[-1]), endpoint=False))
    return tuple(
        Point(x=x, y=y, z=z, width=width, bank=bank)
        for x, y, z, width, bank, _ in (road[chosen].round(1) + 0.0).tolist()
    )


def eased_heights(driven: Floats, on_grid: Floats) -> Floats:
    """The land's own, less its bumps and cliffs, and nearly level under the grid."""
    steepest = (_STEEPEST_LAND + (_STEEPEST_GRID - _STEEPEST_LAND) * on_grid) * SPACING_M
    rises = np.diff(geometry.smooth(driven, _BUMP_M / SPACING_M, closed=True), append=np.nan)
    rises[-1] = -rises[:-1].sum()
    rises = np.clip(rises, -steepest, steepest)
    # What was clipped from the climbs comes off the descents too, so that the ends still meet.
    up, down = np.maximum(rises, 0.0), np.maximum(-rises, 0.0)
    both = min(up.sum(), down.sum())
    heights = np.cumsum(up * both / max(up.sum(), 1e-9) - down * both / max(down.sum(), 1e-9))
    level: Floats = np.roll(heights, 1) - heights.mean() + driven.mean()
    return level


def clear_of_crossings(rows: Floats) -> Floats:
    """0 at a crossing, rising to 1."""
    index, away = np.arange(len(rows)), np.full(len(rows), np.inf)
    for row in np.ravel(crossings(rows, SPACING_M)):
        away = np.minimum(away, rows_apart(index, row, len(rows)) * SPACING_M)
    clear: Floats = np.interp(away, _LEVEL_BY_BRIDGE_M, (0.0, 1.0))
    return clear


class Furnishing:
    """Finds room on a built lap for one kind of thing after another."""

    def __init__(self, lap: Route) -> None:
        self._lap = lap
        self._along = np.arange(lap.spans) * lap.spacing
        self._bend = geometry.smooth(lap.curvature, 3.0, closed=True)
        self._free = (self._along > _FEATURES_APART_M) & (self._along < lap.length - GRID_STRAIGHT_M)

    def ramps(self) -> tuple[Ramp, ...]:
        """Only on a long, level straight under open sky."""
        lap = self._lap
        trouble = np.maximum(
            np.abs(self._bend) * _RAMP_RADIUS_M, np.abs(shaping.grades(lap.centre, closed=True)) / _RAMP_GRADE
        )
        trouble[(clear_of_crossings(lap.centre) < 1) | ~self._free] = np.inf
        cost = self._worst(trouble, -_RAMP_RUN_UP_M, _RAMP_RUN_M)
        spots = self._spots(_RAMP_EVERY_M, cost, cost < 1, _RAMP_RUN_M)
        return tuple(Ramp(at=self._at(index)) for index in spots)

    def boxes(self) -> tuple[float, ...]:
        """Evenly round the lap, and where possible out of corners."""
        count = self._count(_BOX_ROW_EVERY_M)
        off_centre = np.abs(self._along * count / self._lap.length % 1 - 0.45)
        cost = np.abs(self._bend) * _FULL_CORNER_RADIUS_M + 2 * off_centre
        return tuple(self._at(index) for index in self._spots(_BOX_ROW_EVERY_M, cost, np.isfinite(cost)))

    def pads(self) -> tuple[Pad, ...]:
        """Where there is road to use the speed on, and to the outside, so that each is a choice."""
        ahead = self._worst(np.abs(self._bend), 0.0, _PAD_RUN_M) * _PAD_RADIUS_M
        just_left = np.roll(geometry.smooth(self._bend, 8.0, closed=True), 10)
        cost = ahead - np.abs(just_left) * _PAD_RADIUS_M
        return tuple(
            Pad(at=self._at(index), offset=_PAD_OFFSET_M if just_left[index] > 0 else -_PAD_OFFSET_M)
            for index in self._spots(_PAD_EVERY_M, cost, ahead < 1)
        )

    def _count(self, every_m: float) -> int:
        return min(_MOST_OF_A_KIND, max(1, round(self._lap.length / every_m)))

    def _spots(self, every_m: float, cost: Floats, fit: Flags, run_m: float = 0.0) -> Iterator[int]:
        """The cheapest section in each equal part of the lap that has room."""
        for part in np.array_split(np.arange(self._lap.spans), self._count(every_m)):
            if len(open_to_it := part[fit[part] & self._free[part]]):
                index = int(open_to_it[np.argmin(cost[open_to_it])])
                beyond = self._along - self._along[index]
                self._free &= (beyond < -_FEATURES_APART_M) | (beyond > max(run_m, _FEATURES_APART_M))
                yield index

    def _worst(self, values: Floats, from_m: float, to_m: float) -> Floats:
        steps = range(round(from_m / self._lap.spacing), round(to_m / self._lap.spacing))
        worst: Floats = np.max([np.roll(values, -step) for step in steps], axis=0)
        return worst

    def _at(self, index: int) -> float:
        return float(round(self._along[index]))
