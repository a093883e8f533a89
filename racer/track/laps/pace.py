"""How a lap was driven, laid on the road like its line: a speed and a drift at every section."""

from dataclasses import dataclass

import numpy as np

from racer import geometry
from racer.geometry import Flags, Floats, Ints
from racer.track.laps.line import SAMPLE_M, Line, crossings_of
from racer.track.laps.waypoints import Lap
from racer.track.track import Track

_SLOWEST_M_S = 3.0  # where the lap stopped, its follower only slows
_CALM_SAMPLES = 1.5
_WEAVE_SECTIONS = 6.0
_LONGEST_DETOUR_M = 30.0
_MOST_SPREAD = 1.05
_UP_TO_SPEED = 0.9
_LONGEST_START_M = 80.0


@dataclass(frozen=True, eq=False)
class Pace:
    """A list for each of the track's courses, or None where the lap's file does not say."""

    speeds: tuple[list[float], ...] | None
    drifts: tuple[list[float], ...] | None  # -1 left, 0 none, 1 right


def recorded_pace(track: Track, lap: Lap, line: Line) -> Pace:
    """Where the lap cut a corner or went another way, the speeds on either side are joined up."""
    slowness = _seconds_per_metre(lap)
    columns = [np.ones(len(lap.points)) if column is None else column for column in (slowness, lap.drifts)]
    samples = geometry.spline(np.column_stack([lap.points, *columns]), SAMPLE_M, closed=True)
    sampled_speeds = 1.0 / geometry.smooth(samples[:, 3], _CALM_SAMPLES, closed=True)
    speeds, drifts = [], []
    for course, laid in zip(track.courses, line.offsets, strict=True):
        offsets, which = crossings_of(course, samples[:, :3], lap.has_heights)
        passed, every = np.isfinite(offsets), np.arange(course.spans)
        found = sampled_speeds[which[passed]]
        joined = np.interp(every, every[passed], found, period=course.spans)
        speeds.append((joined * _directness(course.points_at(laid), which, passed)).tolist())
        drifts.append((samples[which, 4].round() * passed).tolist())
    return Pace(None if slowness is None else tuple(speeds), None if lap.drifts is None else tuple(drifts))


def _directness(line: Floats, which: Ints, passed: Flags) -> Floats:
    """A line is shorter than the weaving lap it came from, so at the lap's speed it would gain time."""
    steps = np.diff(geometry.distances_along(line, closed=True))
    driven = (np.roll(which, -1) - which) * SAMPLE_M
    known = passed & np.roll(passed, -1) & (driven >= 0.0) & (driven < _LONGEST_DETOUR_M)
    both = geometry.smooth(
        np.column_stack([steps, np.where(known, driven, steps)]), _WEAVE_SECTIONS, closed=True
    )
    return np.asarray(both[:, 0] / np.maximum(both[:, 1], both[:, 0] / 1.1))


def _seconds_per_metre(lap: Lap) -> Floats | None:
    """Times come first: they add up to the lap's time, whatever happened between two points."""
    slowness, along = None, geometry.distances_along(lap.points, closed=False)
    if lap.times is not None:
        slowness = np.gradient(lap.times) / np.maximum(np.gradient(along), 1e-6)
    if (slowness is None or not _is_plausible(slowness)) and lap.speeds is not None:
        slowness = 1.0 / np.maximum(lap.speeds, 1e-6)
    if slowness is None or not _is_plausible(slowness):
        return None
    rolling = _without_standing_start(np.clip(slowness, 1e-3, 1.0 / _SLOWEST_M_S), along)
    # The time spent setting off or standing still is spread over the lap, so that it takes as long as it did.
    steps = np.gradient(along)
    return rolling * geometry.clamp(float(slowness @ steps) / float(rolling @ steps), 1.0, _MOST_SPREAD)


def _is_plausible(slowness: Floats) -> bool:
    """Frame numbers, milliseconds or a column of zeros are no guide to speed."""
    return bool(0.0 < np.median(slowness) < 1.0 / _SLOWEST_M_S)


def _without_standing_start(slowness: Floats, along: Floats) -> Floats:
    """A lap recorded from rest must not stop its follower at the same spot on every lap."""
    start, end = slowness[along < _LONGEST_START_M], slowness[along > along[-1] - _LONGEST_START_M / 8]
    rolling = max(start.min(), end.min()) / _UP_TO_SPEED
    return np.where(np.arange(len(slowness)) < np.argmax(start <= rolling), rolling, slowness)
