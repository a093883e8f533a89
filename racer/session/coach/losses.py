"""Cuts a lap into stretches, and finds how much of a run's time each one cost."""

from itertools import pairwise
from typing import NamedTuple

from racer.ai.guide import guides_for
from racer.replay.run import Run
from racer.session.coach.passage import passages
from racer.session.coach.reasons import why
from racer.sim import tuning
from racer.track.laps.line import computed_line
from racer.track.track import LAP, Track

_RUN_IN_M = 20.0
_SHORTEST_M = 50.0
_BOOST_LASTS_M = 120.0
_WORTH_SAYING_S = 0.05


class Loss(NamedTuple):
    start_m: float  # round the lap
    end_m: float
    seconds: float  # over all the laps
    why: str  # on the lap that lost most there; marked with `tr_later`


def losses(run: Run, ghost: Run, track: Track) -> list[Loss]:
    """In their order round the lap. Both runs must be finished."""
    marks = stretches(track)
    each_lap = len(marks) - 1
    every_lap = [lap * track.length + mark for lap in range(run.laps) for mark in marks[:-1]]
    every_lap.append(run.laps * track.length)
    pairs = list(zip(passages(run, track, every_lap), passages(ghost, track, every_lap), strict=True))
    found = []
    for number, (start, end) in enumerate(pairwise(marks)):
        lost = {you.seconds - it.seconds: (you, it) for you, it in pairs[number::each_lap]}
        seconds = sum(you.seconds - it.seconds for you, it in pairs[number::each_lap])
        found.append(Loss(start, end, seconds, why(*lost[max(lost)])))
    return found


def worst_three(run: Run, ghost: Run, track: Track) -> list[Loss]:
    worth_saying = [it for it in losses(run, ghost, track) if it.seconds > _WORTH_SAYING_S]
    return sorted(worth_saying, key=lambda it: -it.seconds)[:3]


def stretches(track: Track) -> list[float]:
    """Each begins just before a bend, so that it holds both a drift and the boost that it earns.

    A fork is never cut, since metres on its two roads are not alike.
    """
    notes = guides_for(track, computed_line(track), tuning.MEDIUM, tuning.TOP_SPEED)[LAP].notes
    spacing = track.lap.spacing
    forks = [(it.leaves * spacing - _RUN_IN_M, it.joins * spacing) for it in track.shortcuts]
    marks, last_bend_m = [0.0], 0.0
    for index, (before, note) in enumerate(pairwise(notes)):
        along = index * spacing
        last_bend_m = last_bend_m if note.bend_in else along
        nears_a_bend = note.bend_in <= _RUN_IN_M and (before.bend_in > _RUN_IN_M or before.bend != note.bend)
        bounds_a_fork = any(
            0.0 <= gap < spacing for start, end in forks for gap in (start - along, along - end)
        )
        has_run_out = along - max(marks[-1], last_bend_m) > _BOOST_LASTS_M and note.bend_in > _SHORTEST_M
        has_room = marks[-1] + _SHORTEST_M < along < track.length - _SHORTEST_M / 2
        is_in_a_fork = any(start < along < end for start, end in forks)
        if (nears_a_bend or bounds_a_fork or has_run_out) and has_room and not is_in_a_fork:
            marks.append(along)
    return [*marks, track.length]
