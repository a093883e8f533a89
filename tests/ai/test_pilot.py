import math
import random
from dataclasses import replace

import numpy as np
import pytest
from msgspec import structs

from racer.ai.personalities import PERSONALITIES
from racer.ai.skills import Skills
from racer.lab.flying_lap import record_flying_lap
from racer.sim import tuning
from racer.track.building.generator import build_track
from racer.track.design import Ramp
from racer.track.laps.line import recorded_line
from racer.track.laps.waypoints import as_lap, read_lap
from racer.track.library import open_track
from tests.support.racing import Scene, finished_session, recovery_seconds
from tests.support.tracks import SHIPPED, figure_of_eight, oval, random_circuit, shipped, write_csv


def imported(folder, rows):
    return open_track(str(write_csv(folder / "circuit.csv", rows))).track


@pytest.mark.parametrize("skill", [0.0, 0.5, 1.0])
def test_it_does_not_weave_down_a_straight(skill):
    scene = Scene(oval(2400.0), items=False)
    scene.put(-1100, 3.0, 20)
    scene.ai(PERSONALITIES["ace"], skill)
    sides = [math.copysign(1, kart.steer) for kart in scene.ticks(60) if kart.steer]
    assert np.count_nonzero(np.diff(sides)) < 60 / 2


def test_a_pack_does_not_weave_down_a_straight_either():
    scene = Scene(oval(4000.0), karts=6)
    for kart in range(6):
        scene.put(-1900 + 4 * kart, 2.0 * (-1) ** kart, 20, kart=kart)
        scene.ai(list(PERSONALITIES.values())[kart % 4], 0.8, kart)
    steering = np.sign([[kart.steer for kart in scene.karts] for _ in scene.ticks(60)]).T
    assert np.mean([np.count_nonzero(np.diff(sides[sides != 0])) for sides in steering]) < 60 / 2


def test_its_aim_point_slides_and_never_jumps_even_in_traffic():
    scene = Scene(shipped("marigold-harbour"), karts=6)
    drivers = [
        scene.ai(personality, 0.8, kart)
        for kart, personality in enumerate([*PERSONALITIES.values()] * 2)
        if kart < 6
    ]
    scene.run(1)
    aims = np.array([[driver.pilot.aim for driver in drivers] for _ in scene.ticks(45)])
    assert np.linalg.norm(np.diff(aims[:, :, :2], axis=0), axis=2).max() < 2.5


