"""A line round a track, as an offset at every section: the form in which the AI follows any lap.

A lap's own points are never driven to directly. Laying them on the road is what lets a lap that
cuts corners, wanders onto the verge or was recorded with other handling still work as a line.
"""

from dataclasses import dataclass

import numpy as np

from racer import geometry
from racer.causes import Cause
from racer.files import InputError
from racer.geometry import Floats, Ints
from racer.track.laps.racing_line import racing_line, road_limits
from racer.track.laps.waypoints import Lap
from racer.track.route import Route
from racer.track.track import LAP, Track
from racer.track.venue_cache import venue_cache

EDGE_MARGIN_M = 1.5
COMPUTED = "computed"

SAMPLE_M = 1.0
_STRAY_M = 5.0  # how far outside the road a lap may run and still count as on it
_MOST_LAPS = 10
_MIN_COVERAGE = 0.6
_CALM_SECTIONS = 3.0
_FAITHFUL_MARGIN_M = 0.3
_FAITHFUL_CALM_SECTIONS = 2.0


@dataclass(frozen=True, eq=False)
class Line:
    name: str
    offsets: tuple[Floats, ...]  # one array for each of the track's courses
    shortcuts: frozenset[int] = frozenset()  # the courses whose shortcut this lap took
    faithful: bool = False  # keeps closer to the lap, even where that ran along the very edge of the road


@venue_cache(venues=2)
def computed_line(track: Track) -> Line:
    return Line(COMPUTED, tuple(racing_line(course, EDGE_MARGIN_M) for course in track.courses))


def recorded_line(track: Track, lap: Lap, faithful: bool = False) -> Line:
    """Where the lap did not go, such as a shortcut that it passed by, the computed line fills in."""
    if geometry.distances_along(lap.points, closed=True)[-1] > _MOST_LAPS * track.length:
        cause = Cause("this lap is over {times} times as long as {track}", times=_MOST_LAPS, track=track.name)
        raise InputError(lap.source, cause, 1)
    samples = geometry.spline(lap.points, SAMPLE_M, closed=True)
    crossings = [crossings_of(course, samples, lap.has_heights)[0] for course in track.courses]
    if max(np.isfinite(found).mean() for found in crossings) < _MIN_COVERAGE:
        in_reverse, _ = crossings_of(track.lap, samples[::-1], lap.has_heights)
        if np.isfinite(in_reverse).mean() >= _MIN_COVERAGE:
            raise InputError(
                lap.source, Cause("this lap runs the wrong way round {track}", track=track.name), 1
            )
        raise InputError(
            lap.source, Cause("this lap does not follow the road of {track}", track=track.name), 1
        )

    taken = set()
    for number, shortcut in enumerate(track.shortcuts, start=1):
        own = slice(shortcut.leaves + shortcut.parted, shortcut.leaves + shortcut.meeting + 1)
        bypassed = slice(
            *(int(shortcut.progress[end] / track.lap.spacing) for end in (shortcut.parted, shortcut.meeting))
        )
        if _share_on_road(track.courses[number], crossings[number], own) > _share_on_road(
            track.lap, crossings[LAP], bypassed
        ):
            taken.add(number)
            crossings[LAP][shortcut.leaves : shortcut.joins] = np.nan
        else:
            crossings[number][shortcut.leaves : shortcut.leaves + shortcut.route.spans] = np.nan

    offsets = tuple(
        _laid_on_road(course, found, fallback, faithful)
        for course, found, fallback in zip(
            track.courses, crossings, computed_line(track).offsets, strict=True
        )
    )
    return Line(lap.source.stem, offsets, frozenset(taken), faithful)


def crossings_of(route: Route, samples: Floats, use_heights: bool) -> tuple[Floats, Ints]:
    """The offset at which a lap passes each section going the right way (or NaN), and at which sample."""
    heading = geometry.directions(samples, closed=True)
    offsets, misses = np.full(route.spans, np.nan), np.full(route.spans, np.inf)
    which = np.zeros(route.spans, dtype=np.intp)
    for i, j in geometry.close_pairs(route.centre, samples, float(np.abs(route.edge).max()) + _STRAY_M):
        apart = samples[j] - route.centre[i]
        ahead = np.abs((apart[:, :2] * route.forward[i]).sum(axis=1))
        offset = (apart[:, :2] * route.right[i]).sum(axis=1)
        passes = (ahead <= SAMPLE_M) & ((heading[j] * route.forward[i]).sum(axis=1) > 0.2)
        miss = np.where(passes, np.abs(offset) + 2 * ahead + use_heights * np.abs(apart[:, 2]), np.inf)
        np.minimum.at(misses, i, miss)
        best = passes & (miss == misses[i])
        offsets[i[best]], which[i[best]] = offset[best], j[best]
    return offsets, which


def _share_on_road(route: Route, offsets: Floats, part: slice) -> float:
    on_ground = (offsets >= route.edge[:, 0]) & (offsets <= route.edge[:, 1])
    return float(on_ground[part].sum()) / max(1, part.stop - part.start)


def _laid_on_road(route: Route, offsets: Floats, fallback: Floats, faithful: bool) -> Floats:
    margin, calm = (
        (_FAITHFUL_MARGIN_M, _FAITHFUL_CALM_SECTIONS) if faithful else (EDGE_MARGIN_M, _CALM_SECTIONS)
    )
    low, high = road_limits(route, margin)
    # Only the lap's difference from a smooth line is calmed, so its corners are not rounded off.
    difference = np.nan_to_num(np.clip(offsets, low, high) - fallback)
    return np.clip(fallback + geometry.smooth(difference, calm, closed=True), low, high)
