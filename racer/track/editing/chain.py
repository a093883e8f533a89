"""A row of points as something to pull at, however many there are.

Only points a finger's width apart are handles. Those between follow them, and a long pull draws in the
neighbours too, like elastic, so a road made of thousands of points bends and does not spike.
"""

from typing import NamedTuple

import numpy as np

from racer import geometry
from racer.geometry import Floats, Ints

_LONGEST_ELASTIC_M = 40.0


class Foot(NamedTuple):
    """The nearest place on a path to a point."""

    span: int
    share: float  # of the way along that span
    apart: float
    offset: float  # to the right of the path


def handles(points: Floats, closed: bool, spacing: float) -> Ints:
    """The first point, and each that is at least `spacing` along from the handle before."""
    along = geometry.distances_along(points, closed)
    following = np.maximum(np.searchsorted(along, along + spacing), np.arange(len(along)) + 1).tolist()
    last = along[-1] - spacing if closed else along[-1]
    chosen = [0]
    while (index := following[chosen[-1]]) < len(points) and along[index] <= last:
        chosen.append(index)
    return np.array(chosen)


def pull(points: Floats, closed: bool, index: int, spacing: float, elastic_m: float) -> Floats:
    """The share of a change at one point that each point takes."""
    along = geometry.distances_along(points, closed)
    away = np.abs(along[: len(points)] - along[index])
    if closed:
        away = np.minimum(away, along[-1] - away)
    reach = max(spacing, min(elastic_m, _LONGEST_ELASTIC_M), 1e-6)
    shares: Floats = 0.5 + 0.5 * np.cos(np.pi * np.minimum(away / reach, 1.0))
    return shares


def without_handle(points: Floats, closed: bool, index: int, spacing: float) -> Ints:
    """The points that are left when a handle goes, with the hidden ones on each side of it."""
    shown = handles(points, closed, spacing)
    before = max(shown[shown < index], default=-1)
    after = min(shown[shown > index], default=len(points))
    return np.concatenate([np.arange(before + 1), np.arange(after, len(points))])


def foot(path: Floats, closed: bool, at: Floats) -> Foot:
    """In plan. `at` is x and y."""
    ends = np.roll(path[:, :2], -1, axis=0) if closed else path[1:, :2]
    starts = path[: len(ends), :2]
    steps = ends - starts
    lengths = np.maximum(np.linalg.norm(steps, axis=1), 1e-9)
    shares = np.clip(((at - starts) * steps).sum(axis=1) / lengths**2, 0.0, 1.0)
    misses = at - starts - steps * shares[:, None]
    span = int(np.argmin((misses**2).sum(axis=1)))
    (x, y), (forward_x, forward_y) = misses[span].tolist(), (steps[span] / lengths[span]).tolist()
    return Foot(span, float(shares[span]), float(np.hypot(x, y)), x * forward_y - y * forward_x)