def test_dropped_anywhere_it_is_racing_again_within_five_seconds(tmp_path):
    tracks = [*map(shipped, SHIPPED), imported(tmp_path, random_circuit(5, grade=0.4, width=5.0))]
    chance = random.Random(0)
    times = [
        recovery_seconds(tracks[drop * len(tracks) // 200], chance, chance.random()) for drop in range(200)
    ]
    assert sum(seconds is not None and seconds <= 5 for seconds in times) >= 196


@pytest.mark.parametrize("angle", [1.2, math.pi / 2, 2.2])
def test_nose_to_a_wall_it_is_racing_again_within_five_seconds(angle):
    scene = Scene(oval(width=5.0, verge=0.0))
    kart = scene.put(20, 1.6, angle=angle)
    scene.ai()
    assert scene.until(lambda: kart.vx > 12.5, 5)
    assert not kart.tally.rescues


@pytest.mark.parametrize(
    "rows",
    [
        random_circuit(11, grade=0.4, width=5.0),
        random_circuit(12, grade=0.4, width=14.0, spacing=1.0, size=80.0),
        random_circuit(13, grade=0.2, width=9.0, spacing=40.0),
        figure_of_eight(90),
    ],
    ids=["narrow", "hairpins", "coarse", "crossing"],
)
def test_six_karts_get_round_an_imported_circuit_with_no_rescue(tmp_path, rows):
    state = finished_session(imported(tmp_path, rows), karts=6, laps=1).state
    assert state.all_finished
    assert sum(kart.tally.rescues for kart in state.karts) == 0


@pytest.mark.parametrize("width", [7.0, 14.0])
def test_a_full_grid_gets_past_a_kart_parked_on_the_line(width):
    scene = Scene(oval(width=width), karts=24, started=False, items=False)
    personalities = list(PERSONALITIES.values())
    drivers = [scene.ai(personalities[kart % 4], 0.3 + kart / 40, kart) for kart in range(1, 24)]
    scene.put(45, drivers[0].board.guide.note_at(45).line)
    scene.run(3 + 3)
    assert min(kart.speed for _ in scene.ticks(9) for kart in scene.karts[1:]) > 4
    assert all(kart.distance > 100 and not kart.tally.rescues for kart in scene.karts[1:])


@pytest.mark.parametrize("offset", [-4.0, 4.0])
def test_it_follows_the_lap_that_it_is_given_even_from_mid_race(tmp_path, offset):
    track = oval()
    lap = read_lap(write_csv(tmp_path / "lap.csv", track.lap.points_at(np.full(track.lap.spans, offset))))
    scene = Scene(track)
    driver = scene.ai()
    scene.run(6)
    driver.follow(recorded_line(track, lap))
    scene.run(3)
    assert np.abs([kart.place.offset - offset for kart in scene.ticks(25)]).mean() < 0.6


@pytest.mark.parametrize(("recorded_at", "raced_at"), [(20.0, 30.0), (30.0, 20.0)])
def test_a_lap_recorded_with_other_handling_still_works(tmp_path, recorded_at, raced_at):
    track = shipped("terracotta-gorge")
    recorder = record_flying_lap(track, recorded_at)
    scene = Scene(track, laps=1, speed_class=raced_at)
    scene.ai(line=recorded_line(track, as_lap(tmp_path / "lap.csv", recorder.waypoints)))
    assert scene.until(lambda: scene.kart.lap_ends, 1.1 * track.length / raced_at)
    assert scene.kart.tally.rescues == scene.kart.tally.wall_hits == 0


def test_knocked_down_a_shortcut_it_goes_on_from_there():
    track = shipped("marigold-harbour")
    shortcut = track.shortcuts[0]
    scene = Scene(track)
    kart = scene.put(shortcut.leaves * track.lap.spacing, speed=20)
    driver = scene.ai()
    scene.run(0.3)
    scene.put((shortcut.parted - 4) * shortcut.route.spacing, 1.5, 15, route=1)
    assert scene.until(lambda: kart.tally.shortcuts, 12)
    assert driver.board.stalled_ticks < 30 and not kart.tally.rescues


def test_a_shortcut_that_it_cannot_clear_does_not_trap_it():
    design = shipped("marigold-harbour").design
    too_far = structs.replace(design.shortcuts[0], ramps=(Ramp(at=70, gap=50),))
    scene = Scene(build_track(structs.replace(design, shortcuts=(too_far,))), items=False)
    scene.put(650, speed=25)
    scene.ai(PERSONALITIES["ace"])
    assert scene.until(lambda: scene.kart.lap_progress > 1100, 50)
    assert scene.kart.tally.rescues == 2


def raced(name, skills):
    scene = Scene(shipped(name), items=False)
    scene.ai(skill=skills)
    scene.until(lambda: scene.kart.finish_time, 400)
    return scene.kart


def race_seconds(name, skills):
    return raced(name, skills).finish_time


@pytest.mark.parametrize("name", SHIPPED)
def test_drifting_gains_six_percent_of_a_race_and_under_twelve_before_its_paint_pays(name):
    best = Skills.all_at(1.0)
    drifting, never = (raced(name, skills).lap_ends for skills in (best, replace(best, drifting=0.0)))
    assert 1 - drifting[-1] / never[-1] > 0.06 and 0 < 1 - drifting[0] / never[0] < 0.12


def test_each_step_of_skill_is_faster_and_a_beginner_still_finishes():
    times = [race_seconds("marigold-harbour", skill) for skill in (0.0, 0.25, 0.5, 0.75, 1.0)]
    assert times == sorted(times, reverse=True)
    assert times[0] > 1.4 * times[-1]


@pytest.mark.parametrize("skill", ["line", "cornering", "throttle", "drifting", "boosts"])
def test_each_pace_skill_matters_by_itself(skill):
    times = [
        race_seconds("terracotta-gorge", replace(Skills.all_at(1.0), **{skill: level})) for level in (0, 1)
    ]
    assert times[0] > times[1] + 0.5


def test_the_kart_types_lap_within_two_percent_of_each_other():
    times = []
    for kind in tuning.KART_TYPES:
        scene = Scene(shipped("marigold-harbour"), kinds=[kind], items=False, laps=2)
        scene.ai()
        scene.until(lambda scene=scene: scene.kart.finish_time, 200)
        times.append(min(scene.kart.lap_times))
    assert max(times) < 1.02 * min(times)
