"""A scenario for every action node: in a real race, the same kart does better with it than without."""

import math

import pytest

from racer.ai.nodes import goals, item_use, paint, racecraft, recovery, stunts
from racer.ai.personalities import PERSONALITIES
from racer.ai.senses import SEARCH_RADIUS_M
from racer.ai.tree import Action, FirstOf, Once, While, words
from racer.controls import FULL, Controls
from racer.sim import tuning
from racer.sim.events import Boosted, ItemUsed
from racer.sim.items.moments import Purpose
from racer.sim.state import Hazard
from racer.track.design import Pad, Ramp
from tests.support.minds import LONG, drive, lay
from tests.support.tracks import oval, shipped

SCENARIOS = {}


def scenario(node_type, make=None):
    """The function is given the nodes to drive with, and returns whether the kart achieved its aim."""

    def register(function):
        SCENARIOS[words(node_type.__name__)] = (make or node_type, function)
        return function

    return register


@scenario(recovery.BackUp, lambda: Once(recovery.is_nose_to_a_wall, recovery.BackUp()))
def turns_round_without_going_over_an_open_edge(nodes):
    scene = drive(nodes, track=shipped("marigold-harbour"), speed=0)
    scene.put(100, 1.9, angle=math.pi / 2, route=1)
    scene.ai(scene.driver.personality)
    return scene.run(5).speed > 12 and not scene.kart.tally.rescues


@scenario(recovery.TakeARunUp, lambda: Once(recovery.is_short_of_a_run_up, recovery.TakeARunUp()))
def clears_a_jump_from_a_standstill_at_its_lip(nodes):
    scene = drive(nodes, track=oval(LONG, ramps=(Ramp(at=60, gap=18),)), along=68, speed=0)
    return scene.run(6).distance > 95 and not scene.kart.tally.rescues


def wedged(nodes):
    """Three parked karts bar a narrow road and cannot be pushed."""
    scene = drive(nodes, karts=4, track=oval(LONG, width=5.0, verge=0.0), speed=0)

    def bar_the_road():
        for other in (1, 2, 3):
            scene.put(22, 1.7 * (other - 2), kart=other).kind = tuning.KartType("post", 0, 1, 1, 1e6)
        return Controls()

    scene.drivers.update(dict.fromkeys((1, 2, 3), bar_the_road))
    return scene


@scenario(recovery.Panic, lambda: While(recovery.is_stuck, recovery.Panic()))
def tries_something_else_when_it_is_getting_nowhere(nodes):
    return min(kart.distance for kart in wedged(nodes).ticks(9)) < 18.5


@scenario(recovery.AskForRescue, lambda: While(recovery.is_hopeless, recovery.AskForRescue()))
def is_rescued_but_only_after_ten_seconds(nodes):
    scene = wedged(nodes)
    return (scene.until(lambda: scene.kart.tally.rescues, 13) or 0) > 9.9


@scenario(stunts.TimeTheStart, lambda: While(stunts.is_on_the_grid, stunts.TimeTheStart()))
def gets_the_start_boost(nodes):
    scene = drive(nodes, speed=0, started=False)
    scene.run(3.5)
    return scene.seen(Boosted)


@scenario(stunts.DoATrick)
def lands_a_trick(nodes):
    return drive(nodes, track=oval(LONG, ramps=(Ramp(at=60),))).run(4).tally.tricks


@scenario(stunts.HopAPuddle)
def clears_a_puddle_dropped_too_close_to_dodge(nodes):
    scene = drive(nodes)
    place = scene.track.place_at(29)
    scene.state.hazards.append(Hazard(1, "puddle", 0, place, *scene.track.point(place), age_ticks=100))
    return not scene.run(1).tally.hits_taken


@scenario(stunts.DriftEveryBend)
def drifts_a_bend_too_short_for_a_boost(nodes):
    return drive(nodes, track=oval(LONG, 60.0), along=LONG / 2 + 150, speed=20).run(2).tally.drift_ticks


@scenario(goals.SeekABox, lambda: goals.SeekABox(detour_m=6))
def gets_the_last_box_in_a_row(nodes):
    scene = drive(nodes, track=oval(LONG, boxes=(90.0,)))
    for box in scene.state.boxes[:-1]:
        box.back_at = 10**6
    return scene.run(4).item


@scenario(goals.SeekAPad, lambda: goals.SeekAPad(detour_m=6))
def crosses_a_pad_off_its_line(nodes):
    return drive(nodes, track=oval(LONG, pads=(Pad(at=90, offset=4.5),))).run(4).tally.pads


@scenario(paint.PlayThePaint, lambda: paint.PlayThePaint(riding=1, stealing=0))
def gains_time_on_its_own_stripe(nodes):
    scene = drive(nodes)
    lay(scene, colour=0, offset=3.0)
    lay(scene, colour=1, offset=-2.0)
    return scene.run(10).distance > 20 + 250 + 12


