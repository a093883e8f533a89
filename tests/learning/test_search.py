"""The search for the best lap."""

import json

import pytest

from racer.cli import main
from racer.lab.search.beam import Beam, Hopes
from racer.lab.search.solving import WidthInTime, as_the_best, driven_by, driven_with
from racer.replay.replay_file import load_replay
from tests.support.tracks import oval, oval_points, shipped, write_csv


def searched(track, width):
    expert = driven_by(1.0, track)
    best = Beam(expert.tape.setup).improve(as_the_best(expert), Hopes(), lambda *_: width)
    return expert, best


def test_a_narrow_beam_beats_the_expert_with_controls_that_replay():
    track = oval(straight=120.0)
    expert, best = searched(track, 5)
    assert driven_with(best.controls, track).seconds == best.seconds < 0.99 * expert.seconds


def test_it_keeps_what_it_has_gained_through_a_fork():
    track = shipped("toadstool-hollow")
    expert, best = searched(track, 5)
    film = driven_with(best.controls, track).run.film
    assert any(film.pose(frame, 0).route for frame in range(film.frames))
    assert best.seconds < 0.985 * expert.seconds


def test_with_no_time_it_is_never_slower():
    expert, best = searched(oval(straight=60.0), 0)
    assert expert.seconds - 0.2 < best.seconds <= expert.seconds


def test_the_width_uses_up_the_time_and_no_more():
    clock, width = [0.0], 0
    choose = WidthInTime(100.0, lambda: clock[0])
    for left in range(250, 0, -1):
        clock[0] += (width + 1) * (0.002 if left > 100 else 0.004)
        width = choose(width + 1, left)
    assert 90 < clock[0] < 101


def test_the_command_saves_a_replay_and_a_plot(tmp_path, capsys):
    write_csv(tmp_path / "oval.csv", oval_points(straight=60.0))
    replay, plot = tmp_path / "best.replay", tmp_path / "gains.png"
    solve = ["track", "solve", str(tmp_path / "oval.csv"), "--seconds", "4", "--json"]
    assert main([*solve, "--out", str(replay), "--plot", str(plot)]) == 0
    found = json.loads(capsys.readouterr().out)
    assert 10 < found["lap_s"] <= found["master_lap_s"] < found["expert_lap_s"]
    assert load_replay(replay).ticks / 60 - 3 == pytest.approx(found["lap_s"], abs=0.05)
    assert main(["replay", str(replay), "--verify"]) == 0 and plot.read_bytes().startswith(b"\x89PNG")
