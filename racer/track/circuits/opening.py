"""Opens out hairpins and parts legs that are too close for a road, and leaves the rest where it is."""

import numpy as np

from racer import geometry
from racer.geometry import Floats
from racer.track.building import shaping
from racer.track.building.bridges import crossings
from racer.track.building.shaping import HEADROOM_M, Z
from racer.track.driven.trace import length_of, rows_apart
from racer.track.driven.untangling import Spacing, parting

_STEP_M = 2.0
_DIAMETER_M = 15.0
_LEGS_APART_M = 11.0
_HAIRPIN_M = (30.0, 70.0)  # round a corner, over which legs may close in from its diameter
_CROSSING_SPREAD = 0.3
_SLACK = 0.93
_ROUNDS, _NUDGES_A_ROUND = 25, 6
_MOST_CROSSINGS = 60
_MOST_PAIRS = 4_000_000  # in all, which bounds the time that a hopeless tangle takes


def opened_out(rows: Floats) -> Floats:
    """The loop may still have no room for a road."""
    budget = _MOST_PAIRS
    for _ in range(_ROUNDS):
        rows = geometry.resample(rows, _STEP_M, closed=True)
        spacing, looked_at = _spacing(rows)
        budget -= looked_at
        apart = np.linalg.norm(rows[spacing.first, :Z] - rows[spacing.second, :Z], axis=1)
        if budget < 0 or (apart > _SLACK * spacing.least).all():
            break
        for _ in range(_NUDGES_A_ROUND):
            push = parting(rows, spacing)
            moving = np.minimum(1.0, 10 * np.linalg.norm(push, axis=1, keepdims=True))
            plan = rows[:, :Z] + push
            rows[:, :Z] = plan + moving * (shaping.rounded(plan, 1.5, closed=True) - plan)
    return rows


def _spacing(rows: Floats) -> tuple[Spacing, int]:
    """The pairs that are too close or nearly so, and how many were looked at."""
    count = len(rows)
    batches = [(i[i < j], j[i < j]) for i, j in shaping.neighbours(rows, _DIAMETER_M + _STEP_M)]
    i, j = (np.concatenate(column) for column in zip(*batches, strict=True))
    looked_at = len(i)
    along = rows_apart(i, j, count) * length_of(rows) / count
    least = _DIAMETER_M * np.sin(np.minimum(along / _DIAMETER_M, np.pi / 2))
    least = np.minimum(least, np.interp(along, _HAIRPIN_M, (_DIAMETER_M, _LEGS_APART_M)))
    bridged = (np.abs(rows[i, Z] - rows[j, Z]) > HEADROOM_M) & (along > _HAIRPIN_M[0])
    close = (
        (along > 3 * _STEP_M) & ~bridged & (np.linalg.norm(rows[i, :Z] - rows[j, :Z], axis=1) < 1.2 * least)
    )
    i, j, least = i[close], j[close], least[close]
    for crossing in crossings(rows, _STEP_M)[:_MOST_CROSSINGS]:
        looked_at += len(i) // 10
        for a, b in (crossing, crossing[::-1]):
            by_way_of_it = (rows_apart(i, a, count) + rows_apart(j, b, count) - 2) * _STEP_M
            least = np.minimum(least, _CROSSING_SPREAD * by_way_of_it)
    return Spacing(i, j, least), looked_at