@scenario(goals.TakeAShortcut, lambda: goals.TakeAShortcut(nerve=1))
def takes_the_jetty(nodes):
    kart = drive(nodes, track=shipped("marigold-harbour"), along=650).run(17)
    return kart.tally.shortcuts and not kart.tally.rescues


@scenario(racecraft.Slipstream)
def tucks_in_for_a_tow(nodes):
    scene = drive(nodes, karts=2)
    scene.put(31, 2.6, 25, kart=1)
    return scene.run(5).tally.slipstreams


@scenario(racecraft.Overtake)
def passes_on_the_inside_of_the_next_bend(nodes):
    scene = drive(nodes, karts=2)
    rival = scene.put(45, -0.8, 18, kart=1)
    scene.hold(Controls(0, FULL * 18 // 25), 1)
    scene.until(lambda: scene.kart.distance > rival.distance, 8)
    return scene.kart.place.offset < rival.place.offset - 1.7 and scene.kart.shoved_at < 0


@scenario(racecraft.Block)
def gets_in_front_of_a_kart_that_it_hears(nodes):
    scene = drive(nodes, karts=2)
    scene.put(8, 3.0, 25, kart=1)
    return abs(scene.run(2.5).place.offset - 3.0) < 1


@scenario(racecraft.Barge)
def shoves_a_kart_alongside(nodes):
    scene = drive(nodes, karts=2)
    scene.put(20, 3.5, 25, kart=1)
    return scene.run(3).tally.shoves


@scenario(item_use.SaveTurboForAShortcut)
def reaches_the_soft_sand_with_its_turbo(nodes):
    spend = FirstOf("what to use", *nodes, *item_use.moments_to(Purpose.SPEED_UP))
    return drive([spend], track=shipped("camelback-dunes"), along=500, item="turbo").run(3).item == "turbo"


@scenario(item_use.MakeRoomForABox)
def reaches_the_boxes_empty_handed(nodes):
    scene = drive(nodes, track=oval(LONG, boxes=(120.0,)), item="bubble")
    assert not scene.run(1.5).worn
    return scene.run(3).worn and scene.kart.item


@scenario(item_use.UseWhateverItHolds, lambda: item_use.UseWhateverItHolds(after_seconds=2))
def runs_out_of_patience(nodes):
    scene = drive(nodes, item="puddle")
    return (scene.until(lambda: scene.seen(ItemUsed), 3) or 0) > 2


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_node_makes_the_difference(name):
    make, achieves = SCENARIOS[name]
    assert achieves([make()])
    assert not achieves([])


def test_every_action_in_any_personality_has_a_scenario():
    nodes = (node for personality in PERSONALITIES.values() for _, node in personality.tree().walk())
    actions = [node for node in nodes if isinstance(node, Action)]
    assert {it.name for it in actions if not isinstance(it, item_use.UseAtItsMoment)} == set(SCENARIOS)


def test_hitting_terrain_shrinks_the_search_until_it_gives_up_and_it_grows_back():
    scene = drive([goals.SeekAPad(detour_m=9)], track=oval(LONG, pads=(Pad(at=90),)), speed=0)
    board = scene.driver.board
    for _ in range(3):
        for offset in (8.5, 0.0):
            scene.put(60, offset)
            scene.run(0.1)
    assert board.search_radius < SEARCH_RADIUS_M / 3 and scene.driver.intent.goal is None
    assert scene.run(15) and board.search_radius == pytest.approx(SEARCH_RADIUS_M, abs=0.1)


@pytest.mark.parametrize(("behind", "heard"), [(10, True), (25, False)])
def test_it_only_knows_of_a_kart_behind_that_it_can_hear(behind, heard):
    scene = drive([], karts=2, along=50)
    scene.put(50 - behind, 0, 25, kart=1)
    scene.step()
    assert [rival.id for rival in scene.driver.board.heard] == [1] * heard
    assert not scene.driver.board.seen


def test_a_driver_out_of_patience_still_lets_one_turbo_burn_out_before_the_next():
    scene = drive([item_use.UseWhateverItHolds(0.1)], item="triple_turbo")
    scene.kart.item_uses = 3
    assert scene.run(1.2).tally.items_used == 1
    assert scene.run(1).tally.items_used == 2


@pytest.mark.parametrize(("node", "along"), [(racecraft.Barge, 20), (racecraft.Block, 8)])
@pytest.mark.parametrize(("other", "fights"), [(1, True), (4, False)])
def test_in_a_crew_race_it_fights_only_other_crews(node, along, other, fights):
    scene = drive([node()], karts=5, crews=True)
    scene.put(along, 3.5, 25, kart=other)
    assert (max(kart.place.offset for kart in scene.ticks(2)) > 1.0) == fights
