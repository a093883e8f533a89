"""The coach finds a fault that was put into the expert's lap on purpose, and names it."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from racer.controls import FULL, Controls
from racer.replay.run import Stopwatch
from racer.session import Session
from racer.session.coach.losses import losses, stretches, worst_three
from racer.session.time_trial import experts_options
from racer.sim.setup import Rules
from racer.track.laps.line import computed_line
from racer.track.library import shipped_tracks
from tests.support.tracks import oval, shipped

OVAL = oval(straight=200.0, verge=8.0)  # wide enough to run onto without reaching the wall


class Spoilt:
    """An expert whose mind is changed between its tree and its pilot."""

    def __init__(self, expert, changes):
        self._expert, self._changes = expert, changes

    def drive(self, state, kart):
        expert = self._expert
        expert.sense()
        expert.decide()
        expert.intent = replace(expert.intent, **self._changes(state.karts[kart], state))
        return expert.pilot.drive(expert.intent)


def run_on(track, spoil=lambda *_: {}, laps=1):
    options = experts_options(Rules(laps=laps))
    session = Session(options.setup_on(track), computed_line(track), options)
    session.seat(0, Spoilt(session.ais.onlooker(0), spoil))
    stopwatch = Stopwatch(session.state, session.tape().film)
    while not session.over:
        session.step()
        stopwatch.update()
    return stopwatch.run


clean = cache(run_on)


@cache
def first_drift_m():
    film = clean(OVAL).film
    return next(it.distance for frame in range(film.frames) if (it := film.pose(frame, 0)).drift_side)


def from_(metres, seconds, **changes):
    began = {}

    def spoil(kart, state):
        is_past = kart.distance - first_drift_m() > metres
        return changes if is_past and state.time < began.setdefault("at", state.time) + seconds else {}

    return spoil


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (from_(-20, 8, drift_side=0), "No drift here"),
        (from_(20, 0.1, manoeuvre=Controls(rescue=True)), "rescued"),
        (from_(10, 0.65, manoeuvre=Controls(FULL, FULL)), "off the road"),
        (from_(10, 2, manoeuvre=Controls(throttle=FULL)), "wall"),
        (from_(165, 0.6, manoeuvre=Controls(throttle=-FULL)), "slowed more"),
    ],
)
def test_it_names_the_fault_where_it_happened(spoil, words):
    worst = worst_three(run_on(OVAL, spoil), clean(OVAL), OVAL)[0]
    assert words in worst.why
    assert worst.start_m - 20 < first_drift_m() + 60 < worst.end_m + 20


def test_it_notices_a_late_drift():
    late, timely = (run_on(OVAL, from_(-20, seconds, drift_side=0)) for seconds in (3.5, 1.5))
    assert "A late drift" in worst_three(late, timely, OVAL)[0].why


def test_it_notices_a_missed_start():
    late = run_on(OVAL, lambda _, state: {"manoeuvre": Controls()} if state.tick < 0 else {})
    assert "start boost" in losses(late, clean(OVAL), OVAL)[0].why


def test_it_notices_a_missed_shortcut():
    track = shipped("toadstool-hollow")
    worst = worst_three(run_on(track, lambda *_: {"course": 0}), clean(track), track)[0]
    assert "took the shortcut" in worst.why and worst.start_m < track.shortcuts[0].halfway < worst.end_m


def test_the_losses_add_up_to_the_gap_over_all_laps():
    run, ghost = run_on(OVAL, lambda *_: {"drift_side": 0}, 2), run_on(OVAL, laps=2)
    lost = sum(it.seconds for it in losses(run, ghost, OVAL))
    assert lost == pytest.approx(run.splits[-1] - ghost.splits[-1]) and lost > 1
    assert worst_three(ghost, ghost, OVAL) == []


def test_every_track_has_several_stretches_and_none_cuts_a_fork():
    for path in shipped_tracks():
        track = shipped(path.parent.name)
        marks, spacing = stretches(track), track.lap.spacing
        assert len(marks) > 4 and all(end - start > 15 for start, end in pairwise(marks))
        assert not [
            mark
            for mark in marks
            for it in track.shortcuts
            if it.leaves * spacing < mark < it.joins * spacing
        ]
