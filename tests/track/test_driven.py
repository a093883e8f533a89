"""Any loop that somebody drives becomes a track, or is refused with something to change."""

import math

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from benchmarks.loops import KARTS, build, race
from benchmarks.random_loops import random_loop
from racer import geometry
from racer.files import InputError
from racer.track import library
from racer.track.building.bridges import crossings
from racer.track.circuits.importing import import_file
from racer.track.design import DesignError
from racer.track.driven import track_from_loop
from racer.track.driven.files import LAP_FILE
from racer.track.driven.happening import with_a_set_piece
from racer.track.laps.waypoints import read_lap
from tests.support.circuit_files import track_from
from tests.support.tracks import figure_of_eight, oval_points, write_csv


def flat(plan):
    return np.column_stack([plan, np.zeros(len(plan))])


def built(points, speeds=20.0, drifts=0.0):
    return track_from_loop(np.array(points, dtype=float), speeds, drifts, name="Loop", theme="canyon")


def apart(points, others):
    return np.linalg.norm(np.asarray(points)[:, None, :2] - others[None, :, :2], axis=2).min(axis=1)


OVAL = geometry.resample(flat(oval_points(200, 40)), 2.0, closed=True)
OVAL_M = 400 + math.tau * 40


@pytest.mark.parametrize("seed", range(10))
def test_a_nasty_loop_becomes_a_finished_road_that_follows_it(seed):
    loop = random_loop(seed)
    track = build(loop, seed).track
    design, lap = track.design, track.lap
    assert not track.warnings
    assert np.median(apart(lap.centre, geometry.resample(loop.points, 2.0, closed=False))) < 15
    assert (apart(loop.points, lap.centre) < 25).mean() > 0.85
    assert np.abs(geometry.smooth(lap.curvature, 2.5, closed=True)).max() < 1 / 14
    assert 14 < lap.length / len(design.points) < 25
    assert np.abs(lap.curvature[-22:]).mean() < 1 / 120
    assert design.boxes
    for first, second in crossings(lap.centre, lap.spacing):
        assert abs(lap.centre[first, 2] - lap.centre[second, 2]) > 4.5


@pytest.mark.parametrize("seed", [8, 18])
def test_eight_rivals_finish_it(seed):
    raced = race(build(random_loop(seed), seed), seed)
    assert (raced.finishers, raced.rescues) == (KARTS, 0)
    assert raced.slowest_m_s > 13


def test_corners_are_wider_and_banked_inward():
    for points, sign in ((OVAL, 1), (OVAL[::-1], -1)):
        track = built(points).track
        lap = track.lap
        corner, straight = np.abs(lap.curvature) > 1 / 45, np.abs(lap.curvature) < 1 / 2000
        width = np.ptp(lap.road, axis=1)
        assert np.median(width[corner]) > np.median(width[straight]) + 1.5
        assert (sign * lap.bank[corner] > 0.05).all()
        assert track.design.pads and track.design.ramps


def test_a_level_figure_of_eight_gets_one_bridge():
    lap = built(figure_of_eight()).track.lap
    [(first, second)] = crossings(lap.centre, lap.spacing)
    assert abs(lap.centre[first, 2] - lap.centre[second, 2]) > 5


BACKED = OVAL[20:50] + np.array([0, 1, 0])
SAME_LOOP = {
    "short of the start": OVAL[:-15],
    "past the start": np.vstack([OVAL, OVAL[:60] + np.array([0, 2, 0])]),
    "nearly twice round": np.vstack([OVAL, OVAL[:-30]]),
    "three times round": np.vstack([OVAL] * 3),
    "after a run-up": np.vstack([np.linspace((-40, -90, 0), OVAL[0], 40), OVAL]),
    "backing up": np.vstack([OVAL[:50], BACKED[::-1], BACKED, OVAL[50:]]),
    "standing still": np.repeat(OVAL, np.where(np.arange(len(OVAL)) == 70, 300, 1), axis=0),
    "unevenly sampled": OVAL[np.cumsum(np.resize([1, 1, 1, 12, 2, 9], 75)) - 1],
    "logged densely, with noise": np.random.default_rng(0).normal(geometry.resample(OVAL, 0.05, True), 0.4),
    "a point every 50 m": OVAL[::25],
}


@pytest.mark.parametrize("points", SAME_LOOP.values(), ids=SAME_LOOP)
def test_untidy_driving_gives_the_same_road(points):
    lap = built(points).track.lap
    assert lap.length == pytest.approx(OVAL_M, rel=0.03)
    assert apart(lap.centre, OVAL).max() < 6


def test_out_and_back_along_one_line_becomes_two_legs():
    out = np.linspace((0, 0, 0), (300, 0, 0), 100)
    lap = built(np.vstack([out, out[::-1]])).track.lap
    assert not crossings(lap.centre, lap.spacing)
    assert np.ptp(lap.centre[:, 0]) > 260 and 25 < np.ptp(lap.centre[:, 1]) < 50


def test_a_small_loop_is_enlarged_to_hold_a_grid():
    turns = np.linspace(0, math.tau, 60)
    assert 280 < built(flat(24 * np.column_stack([np.cos(turns), np.sin(turns)]))).track.length < 340


def test_the_line_keeps_the_drivers_weave_speed_and_drifts():
    weaving = OVAL.copy()
    weaving[:, 1] += 2.5 * np.sin(OVAL[:, 0] / 6)
    turning = np.abs(OVAL[:, 0]) > 100
    driven = built(weaving, np.where(turning, 15.0, 25.0), -1.0 * turning)
    assert np.median(apart([(w.x, w.y) for w in driven.lap], geometry.resample(weaving, 0.5, True))) < 0.9
    assert driven.lap_seconds == pytest.approx(400 / 25 + math.tau * 40 / 15, rel=0.05)
    assert all(w.drift == -1 and w.speed < 17 for w in driven.lap if abs(w.x) > 115)
    assert all(w.drift == 0 and w.speed > 23 for w in driven.lap if abs(w.x) < 85)


