"""The master: its feel for the handling, its study of a course, and what it does with them."""

import math
import random

import msgspec
import pytest

from racer.ai.difficulty import MASTER, level_name
from racer.ai.guide import guides_for
from racer.ai.mind import MindReader
from racer.ai.personalities import PERSONALITIES
from racer.ai.planner.chart import CourseChart, chart_of
from racer.ai.planner.imagined_kart import Scene as ImaginedScene
from racer.ai.planner.imagined_kart import imagined
from racer.ai.planner.lookahead import steer_for, worth_trying
from racer.ai.planner.strokes import FOLLOW, STROKE_TICKS, controls_in
from racer.session import RaceOptions, Session
from racer.sim import tuning
from racer.sim.hazards import hits
from racer.sim.setup import Rules
from racer.track.building.generator import build_track
from racer.track.design import Pad
from racer.track.laps.line import computed_line
from racer.track.set_pieces import Spring
from tests.support.racing import GAS, Scene, finished_session
from tests.support.tracks import oval, shipped

TRACK = oval(straight=120.0)


def guide_of(track):
    return guides_for(track, computed_line(track), tuning.MEDIUM, 25.0)[0]


def master_among(track, karts=12):
    """With others parked on the grid, so that it thinks as narrowly as in a full race."""
    scene = Scene(track, karts=karts, items=False)
    return scene, scene.ai(PERSONALITIES["ace"], MASTER)


def test_the_imagined_kart_goes_where_the_real_one_does():
    """Through three strokes at random. It fails if the handling changes and the planner's feel does not."""
    chance, guide, boosts = random.Random(3), guide_of(TRACK), 0
    for _ in range(60):
        scene = Scene(TRACK, items=False)
        kart = scene.put(chance.uniform(5, 40), speed=chance.uniform(14, 27))
        if chance.random() < 0.5:
            kart.drift.side, kart.drift.tier, kart.drift.charge = chance.choice((-1, 1)), 1, 60.0
            kart.controls = kart.controls._replace(drift=True)
        setting = ImaginedScene(guide, chart_of(guide, TRACK, 25.0), kart, 25.0)
        it = imagined(kart, scene.state.tick, setting, kart.place.index)
        for _ in range(3):
            stroke = chance.choice(worth_trying(it, setting))
            steer = steer_for(stroke, it, setting)
            it = it.after(stroke, steer, setting)
            for ticks_in in range(STROKE_TICKS):
                scene.race.step([controls_in(stroke, steer, ticks_in, kart, scene.state.tick)])
        boosts += bool(kart.boosts)
        assert math.hypot(it.x - kart.x, it.y - kart.y) < 0.6 and it.side == kart.drift.side
        assert it.speed == pytest.approx(kart.speed, abs=1.0)
        assert it.charge == pytest.approx(kart.drift.charge, abs=3.0)
    assert boosts > 10


def test_the_imagined_kart_is_thrown_by_a_spring_for_as_long_as_the_real_one():
    track = oval(straight=120.0, set_pieces=(Spring(at=40.0),))
    scene, guide, imagined_s = Scene(track, items=False), guide_of(track), 0.0
    kart = scene.put(20.0, speed=25.0)
    setting = ImaginedScene(guide, CourseChart(guide, track, 25.0), kart, 25.0)
    it = imagined(kart, scene.state.tick, setting, kart.place.index)
    for _ in range(14):
        it = it.after(FOLLOW, 0.0, setting)
        imagined_s += (it.flight_ticks > 0) * STROKE_TICKS * tuning.DT
    scene.hold(GAS)
    real_s = sum(not each.grounded for each in scene.ticks(14 * STROKE_TICKS * tuning.DT)) * tuning.DT
    assert real_s > 0.5 and imagined_s == pytest.approx(real_s, abs=0.2)


def test_a_study_knows_about_how_long_a_lap_takes_and_that_a_pad_helps():
    plain = chart_of(guide_of(TRACK), TRACK, 25.0)
    assert 0.8 < plain.lap_s / (TRACK.length / 25.0) < 0.97
    padded = build_track(msgspec.structs.replace(TRACK.design, pads=(Pad(at=60.0, offset=0.0),)))
    assert 0.02 < plain.lap_s - CourseChart(guide_of(padded), padded, 25.0).lap_s < 0.6


def test_a_master_laps_well_inside_the_experts_time_with_more_boosts():
    track, results = shipped("lantern-point"), []
    for skill in (1.0, MASTER):
        scene = Scene(track, karts=12, items=False)
        for other in range(1, 12):
            scene.karts[other].rescue_ticks = 10**6
        scene.ai(PERSONALITIES["ace"], skill)
        results.append((scene.until(lambda scene=scene: scene.kart.lap_ends, 60), scene.kart.tally))
    (expert_s, expert), (master_s, master) = results
    assert master_s < 0.96 * expert_s and master.drift_boosts > expert.drift_boosts
    assert master.rescues == 0


def test_it_plans_round_a_hazard_that_lands_on_its_way():
    scene, driver = master_among(TRACK)
    scene.put(10.0, speed=25.0)
    scene.run(0.7)
    along, offset = driver.pilot.planner.expected()[6]
    hits.add("puddle", TRACK.place_at(along, offset), scene.state)
    assert scene.until(lambda: scene.kart.place.along > along + 8.0, 2.5)
    assert scene.kart.tally.hits_taken == 0


def test_the_inspector_shows_its_plan_and_an_aim_point_ahead_of_the_kart():
    scene, driver = master_among(TRACK)
    scene.put(10.0, speed=25.0)
    kart = scene.run(0.5)
    mind = MindReader(driver, None).read()
    assert len(mind.spline) == len(driver.pilot.planner.expected()) > 6
    assert 5.0 < math.dist(mind.aim[:2], (kart.x, kart.y)) < 20.0


def test_facing_the_wrong_way_it_leaves_the_wheel_to_the_plain_pilot_and_then_takes_it_back():
    scene, driver = master_among(TRACK)
    scene.put(40.0, speed=5.0, angle=2.6)
    scene.run(0.2)
    assert not driver.pilot.planner.expected()
    assert scene.until(lambda: scene.kart.speed > 22.0 and driver.pilot.planner.expected(), 6)


def test_the_master_difficulty_fills_the_grid_with_masters_who_all_finish():
    session = finished_session(TRACK, laps=1, karts=12, difficulty="master")
    assert {level_name(session.ais.skill_of(it.id)) for it in session.state.karts} == {"master"}
    assert all(it.finish_time and not it.tally.rescues for it in session.state.karts)


def test_with_no_road_to_study_a_master_is_an_expert():
    options = RaceOptions(mode="creek", difficulty="master", players=(), karts=2, rules=Rules())
    assert Session(options.setup_on(None), None, options).ais.skill_of(0) == 1.0
