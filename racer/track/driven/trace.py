"""The rows in which a driven path is worked on.

Z stays zero and the height rides along in a column of its own, so that every distance is in plan.
DRIVEN_X and DRIVEN_Y remember where the kart really was, however far the road is moved.
"""

import numpy as np
from numpy.typing import ArrayLike

from racer import geometry
from racer.causes import Cause
from racer.geometry import Floats, Ints
from racer.track.design import DesignError

X, Y, Z, HEIGHT, SPEED, DRIFT, DRIVEN_X, DRIVEN_Y, GRID = range(9)
PLAN, DRIVEN = slice(X, Z), slice(DRIVEN_X, GRID)
STEP_M = 5.0


def trace_of(points: Floats, speeds: ArrayLike, drifts: ArrayLike) -> Floats:
    rows = np.zeros((len(points), GRID + 1))
    rows[:, PLAN] = rows[:, DRIVEN] = points[:, :2]
    rows[:, HEIGHT], rows[:, SPEED], rows[:, DRIFT] = points[:, 2], speeds, drifts
    return rows


def evenly(rows: Floats) -> Floats:
    return geometry.resample(rows, STEP_M, closed=True)


def length_of(rows: Floats) -> float:
    return float(geometry.distances_along(rows, closed=True)[-1])


def rows_apart(first: ArrayLike, second: ArrayLike, count: int) -> Ints:
    """The shorter way round a loop of `count` rows."""
    apart: Ints = np.abs((np.subtract(first, second) + count // 2) % count - count // 2)
    return apart


def refusal(row: Floats, cause: Cause) -> DesignError:
    return DesignError(cause, near=(float(row[DRIVEN_X]), float(row[DRIVEN_Y])))
