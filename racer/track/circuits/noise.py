"""Takes the stray fixes, the standstills and the jitter out of a measured path."""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from racer import geometry
from racer.geometry import Flags, Floats, Ints
from racer.track.building.shaping import Z, rounded
from racer.track.circuits.survey import ROW, SECONDS, SPEED

_FEWEST_POINTS = 24  # in fewer, noise cannot be told from shape
_STRAY_M, _STRAY_STEPS, _STRAY_WINDOW = 12.0, 2.5, 9
_STEP_M, _SPARSE_M, _SCATTERED_M = 3.0, 12.0, 25.0
_LINGERING = 6  # times as many points in one spot as is usual
_WOBBLE_LEFT = 1 / 70  # as curvature
_BUMPS_LEFT = 0.008  # as a grade
_SLIGHTEST_BLUR, _WIDEST_BLUR = 0.3, 30.0
_NOISIEST_M = 4.0  # any more is the shape itself, seen at too few points
_FASTEST_M_S = 120.0


def is_jittery(rows: Floats) -> bool:
    """A road keeps turning the way that it was, and noise does not."""
    if len(rows) < 4 * _FEWEST_POINTS:
        return False
    turns = geometry.turn_angles(rows[:-2], rows[1:-1], rows[2:])
    size, flips = np.median(np.abs(turns)), (turns[1:] * turns[:-1] < 0).mean()
    # Where the noise is larger than the steps, nearly every point is a hairpin, to either side.
    return bool(_usual_step(rows) < _SPARSE_M and (size > 1.0 or (size > 0.05 and flips > 0.35)))


def is_scattered(rows: Floats) -> bool:
    """Whether the points leap to and fro, by more than any receiver's noise."""
    if len(rows) < _FEWEST_POINTS:
        return False
    turns = geometry.turn_angles(rows[:-2], rows[1:-1], rows[2:])
    return bool(np.median(np.abs(turns)) > 2.0 and _usual_step(rows) > _SCATTERED_M)


def _usual_step(rows: Floats) -> float:
    return float(np.median(np.linalg.norm(np.diff(rows[:, :Z], axis=0), axis=1)))


def strays(rows: Floats) -> Flags:
    """Points far from those before and after them."""
    if len(rows) < _FEWEST_POINTS:
        return np.zeros(len(rows), dtype=bool)
    steps = np.linalg.norm(np.diff(rows[:, :Z], axis=0), axis=1)
    usual = _running_median(np.append(steps, steps[-1]))
    off = np.hypot(*(column - _running_median(column) for column in rows[:, :Z].T))
    # At each end the median lags behind by up to half of its window.
    usual[: _STRAY_WINDOW // 2] *= 3
    usual[-(_STRAY_WINDOW // 2) :] *= 3
    stray: Flags = off > np.maximum(_STRAY_M, _STRAY_STEPS * usual)
    return stray


def steadied(rows: Floats) -> Floats:
    """Smoothed as much as its own noise calls for, so that a clean path keeps its corners."""
    if len(rows) < _FEWEST_POINTS:
        return _with_speeds(rows)
    noise = _noise_across(rows)
    reach = 6.0 + 6 * noise
    firsts = _spots(rows, reach)
    usual = float(np.median(np.diff(firsts, append=len(rows))))
    rows = rows[~_standing(rows, firsts, usual, reach / 2)]
    rows = _in_blocks(rows, max(1, min(int(_STEP_M * usual / reach), len(rows) // _FEWEST_POINTS)))
    if len(rows) < _FEWEST_POINTS:
        return _with_speeds(rows)

    step = max(float(np.median(np.linalg.norm(rows[2:, :Z] - rows[:-2, :Z], axis=1))) / 2, 0.1)
    # A blur of w points leaves about 0.5 * noise / w**2.5 in second differences, and 0.4 / w**1.5 in first.
    across = (0.5 * _noise_across(rows) / (_WOBBLE_LEFT * step**2)) ** 0.4
    upward = (0.4 * _noise(np.diff(rows[:, Z], 4)) / (_BUMPS_LEFT * step)) ** (2 / 3)
    rows = _without_gaps(rows, 2 * step)
    if across > _SLIGHTEST_BLUR:
        rows[:, :Z] = rounded(rows[:, :Z], min(across, _WIDEST_BLUR), closed=False)
    if upward > _SLIGHTEST_BLUR:  # there and back again, or each end would keep its own noise
        heights = np.append(rows[:, Z], rows[::-1, Z])
        rows[:, Z] = rounded(heights, min(upward, _WIDEST_BLUR), closed=True)[: len(rows)]
    return _with_speeds(rows)


def _running_median(values: Floats) -> Floats:
    medians = np.median(sliding_window_view(values, _STRAY_WINDOW), axis=1)
    return np.pad(medians, _STRAY_WINDOW // 2, mode="edge")


def _noise(fourth_differences: Floats) -> float:
    """The standard deviation of the noise that would give these. A smooth shape gives next to none."""
    return float(np.median(np.abs(fourth_differences))) / (0.6745 * math.sqrt(70))


def _noise_across(rows: Floats) -> float:
    """Uneven steps along the path are not noise."""
    forward, jolts = geometry.directions(rows[:, :Z], closed=False)[2:-2], np.diff(rows[:, :Z], 4, axis=0)
    return min(_NOISIEST_M, _noise(jolts[:, 0] * forward[:, 1] - jolts[:, 1] * forward[:, 0]))


def _spots(rows: Floats, reach: float) -> Ints:
    """The first row of each run that stays within reach of where it began."""
    places = (rows[:, 0] + 1j * rows[:, 1]).tolist()
    firsts, here = [0], places[0]
    for index, place in enumerate(places):
        if abs(place - here) > reach:
            firsts.append(index)
            here = place
    return np.array(firsts)


def _standing(rows: Floats, firsts: Ints, usual: float, reach: float) -> Flags:
    standing, ends = np.zeros(len(rows), dtype=bool), np.append(firsts[1:], len(rows))
    lingers = ends - firsts > _LINGERING * usual
    for first, end in zip(firsts[lingers], ends[lingers], strict=True):
        plan = rows[first:end, :Z]
        there = first + np.flatnonzero(np.linalg.norm(plan - np.median(plan, axis=0), axis=1) < reach)
        if len(there):
            standing[there[0] : there[-1]] = True
    return standing


def _in_blocks(rows: Floats, size: int) -> Floats:
    means: Floats = rows[: len(rows) // size * size].reshape(-1, size, ROW + 1).mean(axis=1)
    return means


def _without_gaps(rows: Floats, longest: float) -> Floats:
    """Blurring across a dropout would drag the points on each side of it together."""
    pieces = np.clip(np.linalg.norm(np.diff(rows[:, :Z], axis=0), axis=1) // longest * 2, 1, 8)
    index = np.append(0.0, np.cumsum(pieces))
    return np.column_stack([np.interp(np.arange(index[-1] + 1), index, column) for column in rows.T])


def _with_speeds(rows: Floats) -> Floats:
    """From the clock, where the file gives none."""
    if np.isnan(rows[0, SPEED]) and len(rows) > 1:
        metres = np.gradient(geometry.distances_along(rows, closed=False))
        seconds = np.gradient(rows[:, SECONDS])
        if (ticking := seconds > 0).any():
            speeds = metres[ticking] / np.maximum(seconds[ticking], 1e-6)
            rows[:, SPEED] = np.interp(np.arange(len(rows)), np.flatnonzero(ticking), speeds)
    rows[:, SPEED] = np.minimum(rows[:, SPEED], _FASTEST_M_S)
    return rows
