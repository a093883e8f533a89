"""Edits to a road's control points. `spacing` is the metres between handles, as in `chain`."""

from typing import Literal, NamedTuple

import numpy as np

from racer import geometry
from racer.causes import Cause, CausedError
from racer.geometry import Floats, Ints
from racer.track import design as limits
from racer.track.building.bridges import raise_bridges
from racer.track.building.generator import lap_centre_line
from racer.track.building.shaping import BANK, SHIFT, WIDTH, Z
from racer.track.design import DesignError, Point
from racer.track.editing import chain
from racer.track.editing.anchors import reshaped
from racer.track.editing.draft import Draft
from racer.track.editing.sketch import ground_at, shortcut_rows
from racer.track.measures import MAX_WIDTH_M
from racer.track.track import LAP

_FEWEST_LAP_POINTS = 4
_ELASTIC_PER_M = 2.0
_CLOSE_ENOUGH_M = 12.0
_FAR = limits.MAX_COORDINATE_M
_LOWEST = (-_FAR, -_FAR, -_FAR, limits.MIN_WIDTH_M, -limits.MAX_BANK_DEGREES, -MAX_WIDTH_M)
_HIGHEST = (_FAR, _FAR, _FAR, MAX_WIDTH_M, limits.MAX_BANK_DEGREES, MAX_WIDTH_M)

Quality = Literal["width", "height", "bank", "shift"]
COLUMNS: dict[Quality, int] = {"width": WIDTH, "height": Z, "bank": BANK, "shift": SHIFT}
_ELASTIC_PER_UNIT: dict[Quality, float] = {"width": 8.0, "height": 12.0, "bank": 5.0, "shift": 8.0}


class Refused(CausedError):
    """An edit that cannot be made, and why."""


class Knot(NamedTuple):
    """One control point."""

    road: int
    number: int


def moved(draft: Draft, knot: Knot, by: Floats, spacing: float, rough: bool = False) -> Draft:
    change = np.pad(by, (0, 4))
    return _pulled(draft, knot, change, spacing, _ELASTIC_PER_M * float(np.linalg.norm(by)), rough)


def adjusted(
    draft: Draft, knot: Knot, quality: Quality, by: float, spacing: float, rough: bool = False
) -> Draft:
    change = np.eye(6)[COLUMNS[quality]] * by
    return _pulled(draft, knot, change, spacing, _ELASTIC_PER_UNIT[quality] * abs(by), rough)


def added(draft: Draft, at: Floats) -> tuple[Draft, Knot]:
    """A new point at the nearest place on a road, so that the road hardly changes."""
    road, along, _, _ = draft.nearest(at)
    rows, route = draft.rows[road], draft.routes[road]
    if len(rows) >= limits.MAX_POINTS:
        raise Refused(Cause("a road can have at most {limit:,} points", limit=limits.MAX_POINTS))
    on_road = ground_at(route, along)
    if road == LAP:
        number = _span_at(rows, True, on_road, along / route.length) + 1
    else:
        whole = shortcut_rows(draft.design.shortcuts[road - 1], draft.routes[LAP])
        number = min(max(_span_at(whole, False, on_road, along / route.length) - 1, 0), len(rows))
    section = route.span_at(along)[0]
    left, right = route.road[section]
    bank = np.degrees(np.arctan(route.bank[section]))
    point = _point(np.array([*on_road, route.centre[section, Z], right - left, bank, (left + right) / 2]))
    points = draft.roads[road].points
    old = np.arange(len(points))
    after = draft.with_road(road, points=(*points[:number], point, *points[number:]))
    return reshaped(draft, after, road, (old, old + (old >= number))), Knot(road, number)


def removed(draft: Draft, knot: Knot, spacing: float) -> Draft:
    """A shortcut goes with its last point."""
    road, number = knot
    if knot == (LAP, 0):
        raise Refused(Cause("the start line needs this point"))
    kept = chain.without_handle(draft.rows[road], road == LAP, number, spacing)
    if road == LAP and len(kept) < _FEWEST_LAP_POINTS:
        raise Refused(Cause("a lap needs at least {least} points", least=_FEWEST_LAP_POINTS))
    if not len(kept):
        return without_shortcut(draft, road)
    points = draft.roads[road].points
    after = draft.with_road(road, points=tuple(points[index] for index in kept.tolist()))
    return reshaped(draft, after, road, (kept, np.arange(len(kept))))


def without_shortcut(draft: Draft, road: int) -> Draft:
    shortcuts = draft.design.shortcuts
    return draft.with_road(LAP, shortcuts=shortcuts[: road - 1] + shortcuts[road:])


def bridged(draft: Draft) -> Draft:
    """With a bridge where the lap crosses itself, if that is all that stops it being built."""
    if draft.track:
        return draft
    try:
        flat = lap_centre_line(draft.rows[LAP])
        rise = raise_bridges(flat, draft.design.verge)[:, Z] - flat[:, Z]
    except DesignError:
        return draft
    if not rise.any():
        return draft
    # The road can only climb as planned if it has a point at each end of each slope.
    raised = draft
    for run in geometry.runs((rise > 0.0) & (np.abs(np.gradient(rise)) > 1e-6), closed=True):
        for end in flat[np.array(run) % len(flat), :Z]:
            if np.linalg.norm(raised.rows[LAP][:, :Z] - end, axis=1).min() > _CLOSE_ENOUGH_M:
                raised = added(raised, end)[0]
    rows = raised.rows[LAP].copy()
    along = geometry.distances_along(rows, closed=True)
    rows[:, Z] += np.interp(along[:-1] / along[-1], np.arange(len(flat)) / len(flat), rise)
    raised = _with_rows(raised, LAP, rows, rough=False)
    return raised if raised.track else draft


def _pulled(draft: Draft, knot: Knot, change: Floats, spacing: float, elastic_m: float, rough: bool) -> Draft:
    if not change.any():
        return draft
    rows = draft.rows[knot.road]
    shares = chain.pull(rows, knot.road == LAP, knot.number, spacing, elastic_m)
    return _with_rows(draft, knot.road, rows + np.outer(shares, change), rough)


def _with_rows(draft: Draft, road: int, rows: Floats, rough: bool) -> Draft:
    points = list(draft.roads[road].points)
    changed: Ints = np.flatnonzero((rows != draft.rows[road]).any(axis=1))
    for number in changed.tolist():
        points[number] = _point(rows[number])
    return reshaped(draft, Draft(draft.with_road(road, points=tuple(points)).design, rough), road)


def _point(row: Floats) -> Point:
    x, y, z, width, bank, shift = np.clip(row, _LOWEST, _HIGHEST).round(2).tolist()
    return Point(x=x, y=y, z=z, width=width, bank=bank, shift=shift)


def _span_at(rows: Floats, closed: bool, at: Floats, share_of_road: float) -> int:
    """Which two points a place on the road lies between. Another leg may be nearer than their chord."""
    along = geometry.distances_along(rows, closed)
    guess = int(np.searchsorted(along, share_of_road * along[-1]))
    reach = 1 + round(0.02 * len(rows))
    first, last = max(0, guess - 1 - reach), min(len(along) - 1, guess + reach)
    return first + chain.foot(rows[np.arange(first, last + 1) % len(rows)], False, at).span
