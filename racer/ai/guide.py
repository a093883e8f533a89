"""What a driver has learnt about a track before the race: the line, its bends, and the speeds they allow.

Speeds come from the line's shape and today's handling, never from a recording, so old laps keep working.
"""

import math
from dataclasses import dataclass
from typing import Final
from weakref import WeakKeyDictionary

import numpy as np

from racer import geometry
from racer.geometry import Floats
from racer.sim import tuning
from racer.sim.tuning import KartType
from racer.track.laps.line import Line
from racer.track.laps.racing_line import road_limits
from racer.track.route import LEFT, RIGHT, Route
from racer.track.surfaces import PAD
from racer.track.track import LAP, Place, Track

_EDGE_MARGIN_M: Final = 1.1
_DROP_MARGIN_M: Final = 2.0
_CUT_CORNER_M: Final = 3.0
_SPARE_TURNING: Final = 0.9  # the rest is kept for corrections
_PLANNED_BRAKING: Final = 0.7 * tuning.BRAKING
_GLANCE_SECTIONS: Final = 12
_STRAIGHT_CURVATURE: Final = 1 / 300
_FLAT_OUT: Final = 60.0


@dataclass(slots=True)
class Note:
    """What to know at one section of a course."""

    line: float  # offsets: of the line, the road's middle, and the furthest that a kart should go
    middle: float
    low: float
    high: float
    exposed: bool  # a drop, a jump or a narrow road: no place to wander
    jump_in: float  # metres to the lip of the next gap, and back to the end of the last
    jump_behind: float
    grip_speed: float  # the most that leaves time to brake for what is ahead, without and with drifting
    drift_speed: float
    tightest: float  # the largest curvature a short way ahead
    straight: bool
    heading: float  # of the line
    bend: int  # a number for the bend that this is in, or else the next one
    bend_side: int  # -1 left, 1 right
    bend_in: float  # metres to it; zero inside it
    bend_charge: float  # the ticks of drift charge left to earn in it


class Guide:
    """One course round the track: the lap, or the lap by way of a shortcut."""

    def __init__(self, track: Track, line: Line, course: int, kind: KartType, speed_class: float) -> None:
        self.course = course
        self.route = track.courses[course]
        self.length = self.route.length
        self.on_the_line = course in line.shortcuts
        # A person may cut into a fork across the other road, and a copy of their lap has not lost its way.
        self.slack_m = _CUT_CORNER_M if line.faithful else 0.0
        self._track = track
        self.notes = _notes(self, line, kind, speed_class)
        self.pads = sorted(self._pads())
        own_part = track.routes[course].patches if course != LAP else ()
        self.rough = any(patch.surface.rough for patch in own_part)

    def note_at(self, along: float) -> Note:
        return self.notes[math.floor(along / self.route.spacing) % len(self.notes)]

    def along_of(self, place: Place) -> float | None:
        """How far round this course a place is, if the course goes there."""
        if self.course == LAP:
            return place.along if place.route == LAP else None
        shortcut = self._track.shortcuts[self.course - 1]
        position = place.along / self._track.routes[place.route].spacing
        if place.route == self.course:
            position += shortcut.leaves
        elif place.route != LAP or shortcut.leaves <= position < shortcut.joins:
            return None
        elif position >= shortcut.joins:
            position += shortcut.leaves + shortcut.route.spans - shortcut.joins
        return position * self.route.spacing

    def on_the_track(self, index: int) -> tuple[int, float]:
        """The route that a section of this course lies on, and how far along it."""
        route = LAP
        if self.course != LAP:
            shortcut = self._track.shortcuts[self.course - 1]
            if index >= shortcut.leaves + shortcut.route.spans:
                index += shortcut.joins - shortcut.leaves - shortcut.route.spans
            elif index >= shortcut.leaves:
                route, index = self.course, index - shortcut.leaves
        return route, index * self._track.routes[route].spacing

    def _pads(self) -> list[tuple[float, float, float]]:
        """The along, offset and half width of each pad that a kart could miss."""
        pads = []
        for number, route in enumerate(self._track.routes):
            for patch in route.patches:
                along = self.along_of(Place(number, patch.first, patch.first * route.spacing))
                if patch.surface is PAD and along is not None and not route.sections[patch.first].on_ramp:
                    pads.append((along, (patch.left + patch.right) / 2, (patch.right - patch.left) / 2))
        return pads


_KNOWN: Final[WeakKeyDictionary[Line, dict[tuple[KartType, float], tuple[Guide, ...]]]] = WeakKeyDictionary()


def guides_for(track: Track, line: Line, kind: KartType, speed_class: float) -> tuple[Guide, ...]:
    """Worked out once, and kept for as long as the line is."""
    known, courses = _KNOWN.setdefault(line, {}), range(len(track.courses))
    if (kind, speed_class) not in known:
        known[kind, speed_class] = tuple(Guide(track, line, course, kind, speed_class) for course in courses)
    return known[kind, speed_class]


