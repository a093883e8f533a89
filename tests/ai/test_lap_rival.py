from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from racer import geometry
from racer.ai.roster import CAST
from racer.files import InputError
from racer.lab.flying_lap import record_flying_lap
from racer.lab.likeness import likeness, source_lap
from racer.lab.scripted import LateKeys, Scripted
from racer.session import Player, RaceOptions, Session, lap_rival
from racer.sim.setup import Rules
from racer.sim.tuning import ticks
from racer.track.building.generator import build_track
from racer.track.laps.line import computed_line, recorded_line
from racer.track.laps.waypoints import read_lap, write_lap
from racer.track.mirror import mirrored_design, mirrored_lap
from tests.support.racing import Scene, finished_session
from tests.support.tracks import oval, shipped, write_csv

OVAL = oval(120.0, 35.0, boxes=(40.0,))


@cache
def oval_lap():
    return source_lap(OVAL, Scripted(0.8))


def foreign_lap(folder, speed, cut=0.0):
    """Only t, x, y and z, and `cut` metres inside the road at the apex of each bend."""
    inside = geometry.smooth(np.abs(OVAL.lap.curvature) * 35.0, 6.0, closed=True)
    points = OVAL.lap.points_at(-(7.0 + cut) * inside)
    times = geometry.distances_along(points, closed=False) / speed
    return read_lap(write_csv(folder / "other.csv", np.column_stack([times, points]), "t,x,y,z"))


@pytest.mark.parametrize(
    ("name", "driver", "flying"),
    [
        ("terracotta-gorge", Scripted(0.0, keys=True), False),
        ("marigold-harbour", Scripted(0.5), False),
        ("alpenglow-pass", Scripted(1.0, "magpie", keys=True), True),  # it cuts into the fork
        ("toadstool-hollow", LateKeys(14, drifts=False), False),
    ],
)
def test_alone_it_drives_its_laps_line_in_its_laps_time(name, driver, flying):
    track = shipped(name)
    lap = source_lap(track, driver, "heavy", flying=flying)
    copy = likeness(track, lap_rival("Rival", track, lap), lap, flying)
    assert abs(copy.time_error) < 0.03 and copy.rms_m < 1.5
    assert copy.drift_match > 0.9 and not copy.rescues


def test_a_mirrored_lap_drifts_the_other_way():
    track, lap = build_track(mirrored_design(OVAL.design)), mirrored_lap(oval_lap())
    copy = likeness(track, lap_rival("Rival", track, lap), lap)
    assert lap.drifts.mean() > 0.2 and copy.drift_match > 0.9 and abs(copy.time_error) < 0.03


def test_a_lap_from_rest_does_not_stop_it_at_the_line_on_every_lap():
    rival = lap_rival("Rival", OVAL, source_lap(OVAL, Scripted(0.8), flying=False))
    assert min(rival.pace.speeds[0]) > 18


def test_its_speeds_follow_the_speed_class():
    slow = replace(oval_lap(), times=oval_lap().times * 1.6)
    rival = lap_rival("Rival", OVAL, replace(slow, notes={"speed_class": "30"}))
    (kart,) = finished_session(OVAL, karts=1, laps=2, items=False, invited=(rival,)).state.karts
    assert kart.lap_times[1] == pytest.approx(float(oval_lap().notes["lap_s"]) * 1.6 * 30 / 25, rel=0.03)


@pytest.mark.parametrize(("speed", "cut"), [(70.0, 0.0), (70.0, 9.0), (15.0, 4.0)])
def test_another_games_lap_works_as_a_line_and_as_a_rival(speed, cut, tmp_path):
    lap = foreign_lap(tmp_path, speed, cut)
    rivals = (lap_rival("Rival", OVAL, lap),)
    session = finished_session(OVAL, recorded_line(OVAL, lap), 2, False, karts=2, skill=1.0, invited=rivals)
    follower, rival = session.state.karts
    assert follower.lap_times[1] < OVAL.length / 24
    # A lap that is too fast is driven flat out, with or without flow.
    least, most = (25.0, 34.0) if speed > 34.0 else (0.85 * speed, 1.15 * speed)
    assert least < OVAL.length / rival.lap_times[1] < most
    assert not any(kart.tally.rescues or kart.tally.wall_hits for kart in (follower, rival))


def test_it_goes_round_a_parked_kart_on_its_line():
    rival = lap_rival("Rival", OVAL, oval_lap())
    scene = Scene(OVAL, karts=2, items=False)
    offsets, spacing = rival.line.offsets[0], OVAL.lap.spacing
    scene.put(-30, offsets[round(-30 / spacing)], 22)
    scene.put(30, offsets[round(30 / spacing)], kart=1)
    scene.ai(rival.personality(), line=rival.line)
    assert scene.run(4).place.along > 50 and not scene.kart.tally.shoves


def test_in_a_race_it_uses_items_and_neither_the_director_nor_a_new_line_touches_it():
    rival = lap_rival(f" {CAST[0].name}\n", OVAL, oval_lap())
    options = RaceOptions(karts=4, rules=Rules(laps=5), players=(Player(CAST[0]),), invited=(rival,))
    options = replace(options, grid=options.roster()[::-1])
    session = Session(options.setup_on(OVAL), computed_line(OVAL), options)
    session.ais.follow(computed_line(OVAL))
    for _ in range(ticks(45)):
        session.step()
    ai = session.ais.drivers[1]
    assert ai.board.me.entrant.name == f"{CAST[0].name} II" and ai.board.me.tally.items_used
    assert ai.line is rival.line and ai.skills.overall == 1.0 and len(session.ais.roles) == 2
    assert session.ais.mind_reader(1).read().tree[0].name == "echo"


def test_a_file_carries_how_its_lap_was_driven(tmp_path):
    recorder, path = record_flying_lap(OVAL, 30.0), tmp_path / "lap.csv"
    notes = {**recorder.notes, "kart": "Heavy", "animal": "dragon"}
    write_lap(path, recorder.waypoints, "Oval", "autopilot", recorder.lap_seconds, notes)
    lap = read_lap(path)
    t, *_, speed, drift, _, _ = np.array(recorder.waypoints)[: len(lap.points)].T
    assert np.allclose([lap.times, lap.speeds, lap.drifts], [t, speed, drift], atol=0.01)
    rival = lap_rival("\x01" + "n" * 99, OVAL, lap)
    assert (rival.kart, rival.animal, rival.speed_class) == ("heavy", CAST[0].animal, 30.0)
    assert rival.name.isprintable() and len(rival.name) <= 24


def test_a_drift_column_with_no_sides_takes_them_from_the_bends(tmp_path):
    lap = oval_lap()
    rows = np.column_stack([lap.points, np.abs(lap.drifts)])
    assert (read_lap(write_csv(tmp_path / "a.csv", rows, "x,y,z,drift")).drifts == lap.drifts).mean() > 0.95


def test_times_that_cannot_be_read_spoil_the_rival_but_not_the_line(tmp_path):
    path = tmp_path / "clock.csv"
    path.write_text("t,x,y\n" + "".join(f"noon,{x},{y}\n" for x, y, _ in oval_lap().points))
    assert recorded_line(OVAL, read_lap(path))
    with pytest.raises(InputError, match="t is 'noon'"):
        lap_rival("Rival", OVAL, read_lap(path))


@pytest.mark.parametrize("scale", [0.0, 1000.0, -1.0])
def test_times_that_make_no_sense_leave_it_to_choose_its_own_speed(scale):
    lap = replace(oval_lap(), times=oval_lap().times * scale, speeds=None)
    assert lap_rival("Rival", OVAL, lap).pace.speeds is None
