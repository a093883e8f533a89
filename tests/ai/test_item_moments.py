"""A scenario for every item's moments: in a real race, the same kart does better with it than without."""

import pytest

from racer.ai.nodes import item_use
from racer.controls import FULL, Controls
from racer.sim.events import Struck
from racer.sim.items.moments import Purpose
from racer.track.design import SurfaceZone
from tests.support.minds import LONG, drive, lay
from tests.support.tracks import oval

NODES = {node.name: node for purpose in Purpose for node in item_use.moments_to(purpose)}
SCENARIOS = {}


def moment(name):
    """The function is given the nodes to drive with, and returns whether the kart achieved its aim."""
    return lambda function: SCENARIOS.setdefault(name, function)


def hit_rival(scene, seconds=4):
    scene.run(seconds)
    return any(event.kart == 1 for event in scene.seen(Struck))


def fires(scene, kart, item):
    scene.karts[kart].item, scene.karts[kart].item_uses = item, 1
    scene.hold(Controls(0, FULL, item=True), kart)


@moment("turbo on open road")
def boosts_down_a_straight(nodes):
    return drive(nodes, item="turbo").run(1).speed > 30


@moment("turbo over rough ground")
def keeps_its_speed_across_rough_ground(nodes):
    track = oval(LONG, surfaces=(SurfaceZone(start=80, end=115, kind="verge"),))
    return min(kart.speed for kart in drive(nodes, track=track, item="turbo").ticks(5)) > 23


@moment("puddle for a follower")
def spins_the_kart_on_its_tail(nodes):
    scene = drive(nodes, karts=2, item="puddle")
    scene.put(8, 0, 25, kart=1)
    return hit_rival(scene)


@moment("puddle against a dart")
def survives_a_dart(nodes):
    scene = drive(nodes, karts=2, along=80, item="puddle")
    scene.put(30, 5, 25, kart=1)
    fires(scene, 1, "dart")
    return not scene.run(5).tally.hits_taken


@moment("marble at a kart ahead")
def hits_a_kart_in_line(nodes):
    scene = drive(nodes, karts=2, item="marble")
    scene.put(40, 0.4, 25, kart=1)
    return hit_rival(scene)


@moment("marble at a follower")
def throws_backward(nodes):
    scene = drive(nodes, karts=2, item="marble")
    scene.put(8, 0, 25, kart=1)
    return hit_rival(scene)


@moment("dart at the kart ahead")
def hits_the_kart_one_place_up(nodes):
    scene = drive(nodes, karts=2, item="dart")
    scene.put(70, -4, 25, kart=1)
    return hit_rival(scene, 5)


@moment("bomb the pack")
def lands_a_bomb_on_a_kart(nodes):
    scene = drive(nodes, karts=2, item="paint_bomb")
    scene.put(44, 1, 25, kart=1)
    return hit_rival(scene)


@moment("bomb a bend")
def paints_the_next_bend(nodes):
    scene = drive(nodes, along=LONG / 2 - 120, item="paint_bomb")
    return scene.until(lambda: scene.state.hazards, 4) and scene.state.hazards[0].place.along > LONG / 2 - 5


@moment("bubble against a threat")
def raises_its_shield_in_time(nodes):
    scene = drive(nodes, karts=2, along=80, item="bubble")
    scene.put(30, 5, 25, kart=1)
    assert not scene.run(1).worn
    fires(scene, 1, "dart")
    return not scene.run(5).tally.hits_taken


@moment("roller on open road")
def rolls_down_a_straight(nodes):
    return drive(nodes, item="roller").run(1).rolling


@moment("tin where it has no paint")
def rolls_out_a_stripe_only_once_its_own_has_ended(nodes):
    scene = drive(nodes, along=200)
    lay(scene, colour=0, offset=0.0)
    scene.run(0.2)
    scene.kart.item, scene.kart.item_uses = "tin", 1
    assert scene.run(1.5).item
    return scene.run(3.5).flow == 1.0


@moment("tin at a kart ahead")
def bowls_over_a_kart_in_line(nodes):
    scene = drive(nodes, karts=2, item="tin")
    scene.put(45, 0.4, 25, kart=1)
    return hit_rival(scene)


@moment("sponge when short of flow")
def takes_the_leaders_flow(nodes):
    scene = drive(nodes, karts=2, item="sponge")
    lay(scene, colour=1, offset=4.0)
    leader = scene.put(100, 4.0, 25, kart=1)
    return scene.run(4).flow > leader.flow


@moment("rainbow over rivals paint")
def waits_for_a_rivals_stripe_and_rides_it(nodes):
    scene = drive(nodes, along=-60, item="rainbow")
    lay(scene, colour=1, offset=0.0)
    assert not scene.run(1.5).worn
    return scene.run(4.5).flow == 1.0


@moment("sprinkler for followers")
def soaks_a_kart_that_it_hears(nodes):
    scene = drive(nodes, karts=2, along=40, item="sprinkler")
    scene.put(25, 2.5, 25, kart=1)
    return hit_rival(scene)


@moment("sprinkler on rivals paint")
def cuts_a_rivals_stripe(nodes):
    scene = drive(nodes, along=40, item="sprinkler")
    lay(scene, colour=1, offset=2.5)
    whole = scene.state.paint.area_by_colour()[1]
    scene.run(4)
    return scene.state.paint.area_by_colour()[1] < whole - 8


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_moment_makes_the_difference(name):
    assert SCENARIOS[name]([NODES[name]])
    assert not SCENARIOS[name]([])


def test_every_moment_has_a_scenario():
    assert set(NODES) == set(SCENARIOS)
