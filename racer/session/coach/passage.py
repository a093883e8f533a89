"""How one run drove one stretch of a track."""

import math
from bisect import bisect_left
from itertools import pairwise

from racer.replay.film import Pose
from racer.replay.reel import FRAME_TICKS
from racer.replay.run import GapTimer, Run
from racer.sim import tuning
from racer.sim.events import Boosted, Event
from racer.sim.tuning import Boost
from racer.track.track import Track

_FRAME_S = FRAME_TICKS * tuning.DT


class Passage:
    def __init__(self, track: Track, seconds: float, poses: list[Pose], events: list[Event]) -> None:
        self.seconds, self._track, self._poses, self._events = seconds, track, poses, events

    def count(self, kind: type[Event]) -> int:
        return sum(isinstance(it, kind) for it in self._events)

    def boost_s(self, source: Boost) -> float:
        return tuning.DT * sum(
            it.ticks for it in self._events if isinstance(it, Boosted) and it.source == source
        )

    @property
    def branch_s(self) -> float:
        return _FRAME_S * sum(pose.route != 0 for pose in self._poses)

    @property
    def rough_s(self) -> float:
        """A boost takes no notice of rough ground."""
        return _FRAME_S * sum(self._is_on_rough(it) for it in self._poses if it.grounded and not it.boost)

    @property
    def drift_began_m(self) -> float:
        """Of the drift that came to most, or infinity if there was none."""
        began, best = math.inf, (0.0, math.inf)
        for pose in self._poses:
            began = min(began, pose.distance) if pose.drift_side else math.inf
            best = max(best, (pose.drift_charge, began), key=lambda it: it[0])
        return best[1]

    @property
    def drift_tier(self) -> float:
        return max(pose.drift_tier for pose in self._poses)

    @property
    def flow(self) -> float:
        return sum(pose.flow for pose in self._poses) / len(self._poses)

    @property
    def path_for_each_metre(self) -> float:
        come = self._poses[-1].distance - self._poses[0].distance
        return sum(self._steps_m()) / come if come > 0.0 else 1.0

    @property
    def slowest(self) -> float:
        return min(self._steps_m(), default=0.0) / _FRAME_S

    def _steps_m(self) -> list[float]:
        return [math.hypot(b.x - a.x, b.y - a.y) for a, b in pairwise(self._poses)]

    def _is_on_rough(self, pose: Pose) -> bool:
        route = self._track.routes[min(int(pose.route), len(self._track.routes) - 1)]
        index, _, offset = route.locate(pose.x, pose.y, route.span_at(pose.along)[0])
        return route.surface(index, offset).rough


def passages(run: Run, track: Track, marks_m: list[float]) -> list[Passage]:
    """From each mark to the next. The run must be finished."""
    film, timer = run.film, GapTimer(run, track.length)
    times = [-(timer.gap(mark, 0.0) or 0.0) if mark else 0.0 for mark in marks_m]
    ticks = sorted(film.events)
    found = []
    for start, end in pairwise(times):
        first, last = tuning.ticks(start), tuning.ticks(end)
        frames = [min((tick - film.first_tick) // FRAME_TICKS, film.frames - 1) for tick in (first, last)]
        poses = [film.pose(frame, 0) for frame in range(frames[0], frames[1] + 1)]
        during = ticks[bisect_left(ticks, first) : bisect_left(ticks, last)]
        found.append(Passage(track, end - start, poses, [it for tick in during for it in film.events[tick]]))
    return found