STAR_TURNS = np.arange(14) * math.tau * 6 / 13


@pytest.mark.parametrize(
    ("points", "advice"),
    [
        (OVAL[:1], "drive a wider one"),
        (OVAL / 10, "drive a wider one"),
        (OVAL[:170], "drive back to its start"),
        (OVAL * 130, "drive a shorter one"),
        (flat(70 * np.column_stack([np.cos(STAR_TURNS), np.sin(STAR_TURNS)])), "drive a simpler one"),
    ],
)
def test_a_refusal_says_what_to_change(points, advice):
    with pytest.raises(DesignError, match=advice):
        built(points)


def test_any_points_give_a_track_or_advice():
    made, refused = [], []

    @settings(max_examples=20)
    @given(st.lists(st.tuples(*[st.integers(-150, 150)] * 3), min_size=1, max_size=9))
    @example([(0, 0, 0)])
    @example([(-150, -150, 0), (150, -150, 150), (0, 150, -150)])
    @example([(-150, -150, 0), (150, 150, 0), (150, -150, 0), (-150, 150, 0)])
    def try_building(points):
        try:
            made.append(built([*points, points[0]]).track)
        except DesignError as error:
            refused.append(error)
            assert error.reason.remedy
        else:
            assert made[-1].length > 200

    try_building()
    assert len(made) >= 5 and refused


@settings(max_examples=8)
@given(st.lists(st.tuples(st.integers(80, 150), st.integers(-10, 10)), min_size=4, max_size=9))
def test_any_roomy_loop_round_a_centre_is_never_refused(corners):
    turns = np.linspace(0, math.tau, len(corners), endpoint=False)
    points = [
        (r * math.cos(turn), r * math.sin(turn), z) for (r, z), turn in zip(corners, turns, strict=True)
    ]
    loop = np.array([*points, points[0]])
    assert built(loop).track.length == pytest.approx(geometry.distances_along(loop, False)[-1], rel=0.2)


def timed(points):
    return np.column_stack([geometry.distances_along(points, closed=False) / 18, points])


def test_a_lap_file_becomes_a_track_with_the_lap_as_its_line(tmp_path):
    far_away = OVAL[:-12] + np.array([500_000, 4_000_000, 300])
    import_file(write_csv(tmp_path / "lap.csv", timed(far_away), "t,x,y,z"), "Mine", "harbour")
    entry = library.open_track("Mine")
    line, passed_over = entry.default_line()
    assert (line.name, passed_over, entry.track.design.theme) == ("driven", [], "harbour")
    assert len(entry.track.design.points) < 45
    lap = read_lap(entry.path.with_name(LAP_FILE))
    assert np.median(lap.speeds) == pytest.approx(18, rel=0.02)
    again = import_file(lap.source, "Again")
    assert again.track.length == pytest.approx(entry.track.length, rel=0.02)


def test_an_import_never_replaces_a_track(tmp_path):
    path = write_csv(tmp_path / "lap.csv", timed(OVAL), "t,x,y,z")
    saved = import_file(path, "Mine").path
    before = saved.read_bytes(), saved.with_name(LAP_FILE).read_bytes()
    with pytest.raises(InputError, match="already exists"):
        import_file(write_csv(path, timed(figure_of_eight()), "t,x,y,z"), "mine")
    assert (saved.read_bytes(), saved.with_name(LAP_FILE).read_bytes()) == before


@pytest.mark.parametrize("header", ["x,y,z,other,width", "x,y,z,speed,width", "x,y,z,other,more"])
def test_a_centre_line_keeps_its_own_shape(tmp_path, header):
    path = write_csv(tmp_path / "road.csv", np.column_stack([OVAL, np.full((len(OVAL), 2), 9.0)]), header)
    assert import_file(path, "Road").track.design == with_a_set_piece(track_from(path, "Road")).design


@pytest.mark.parametrize(
    ("header", "rows", "cause"),
    [("t,x,y,z", 170, r"line 171: the loop ends \d+ m from"), ("t,x,z,y", None, "add --up y")],
)
def test_a_lap_file_is_refused_with_its_line_and_cause(tmp_path, header, rows, cause):
    with pytest.raises(InputError, match=cause):
        import_file(write_csv(tmp_path / "lap.csv", timed(OVAL[:rows]), header), "Mine")


def test_a_lap_with_a_damaged_time_is_not_taken_for_a_centre_line(tmp_path):
    path = write_csv(tmp_path / "lap.csv", timed(OVAL), "t,x,y,z")
    path.write_text(path.read_text().replace("\n0.000,", "\nstart,"))
    with pytest.raises(InputError, match="line 2: t is 'start'"):
        import_file(path, "Mine")


def test_a_name_that_is_not_utf_8_is_imported(tmp_path):
    path = write_csv(tmp_path / "lap.csv", timed(OVAL), "t,x,y,z")
    assert import_file(path, "caf\udce9").track.name == "caf"


def test_a_save_that_fails_half_way_can_be_tried_again(tmp_path, home):
    path = write_csv(tmp_path / "lap.csv", timed(OVAL), "t,x,y,z")
    in_the_way = home / "tracks" / "mine" / LAP_FILE
    in_the_way.mkdir(parents=True)
    with pytest.raises(InputError, match="cannot be saved"):
        import_file(path, "Mine")
    in_the_way.rmdir()
    assert import_file(path, "Mine").default_line()[0].name == "driven"
