"""Turns control points into a centre line and edges that a kart can drive, whatever was drawn."""

from collections.abc import Iterator

import numpy as np

from racer import geometry
from racer.causes import Cause
from racer.geometry import Floats, Ints
from racer.track.design import DesignError, Road
from racer.track.route import LEFT, RIGHT, SPACING_M, Route

X, Y, Z, WIDTH, BANK, SHIFT = range(6)

HEADROOM_M = 3.4  # two roads closer in height than this are on the same level
MIN_RADIUS_M = 3.0
MAX_GRADE = 0.6
_COMFORTABLE_RADIUS_M = 6.0
_EASING_PASSES = 40
_STEEPEST_INSIDE = 0.85
_MIN_HALF_ROAD_M = 1.4
_WIDENING_PER_SECTION_M = 0.35
_MAX_NEIGHBOURS = 400
_REPEAT_M = 0.01


def rows_of(road: Road) -> Floats:
    """A row of X..SHIFT for each control point."""
    return np.array([(p.x, p.y, p.z, p.width, p.bank, p.shift) for p in road.points], dtype=float)


def without_repeats(points: Floats) -> Floats:
    """Drops each point that repeats the one before it, and a last one that repeats the first."""
    moved = np.linalg.norm(np.diff(points[:, :2], axis=0), axis=1) > _REPEAT_M
    points = np.compress(np.concatenate([[True], moved]), points, axis=0)
    closes = len(points) > 1 and np.linalg.norm(points[-1, :2] - points[0, :2]) <= _REPEAT_M
    return points[:-1] if closes else points


def centre_line(points: Floats, closed: bool) -> Floats:
    """Evenly spaced rows of X..SHIFT through the control points, with no corner too tight to steer."""
    rows = geometry.spline(points, SPACING_M, closed)
    rows[:, :Z] = geometry.smooth(rows[:, :Z], 0.8, closed)
    rows[:, Z:] = geometry.smooth(rows[:, Z:], 2.0, closed)
    rows = geometry.resample(rows, SPACING_M, closed)
    best, best_sharpness = rows, np.abs(geometry.curvatures(rows, closed))
    sharpness = best_sharpness
    # Easing opens out a sharp corner, but can do nothing for a hairpin between two close legs.
    for _ in range(_EASING_PASSES):
        if sharpness.max() <= 1 / _COMFORTABLE_RADIUS_M:
            break
        too_tight = (sharpness > 1 / _COMFORTABLE_RADIUS_M).astype(float)
        share = np.minimum(4 * geometry.smooth(too_tight, 3.0, closed), 1.0)[:, None]
        rows = geometry.resample(_ease_corners(rows, share, closed), SPACING_M, closed)
        sharpness = np.abs(geometry.curvatures(rows, closed))
        if sharpness.max() < best_sharpness.max():
            best, best_sharpness = rows, sharpness
    if best_sharpness.max() > 1 / MIN_RADIUS_M:
        cause = Cause("the road doubles back").with_remedy(
            "a corner needs a radius of {radius:g} m", radius=MIN_RADIUS_M
        )
        raise _fault(best[np.argmax(best_sharpness)], cause)
    return best


def _ease_corners(rows: Floats, share: Floats, closed: bool) -> Floats:
    eased = rows.copy()
    eased[:, :Z] += (rounded(rows[:, :Z], 2.5, closed) - rows[:, :Z]) * share
    return eased


def rounded(plan: Floats, sigma: float, closed: bool) -> Floats:
    """Blurring alone would shrink a hairpin to a point; adding back the blurred loss rounds it instead."""
    blurred = geometry.smooth(plan, sigma, closed)
    return blurred + geometry.smooth(plan - blurred, sigma, closed)


def grades(rows: Floats, closed: bool) -> Floats:
    """The rise for each metre in plan from each row to the next."""
    steps = np.diff(
        rows[:, :3], axis=0, append=rows[:1, :3] if closed else 2 * rows[-1:, :3] - rows[-2:-1, :3]
    )
    result: Floats = steps[:, Z] / np.maximum(np.hypot(steps[:, X], steps[:, Y]), 1e-6)
    return result


