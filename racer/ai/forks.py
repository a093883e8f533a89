"""Tells a fork of two equal roads from a shortcut, by the time that each should take."""

from typing import Final

import numpy as np

from racer import geometry
from racer.ai.guide import Guide
from racer.track.track import Shortcut

_ABOUT_EQUAL: Final = 0.08  # of the time by the lap


def is_even(shortcut: Shortcut, lap: Guide, branch: Guide, speed_class: float) -> bool:
    """A rough branch never is, since a turbo makes it much the quicker."""
    by_lap = _seconds(lap, shortcut.leaves, shortcut.joins, speed_class)
    by_branch = _seconds(branch, shortcut.leaves, shortcut.leaves + shortcut.route.spans, speed_class)
    return not branch.rough and abs(by_lap - by_branch) < _ABOUT_EQUAL * by_lap


def _seconds(guide: Guide, first: int, last: int, speed_class: float) -> float:
    """Along the line between two sections, as fast as its bends and its surfaces allow."""
    route, notes = guide.route, guide.notes
    points = route.points_at(np.array([note.line for note in notes]))
    steps = np.diff(geometry.distances_along(points, closed=True))[first:last]
    speeds = [
        min(note.drift_speed, speed_class * route.surface(index, note.line).speed)
        for index, note in enumerate(notes[first:last], start=first)
    ]
    return float((steps / np.array(speeds)).sum())
