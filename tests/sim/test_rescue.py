import math

import pytest

from racer.controls import FULL, IDLE, Controls
from racer.sim import tuning
from racer.sim.events import Rescued
from racer.sim.hazards import hits
from racer.sim.state import Hazard
from racer.track.design import OpenEdge
from racer.track.library import open_track
from tests.support.racing import GAS, Scene
from tests.support.tracks import SHIPPED, figure_of_eight, oval, shipped, write_csv

ASK = Controls(rescue=True)


def rescue(scene):
    scene.run(tuning.DT, ASK)
    scene.hold(IDLE)
    return scene.until(lambda: not scene.kart.rescue_ticks, 2)


def test_driving_off_an_open_edge_anywhere_is_rescued_no_further_on():
    track = oval(100.0, open_edges=(OpenEdge(start=0, end=oval(100.0).length),))
    scene = Scene(track, laps=99)
    for along in range(0, int(track.length), 10):
        kart = scene.put(along, 0.0, 20, angle=0.9 if along % 20 else -0.9)
        scene.hold(GAS)
        assert scene.until(lambda: not scene.kart.grounded, 3)
        left_at = kart.distance
        assert scene.until(lambda: scene.kart.rescue_ticks, 3)
        assert scene.until(lambda: not scene.kart.rescue_ticks, 2) == pytest.approx(1.5, abs=0.02)
        assert left_at - 12 < kart.distance <= left_at and abs(kart.place.offset) < 7


@pytest.mark.parametrize("name", SHIPPED)
def test_asking_anywhere_again_and_again_never_gains_and_lands_on_the_road(name):
    track = shipped(name)
    scene = Scene(track, laps=99, items=False)
    for number, route in enumerate(track.routes):
        for along in range(4, int(route.length), 10):
            kart = scene.put(along, route.section_at(along).road_right - 1, route=number)
            scene.step()
            for _ in range(2):
                before = kart.distance
                scene.run(tuning.DT, ASK)
                assert before - 130 < kart.distance <= before + 0.01
                kart.rescue_ticks = 1
                scene.run(3 * tuning.DT, IDLE)
                assert kart.grounded and kart.z - track.point(kart.place)[2] == pytest.approx(1.1, abs=0.15)


def test_holding_the_key_is_one_rescue():
    scene = Scene(oval())
    scene.run(4, ASK)
    assert len(scene.seen(Rescued)) == 1


def test_it_never_lands_on_a_kart_or_a_hazard_even_one_that_arrives_meanwhile():
    scene = Scene(oval(), karts=3)
    scene.put(50.5)
    scene.put(48, kart=1)
    place = scene.track.place_at(50, 3.0)
    puddle = Hazard(1, "puddle", 1, place, *scene.track.point(place))
    scene.state.hazards.append(puddle)
    scene.run(0.5, ASK)
    scene.put(scene.kart.place.along, scene.kart.place.offset, kart=2)
    scene.until(lambda: not scene.kart.rescue_ticks, 2)
    for other in (*scene.karts[1:], puddle):
        assert math.hypot(other.x - scene.kart.x, other.y - scene.kart.y) > 2.5


def test_a_kart_that_lands_on_the_road_below_goes_back_to_its_own_level(tmp_path):
    track = open_track(str(write_csv(tmp_path / "eight.csv", figure_of_eight(rise=4.5)))).track
    top = int(track.lap.centre[:, 2].argmax())
    scene = Scene(track)
    kart = scene.put(top * track.lap.spacing)
    before, height = kart.distance, kart.z
    kart.z -= 4.5
    scene.run(4)
    assert kart.tally.rescues == 1
    assert kart.z == pytest.approx(height, abs=0.2) and before - 5 < kart.distance < before + 0.01


@pytest.mark.parametrize("name", SHIPPED)
def test_the_slowest_kart_clears_each_jump_from_where_it_is_put_back(name):
    track = shipped(name)
    for number, (route, design) in enumerate(
        zip(track.routes, (track.design, *track.design.shortcuts), strict=True)
    ):
        for ramp in (ramp for ramp in design.ramps if ramp.gap):
            for along in range(max(2, int(ramp.at) - 40), int(ramp.at + ramp.length + ramp.gap), 6):
                scene = Scene(track, kinds=["heavy"], speed_class=min(tuning.SPEED_CLASSES), items=False)
                scene.put(along, route=number)
                rescue(scene)
                scene.keep_to(0.0, throttle=FULL, route=number)
                beyond = track.progress(
                    track.place_at(min(ramp.at + ramp.length + ramp.gap + 8, route.length), 0, number)
                )
                assert scene.until(lambda scene=scene, beyond=beyond: scene.kart.lap_progress > beyond, 15)
                assert scene.run(0.5).tally.rescues == 1


@pytest.mark.parametrize("ahead_m", [3.5, 6, 10, 14])
@pytest.mark.parametrize("thing", ["puddle", "parked kart", "puddle dropped meanwhile"])
def test_a_rescued_kart_that_drives_straight_on_has_room_to_see_what_lies_ahead(thing, ahead_m):
    scene = Scene(oval(400.0), karts=2, items=False)
    scene.put(100.5)
    scene.put(100 + ahead_m if thing == "parked kart" else 20, kart=1)
    if thing == "puddle":
        hits.add("puddle", scene.track.place_at(100 + ahead_m), scene.state)
    scene.run(0.5, ASK)
    if thing == "puddle dropped meanwhile":
        hits.add("puddle", scene.track.place_at(100 + ahead_m), scene.state)
    scene.until(lambda: not scene.kart.rescue_ticks, 2)
    assert 80 < scene.kart.place.along <= 100.5
    scene.run(1.4, GAS)
    assert scene.kart.speed > 12 and not scene.kart.tally.hits_taken and not scene.kart.tally.shoves
