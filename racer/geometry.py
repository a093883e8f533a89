"""Plane geometry. Metres, z up; a heading is radians anticlockwise from +x, and left turns are positive.

Functions on arrays take one row a point and treat the last point as joined to the first when `closed`.
"""

import math
from collections.abc import Iterator
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]

_PAIR_BATCH: Final = 50_000


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def approach(value: float, target: float, step: float) -> float:
    """Move toward a target by at most `step`."""
    if value < target - step:
        return value + step
    return value - step if value > target + step else target


def wrap(value: float, period: float = math.tau) -> float:
    """The shortest signed way round: within half a period of zero."""
    return value if abs(value) < period / 2 else math.remainder(value, period)


def distances_along(points: Floats, closed: bool) -> Floats:
    """Distance from the first point to each. A closed line has one more entry: its whole length."""
    path = np.vstack([points, points[:1]]) if closed else points
    return np.concatenate([[0.0], np.cumsum(np.linalg.norm(np.diff(path[:, :3], axis=0), axis=1))])


def resample(points: Floats, spacing: float, closed: bool) -> Floats:
    """Evenly spaced points along a polyline. Columns after x, y, z are carried along."""
    along = distances_along(points, closed)
    steps = max(3, round(along[-1] / spacing))
    wanted = np.linspace(0.0, along[-1], steps + 1)
    if closed:
        points, wanted = np.vstack([points, points[:1]]), wanted[:-1]
    return np.column_stack([np.interp(wanted, along, column) for column in points.T])


def _padded(values: Floats, reach: int, closed: bool) -> Floats:
    widths = [(reach, reach)] + [(0, 0)] * (values.ndim - 1)
    if closed:
        return np.pad(values, widths, mode="wrap")
    # Mirroring through the end point keeps both the point and its direction.
    return np.pad(values, widths, mode="reflect", reflect_type="odd")


def smooth(values: Floats, sigma: float, closed: bool) -> Floats:
    """Gaussian blur along the first axis; `sigma` is in samples."""
    reach = math.ceil(3 * sigma)
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
    kernel /= kernel.sum()
    return np.apply_along_axis(np.convolve, 0, _padded(values, reach, closed), kernel, "valid")


def taper(limits: Floats, step: float, closed: bool) -> Floats:
    """The largest values that stay within `limits` and change by at most `step` a sample."""
    values = np.tile(limits, 3) if closed else limits
    ramp = step * np.arange(len(values))
    forward = np.minimum.accumulate(values - ramp) + ramp
    backward = np.minimum.accumulate((values + ramp)[::-1])[::-1] - ramp
    tapered: Floats = np.minimum(forward, backward)
    return tapered[len(limits) : 2 * len(limits)] if closed else tapered


def spline(points: Floats, spacing: float, closed: bool) -> Floats:
    """Evenly spaced points on a smooth curve through `points`. Columns after x, y, z ease between values."""
    chords = np.diff(_padded(points[:, :3], 1, closed), axis=0)
    lengths = np.maximum(np.linalg.norm(chords, axis=1, keepdims=True), 1e-9)
    before, after = lengths[:-1], lengths[1:]
    # Weighting each side by the other's length gives the tangent of the parabola through three points.
    tangents = (chords[:-1] / before * after + chords[1:] / after * before) / (before + after)
    # A level neighbour or a crest keeps the height from overshooting.
    tangents[chords[:-1, 2] * chords[1:, 2] <= 0.0, 2] = 0.0

    spans = len(points) if closed else len(points) - 1
    pieces = np.ceil(after[:spans, 0] / (spacing / 2)).astype(np.intp)
    start = np.repeat(np.arange(spans), pieces)
    end = (start + 1) % len(points)
    t = (_positions_in_groups(pieces) / pieces[start])[:, None]
    curve = points[start] + (points[end] - points[start]) * t * t * (3 - 2 * t)
    # Short handles beside a short span stop a long straight from bulging.
    leaving = np.minimum(after[start], 4 * before[start]) * tangents[start]
    arriving = np.minimum(after[start], 4 * after[end]) * tangents[end]
    curve[:, :3] += leaving * t * (1 - t) ** 2 - arriving * t * t * (1 - t)
    return resample(curve if closed else np.vstack([curve, points[-1:]]), spacing, closed)


def directions(points: Floats, closed: bool) -> Floats:
    """The unit direction of travel, in plan, at each point."""
    padded = _padded(points[:, :2], 1, closed)
    chords = padded[2:] - padded[:-2]
    unit: Floats = chords / np.maximum(np.linalg.norm(chords, axis=1, keepdims=True), 1e-9)
    return unit


def turn_angles(before: Floats, here: Floats, after: Floats) -> Floats:
    """How far a path through three points turns at the middle one, in plan."""
    ax, ay = (here - before)[:, :2].T
    bx, by = (after - here)[:, :2].T
    angles: Floats = np.arctan2(ax * by - ay * bx, ax * bx + ay * by)
    return angles


def curvatures(points: Floats, closed: bool) -> Floats:
    """One over the radius in plan at each point, positive to the left."""
    padded = _padded(points[:, :2], 1, closed)
    steps = np.linalg.norm(np.diff(padded, axis=0), axis=1)
    angles = turn_angles(padded[:-2], padded[1:-1], padded[2:])
    result: Floats = angles / np.maximum((steps[:-1] + steps[1:]) / 2, 1e-9)
    return result


def close_pairs(first: Floats, second: Floats, reach: float) -> Iterator[tuple[Ints, Ints]]:
    """Every pair of indices whose points are within `reach` in plan, in batches of bounded size."""

    def cells(points: Floats) -> Ints:
        column, row = np.floor(points[:, :2] / reach).astype(np.intp).T
        keys: Ints = (column << 32) + row
        return keys

    first_cells, second_cells = cells(first), cells(second)
    order = np.argsort(second_cells, kind="stable")
    sorted_cells = second_cells[order]
    batch_size = max(_PAIR_BATCH, len(first))  # callers pass over every point once for each batch
    for column_step in (-1, 0, 1):
        wanted = first_cells + (column_step << 32)
        low = np.searchsorted(sorted_cells, wanted - 1, "left")
        counts = np.searchsorted(sorted_cells, wanted + 1, "right") - low
        batch_ends = np.flatnonzero(np.diff(np.cumsum(counts) // batch_size)) + 1
        for batch in np.split(np.arange(len(first)), batch_ends):
            i = np.repeat(batch, counts[batch])
            j = order[low[i] + _positions_in_groups(counts[batch])]
            dx, dy = first[:, 0][i] - second[:, 0][j], first[:, 1][i] - second[:, 1][j]
            near = np.sqrt(dx * dx + dy * dy) <= reach
            yield i[near], j[near]


def runs(flags: Flags, closed: bool) -> list[tuple[int, int]]:
    """(start, end) of each unbroken run of True, end excluded. On a loop the last may pass the length."""
    changes = np.flatnonzero(np.diff(np.concatenate([[0], flags.astype(np.int8), [0]]))).tolist()
    found = list(zip(changes[::2], changes[1::2], strict=True))
    if closed and len(found) > 1 and flags[0] and flags[-1]:
        found = [*found[1:-1], (found[-1][0], len(flags) + found[0][1])]
    return found


def _positions_in_groups(sizes: Ints) -> Ints:
    """0, 1, 2, 0, 1 for sizes 3 and 2."""
    positions: Ints = np.arange(sizes.sum()) - np.repeat(np.cumsum(sizes) - sizes, sizes)
    return positions
