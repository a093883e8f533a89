"""The AIs of a battle."""

import math

import pytest

from racer.ai.arena.arcs import STEPS
from racer.ai.arena.driver import ArenaDriver
from racer.ai.arena.floor_map import FloorMap
from racer.ai.arena.mind import ArenaMindReader
from racer.ai.arena.recovery import TurnToOpenFloor
from racer.ai.intent import Intent
from racer.ai.personalities import PERSONALITIES
from racer.ai.personality import PLAIN
from racer.ai.tree import FAILURE
from racer.controls import IDLE
from racer.sim import events as ev
from racer.sim.modes.battle.score import last_tick
from racer.track.arena.arena_files import arena_file
from racer.track.arena.design import ArenaBlock, Fountain, Hill, Incline, Placed, Tide
from tests.support.battles import Bout, battle_session, yard


def seat(bout, personality=PLAIN, skill=1.0, kart=0):
    floor_map = FloorMap(bout.state)
    driver = ArenaDriver(bout.state, kart, floor_map, PERSONALITIES.get(personality, personality), skill)

    def drive():
        floor_map.update()
        return driver.drive(bout.state, kart)

    bout.drivers[kart] = drive
    return driver


def test_it_finds_the_ramp_to_the_only_floor_that_is_not_its_own():
    block, ramp = ArenaBlock(length=36, width=36, height=5), Incline(x=-28, length=20, width=11, high=5)
    bout = Bout(yard(110, blocks=(block,), ramps=(ramp,)))
    bout.flood(0, radius=90)
    bout.put(35, speed=10, degrees=180)
    seat(bout)
    assert bout.until(lambda: bout.kart.z > 6 and bout.kart.x > -15, 15)


def test_skill_paints_more():
    def painted(skill):
        bout = Bout()
        seat(bout, skill=skill)
        return bout.run(30).tally.painted_m2

    assert painted(1.0) > 1.3 * painted(0.1) > 300


def test_it_does_not_go_where_a_crewmate_already_is():
    def goes_east(mate_x):
        bout = Bout(colours=(0, 0, 1))
        bout.flood(0, radius=120)
        for x in (-45, 45):
            bout.flood(1, x=x, radius=14)
        bout.put(0, -20, degrees=90)
        bout.put(mate_x, kart=1)
        driver = seat(bout)
        bout.run(0.3)
        return driver.intent.destination.x > 0

    assert goes_east(-45) and not goes_east(45)


def test_it_leaves_floor_that_the_tide_is_about_to_wash():
    hollow = Hill(x=30, radius=30, top=16, height=-2)
    bout = Bout(yard(hills=(hollow,), set_pieces=(Tide(low=-2.2, high=-0.5, delay=15),)))
    bout.flood(0, radius=120)
    bout.paint.stroke(30, 0, -2, 15, 1, None)
    bout.flood(1, x=-50, radius=12)
    bout.put(0, -20, degrees=60)
    driver = seat(bout)
    bout.run(0.3)
    assert driver.intent.destination.x < -30


def test_the_ace_takes_the_fountain():
    bout = Bout(yard(set_pieces=(Fountain(delay=15),)))
    bout.put(40, 10)
    seat(bout, "ace")
    bout.run(13)
    assert bout.area() - bout.kart.tally.painted_m2 > 300


def test_the_bruiser_hunts_a_rival_down():
    bout = Bout()
    bout.put(0, speed=15).item, bout.kart.item_uses = "ball", 1
    bout.put(15, 30, kart=1)
    seat(bout, "bruiser")
    assert bout.until(lambda: bout.seen(ev.Struck), 4)


def test_the_magpie_fetches_a_box_and_keeps_it_for_the_last_stretch():
    bout = Bout(yard(boxes=(Placed(x=20, y=20),)))
    bout.put(0, speed=15)
    seat(bout, "magpie")
    assert bout.until(lambda: bout.kart.item, 5)
    bout.kart.item = "cloud"
    assert bout.run(5).item
    bout.state.tick = last_tick(bout.state) - 600
    assert bout.until(lambda: bout.seen(ev.ItemUsed), 4)


def test_the_painter_goes_back_to_what_its_crew_has_just_lost():
    bout = Bout()
    bout.flood(0, x=-28, radius=15)
    bout.put(0, speed=0)
    driver = seat(bout, "painter")
    bout.flood(1, x=-28, radius=12)
    bout.step()
    assert bout.until(lambda: driver.intent.destination.why == "its crew's lost floor", 2)


@pytest.mark.parametrize("steer", [-1, 1])
def test_it_peels_off_a_wall_that_it_is_scraping(steer):
    bout = Bout()
    bout.put(steer * 79.15, 0, speed=8, degrees=90)
    driver = seat(bout)
    bout.until(lambda: driver.pilot.fan is not None, 1)
    assert driver.pilot.fan.clear_steps.max() == STEPS
    assert bout.until(lambda: abs(bout.kart.x) < 77, 1.5)


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize("skill", [0.3, 1.0])
def test_it_leaves_a_square_corner_under_the_gallery_at_the_first_try(side, skill):
    corner, arena = (side * 34, 60), arena_file("clock-yard").open()
    for degrees in (20, 45, 70):
        bout = Bout(arena, colours=(0,))
        bout.put(side * 33, 59, speed=5, degrees=90 - side * degrees, below=2)
        seat(bout, skill=skill)
        assert bout.until(lambda kart=bout.kart: math.dist((kart.x, kart.y), corner) > 8, 2.5), degrees


def test_it_does_not_take_the_low_side_of_a_ramp_for_a_way_out():
    bout = Bout(arena_file("clock-yard").open(), colours=(0,))
    bout.put(35, 8.9, degrees=-88)
    board, turn, intent = seat(bout).board, TurnToOpenFloor(), Intent()
    bout.drivers[0] = lambda: intent.manoeuvre or IDLE
    assert bout.until(lambda: turn.tick(board, intent) is FAILURE, 2.5)
    assert math.sin(bout.kart.heading) > -0.5  # the ramp is to the south


def test_it_gets_out_of_a_corner():
    bout = Bout(
        yard(
            blocks=(
                ArenaBlock(x=10, length=10, width=40, height=4),
                ArenaBlock(y=10, length=30, width=10, height=4),
            )
        )
    )
    bout.put(4, 4, degrees=45)
    seat(bout, skill=0.1)
    assert bout.until(lambda: math.hypot(bout.kart.x - 4, bout.kart.y - 4) > 8, 4)


@pytest.mark.parametrize("personality", PERSONALITIES.values(), ids=PERSONALITIES)
def test_the_inspector_reads_its_mind_and_changes_nothing(personality):
    watched, left_alone = (battle_session(karts=2, skill=0.9, personality=personality) for _ in range(2))
    reader = watched.ais.mind_reader(0)
    assert isinstance(reader, ArenaMindReader)
    minds = []
    for _ in range(400):
        watched.step(), left_alone.step()
        minds.append(reader.read())
    assert {mind.tree[0].name for mind in minds} == {personality.name}
    assert any(len(mind.spline) > 2 and len(mind.waypoints) > 2 and mind.goal for mind in minds)
    assert watched.checksum() == left_alone.checksum()