def neighbours(rows: Floats, reach: float) -> Iterator[tuple[Ints, Ints]]:
    """Pairs of different rows within reach. Refuses a tangle, whose pairs would grow as its square."""
    budget = len(rows) * _MAX_NEIGHBOURS * max(1.0, reach / 30) ** 2
    for i, j in geometry.close_pairs(rows, rows, reach):
        budget -= len(i)
        if budget < 0:
            raise _fault(
                rows[i[0]],
                Cause("the road passes here too many times").with_remedy("the file should hold one lap"),
            )
        yield i[i != j], j[i != j]


def edges(rows: Floats, verge: float, closed: bool) -> tuple[Floats, Floats]:
    """Offsets of the road's edges and the verge's, narrowed to fit a corner or another leg."""
    steepness = np.abs(grades(rows, closed))
    if steepness.max() > MAX_GRADE:
        cause = Cause("the road is steeper than the limit of {grade:.0%}", grade=MAX_GRADE)
        raise _fault(rows[np.argmax(steepness)], cause)

    half = rows[:, WIDTH] / 2
    road = np.maximum(np.column_stack([half - rows[:, SHIFT], half + rows[:, SHIFT]]), _MIN_HALF_ROAD_M)
    room = _room(rows, float(road.max()) + verge, closed)
    if room.min() < _MIN_HALF_ROAD_M:
        raise _fault(
            rows[np.argmin(room.min(axis=1))],
            Cause("the road runs into itself").with_remedy("move it, or raise one level"),
        )

    # The inside of a climbing corner is steeper than its middle.
    curvature = geometry.curvatures(rows, closed)
    inside = (1 - np.maximum(steepness / _STEEPEST_INSIDE, 0.25)) / np.maximum(np.abs(curvature), 1e-6)
    edge = np.minimum(road + verge, room)
    for side, bends_this_way in ((LEFT, curvature > 0), (RIGHT, curvature < 0)):
        limit = np.minimum(edge[:, side], np.where(bends_this_way, inside, np.inf))
        edge[:, side] = geometry.taper(limit, _WIDENING_PER_SECTION_M, closed)
    signs = np.array([-1.0, 1.0])
    return np.minimum(road, edge) * signs, edge * signs


def bare_route(
    closed: bool, length: float, centre: Floats, bank: Floats, road: Floats, edge: Floats
) -> Route:
    """Solid and fenced all the way, with nothing on it."""
    count = len(centre)
    return Route(
        closed=closed,
        length=length,
        centre=centre,
        bank=bank,
        road=road,
        edge=edge,
        lift=np.zeros(count),
        solid=np.ones(count, dtype=bool),
        fenced=np.ones((count, 2), dtype=bool),
        tunnel=np.zeros(count, dtype=bool),
    )


def _room(rows: Floats, widest: float, closed: bool) -> Floats:
    """How far to each side a point can go while this row stays the nearest on its level."""
    forward = geometry.directions(rows, closed)
    room = np.full((len(rows), 2), np.inf)
    for i, j in neighbours(rows, 2 * widest + 1):
        apart = rows[j, :3] - rows[i, :3]
        rightward = apart[:, X] * forward[i, 1] - apart[:, Y] * forward[i, 0]
        # The largest circle that touches row i from one side and leaves row j outside.
        radius = (apart[:, X] ** 2 + apart[:, Y] ** 2) / np.maximum(2 * np.abs(rightward), 1e-9)
        level = np.abs(apart[:, Z]) < HEADROOM_M
        np.minimum.at(room, (i[level], (rightward[level] > 0).astype(np.intp)), radius[level] - 0.3)
    return room


def _fault(row: Floats, cause: Cause) -> DesignError:
    return DesignError(cause, near=(float(row[X]), float(row[Y])))