def _notes(guide: Guide, line: Line, kind: KartType, speed_class: float) -> list[Note]:
    route, offsets = guide.route, line.offsets[guide.course]
    low, high = road_limits(route, _EDGE_MARGIN_M)
    middle = route.road.mean(axis=1)
    drop = ~route.fenced | route.in_flight[:, None]
    low = np.where(drop[:, LEFT], np.clip(route.edge[:, LEFT] + _DROP_MARGIN_M, low, middle), low)
    high = np.where(drop[:, RIGHT], np.clip(route.edge[:, RIGHT] - _DROP_MARGIN_M, middle, high), high)
    low, high = -geometry.taper(-low, 0.2, closed=True), geometry.taper(high, 0.2, closed=True)
    if line.faithful:
        low = np.where(drop[:, LEFT], low, np.minimum(low, offsets))
        high = np.where(drop[:, RIGHT], high, np.maximum(high, offsets))
    offsets = np.clip(offsets, low, high)
    exposed = _within_a_glance((drop.any(axis=1) | (high - low < 5.0)).astype(float)) > 0

    points = route.points_at(offsets)
    curvature = geometry.smooth(geometry.curvatures(points, closed=True), 1.5, closed=True)
    sharpness = np.maximum(np.abs(curvature), 1e-4)
    steps = np.diff(geometry.distances_along(points, closed=True))

    speeds = np.linspace(3.0, _FLAT_OUT, 115)
    holds = np.array(
        [tuning.steering_yaw_rate(speed, kind, speed_class) / speed for speed in speeds.tolist()]
    )
    grip_speed = np.interp(sharpness, _SPARE_TURNING * holds[::-1], speeds[::-1])
    drift_speed = _SPARE_TURNING * tuning.DRIFT_YAW_TIGHT / sharpness
    pace = np.minimum(drift_speed, speed_class * 1.08)
    bend, side, bend_in, charge = _bends(curvature, pace, steps, route.in_flight)
    can_drift = (bend_in == 0) & (drift_speed > tuning.DRIFT_MIN_SPEED + 2.0)

    def with_time_to_brake(limits: Floats) -> Floats:
        limits = np.where(route.in_flight, _FLAT_OUT, np.minimum(limits, _FLAT_OUT))
        slowed = np.sqrt(geometry.taper(limits**2, 2 * _PLANNED_BRAKING * route.spacing, closed=True))
        result: Floats = np.minimum(slowed, np.roll(slowed, -1))
        return result

    tightest = _within_a_glance(sharpness)
    columns = (
        *(offsets, middle, low, high, exposed, *_distances_to_gaps(route)),
        with_time_to_brake(grip_speed),
        with_time_to_brake(np.where(can_drift, np.maximum(drift_speed, grip_speed), grip_speed)),
        *(
            tightest,
            tightest < _STRAIGHT_CURVATURE,
            np.arctan2(*geometry.directions(points, closed=True).T[::-1]),
        ),
        *(bend, side, bend_in, charge),
    )
    return [Note(*row) for row in zip(*[column.tolist() for column in columns], strict=True)]


def _distances_to_gaps(route: Route) -> tuple[Floats, Floats]:
    gaps, every = np.flatnonzero(~route.solid), np.arange(route.spans)
    around = np.concatenate([[-np.inf], gaps - route.spans, gaps, gaps + route.spans, [np.inf]])
    following = np.searchsorted(around, every)
    return (around[following] - every - 0.5) * route.spacing, (
        every - around[following - 1] - 0.5
    ) * route.spacing


def _within_a_glance(values: Floats) -> Floats:
    """The largest value from each section to a short way ahead."""
    largest: Floats = np.max([np.roll(values, -step) for step in range(_GLANCE_SECTIONS)], axis=0)
    return largest


def _bends(
    curvature: Floats, pace: Floats, steps: Floats, in_flight: geometry.Flags
) -> tuple[geometry.Ints, geometry.Ints, Floats, Floats]:
    """A bend is a stretch that turns one way at least as fast as the widest drift does."""
    count = len(curvature)
    wide, tight = tuning.DRIFT_YAW_WIDE, tuning.DRIFT_YAW_TIGHT
    tightness = np.clip((np.abs(curvature) * pace - wide) / (tight - wide), 0.0, 1.0)
    earned = np.interp(tightness, (0.0, 1.0), [tuning.drift_charge_rate(end) for end in (0.0, 1.0)])
    earned *= steps / pace / tuning.DT
    found = sorted(
        (start, end, side)
        for side in (-1, 1)
        for start, end in geometry.runs((-side * curvature * pace > wide) & ~in_flight, closed=True)
    )
    bend, sides = np.zeros(count, dtype=np.intp), np.zeros(count, dtype=np.intp)
    bend_in, charge = np.full(count, np.inf), np.zeros(count)
    for number, (start, end, side) in enumerate(found):
        previous_end = found[number - 1][1] - (count if number == 0 else 0)
        indices = np.arange(previous_end, end)
        inside = indices >= start
        bend[indices % count], sides[indices % count] = number, side
        bend_in[indices % count] = np.cumsum((steps[indices % count] * ~inside)[::-1])[::-1]
        charge[indices % count] = np.cumsum((earned[indices % count] * inside)[::-1])[::-1]
    return bend, sides, bend_in, charge
