"""The tin, the sponge, the rainbow and the sprinkler; and every item in a crew race."""

from functools import cache

import pytest

from racer.controls import FULL, Controls
from racer.sim import tuning
from racer.sim.events import Struck
from racer.sim.hazards import hits
from racer.sim.hazards.table import HAZARDS
from racer.sim.items import RACE_ITEMS, bubble, sponge, sprinkler, tin
from racer.sim.items.odds import odds
from racer.track.building.generator import build_track
from racer.track.design import Ramp, SurfaceZone
from racer.track.mirror import mirrored_design
from tests.support.racing import GAS, Scene
from tests.support.tracks import oval, oval_design, shipped

LONG = oval(1200.0)
CREWMATE = 4  # of kart 0, since the four colours go round


def field(*places, track=LONG, **rules):
    """Karts at full speed, each at an (along, offset). Any with none is parked far behind."""
    scene = Scene(track, len(places), **rules)
    for kart, place in enumerate(places):
        if place:
            scene.put(*place, speed=25, kart=kart)
            scene.hold(GAS, kart)
        else:
            scene.put(-200 - 5 * kart, kart=kart)
    return scene


def use(scene, item, kart=0, behind=False):
    scene.karts[kart].item, scene.karts[kart].item_uses = item, 1
    scene.hold(Controls(0, FULL, item=True, look_back=behind), kart)
    scene.step()
    scene.hold(GAS, kart)
    return scene.state.hazards[-1] if scene.state.hazards else None


def lay(scene, colour, offset=0.0):
    for along in range(580):
        scene.state.paint.sheets[0].stroke(along, offset, 0.9, colour)


def colour_at(scene, along, offset=0.0, route=0):
    return scene.state.paint.colour_at(scene.track.place_at(along, offset, route))


def stripe_at(scene, along, route=0):
    (stripe,) = scene.state.paint.sheets[route].stripes(along)
    return stripe


@pytest.mark.parametrize("speed_class", tuning.SPEED_CLASSES)
def test_a_tin_lays_an_unbroken_stripe_that_its_owner_rides_to_full_flow(speed_class):
    scene = field((20, 1.0), speed_class=speed_class)
    use(scene, "tin")
    assert scene.run(3.1).flow == 1.0 and not scene.state.hazards
    end = 20 + round(tin.SPEED * speed_class * 3)
    assert all(stripe_at(scene, along + 0.5).half_width >= 1.25 for along in range(26, end))
    assert scene.kart.tally.painted_m2 == pytest.approx(scene.state.paint.area_by_colour()[0])


@cache
def mirrored_oval():
    return build_track(mirrored_design(oval_design(1200.0)))


@pytest.mark.parametrize(("mirrored", "inside"), [(False, -1), (True, 1)])
def test_a_tin_eases_to_the_inside_of_a_bend(mirrored, inside):
    scene = field((560, -3.0 * inside), track=mirrored_oval() if mirrored else LONG)
    use(scene, "tin")
    scene.run(3, Controls(0, -FULL))
    offsets = [stripe_at(scene, along).offset * inside for along in range(580, 670, 5)]
    assert offsets == sorted(offsets) and offsets[0] < -2 and 3.5 < offsets[-1] < 5.5


def test_a_tin_goes_round_rough_ground():
    patch = SurfaceZone(start=80, end=120, kind="verge", offset=0.0, width=3.0)
    scene = field((20, 0.5), track=oval(1200.0, surfaces=(patch,)))
    use(scene, "tin")
    scene.run(3, Controls())
    assert abs(stripe_at(scene, 100).offset) > 1.5


def test_a_tin_clears_a_jump_and_paints_nothing_in_the_air():
    scene = field((20, 0), track=oval(1200.0, ramps=(Ramp(at=60, gap=12),)))
    use(scene, "tin")
    scene.run(3, Controls(0, -FULL))
    gap = [along for along in range(60, 100) if not scene.track.lap.section_at(along).solid]
    assert [colour_at(scene, along) for along in (50, gap[len(gap) // 2], 120)] == [0, None, 0]


def test_a_tin_keeps_to_its_owners_shortcut_and_rolls_out_onto_the_lap():
    track = shipped("marigold-harbour")
    scene, shortcut = Scene(track), track.shortcuts[0]
    scene.put(shortcut.route.length - 70, speed=10, route=1)
    use(scene, "tin")
    scene.run(3, Controls(0, -FULL))
    assert stripe_at(scene, shortcut.route.length - 55, route=1).colour == 0
    assert stripe_at(scene, shortcut.joins * track.lap.spacing + 20).colour == 0


def test_a_tin_bowls_over_only_one_kart():
    scene = field((20, 0), (40, 0), (60, 0))
    use(scene, "tin")
    scene.run(3)
    assert [hit.kart for hit in scene.seen(Struck)] == [1]


@pytest.mark.parametrize("shot", ["marble", "dart", "tin"])
@pytest.mark.parametrize("obstacle", ["puddle", "sprinkler"])
def test_a_shot_and_what_stands_in_its_way_end_each_other(shot, obstacle):
    scene = field((20, 0), (120, 0))
    hits.add(obstacle, LONG.place_at(70), scene.state, owner=1)
    use(scene, shot)
    scene.run(1.4)
    assert not scene.state.hazards and not scene.seen(Struck)


def sponged():
    """Kart 1 leads on its own stripe at full flow, and kart 0 throws from far behind on bare road."""
    scene = field((20, 5), (150, 0), (100, -5))
    lay(scene, colour=1)
    scene.run(2)
    use(scene, "sponge")
    return scene, scene.karts[1]


def test_a_sponge_wipes_the_leaders_lane_and_gives_its_thrower_the_flow():
    scene, leader = sponged()
    assert leader.flow == 1.0 and [kart.threat for kart in scene.karts] == [None, "sponge", None]
    scene.run(3.6)
    assert leader.flow < 0.5 and not leader.own_paint_ticks and scene.kart.flow == 1.0
    assert colour_at(scene, leader.place.along + 3) is None and colour_at(scene, 500) == 1


def test_a_sponge_that_finds_no_paint_gives_no_flow():
    scene = field((20, 5), (150, 0))
    use(scene, "sponge")
    assert not any(kart.flow for kart in scene.ticks(5))


def test_running_into_a_sponge_is_no_spin_and_the_whole_attack_costs_at_most_a_second_and_a_half():
    (scene, leader), (unharmed, other) = sponged(), sponged()
    unharmed.state.hazards.clear()
    assert not any(leader.spin_ticks for _ in scene.ticks(9))
    assert scene.seen(Struck) == [Struck(1, "sponge", by=0, blocked=False)]
    unharmed.run(9)
    assert 0.5 < (other.distance - leader.distance) / other.speed < 1.5


@pytest.mark.parametrize("counter", ["change lane", "hop", "bubble"])
def test_a_sponge_has_its_counters(counter):
    scene, leader = sponged()
    (thrown,) = scene.state.hazards
    assert scene.until(lambda: thrown.age_ticks > sponge.FLIGHT_TICKS + tuning.ticks(2.5), 5)
    if counter == "change lane":
        scene.keep_to(-5.5, kart=1)
    elif counter == "hop":
        scene.drivers[1] = lambda: GAS._replace(drift=thrown.place.along - leader.place.along < 2.5)
    else:
        leader.worn["bubble"], leader.shield = bubble.WORN_TICKS, "bubble"
    scene.run(3)
    assert not leader.tally.hits_taken


def test_a_sponge_passes_over_its_own_colour_and_karts_that_have_finished():
    scene = field((20, 0), (100, 0), (200, 0), None, (150, 0))
    scene.karts[2].finish_time = 1.0
    assert use(scene, "sponge").target == 1


def test_a_sponge_with_nobody_to_go_for_scrubs_by_itself():
    scene = field((20, 0))
    lay(scene, colour=1)
    use(scene, "sponge")
    scene.run(6, Controls(0, -FULL))
    assert colour_at(scene, 75) is None and not scene.state.hazards


def test_a_rainbow_rides_any_colour_and_repaints_it_wide():
    scene = field((20, 0))
    lay(scene, colour=2)
    use(scene, "rainbow")
    assert scene.run(2).flow == 1.0
    assert [colour_at(scene, 50, offset) for offset in (-1.4, 0, 1.4)] == [0, 0, 0]
    assert not scene.run(5).flow


def test_bare_road_gives_a_rainbow_nothing():
    scene = field((20, 0))
    use(scene, "rainbow")
    assert not any(kart.flow or kart.tally.painted_m2 for kart in scene.ticks(2)) and scene.kart.worn


@pytest.mark.parametrize("hazard", ["marble", "sprinkler"])
def test_any_hit_knocks_a_rainbow_off(hazard):
    scene = field((20, 0))
    use(scene, "rainbow")
    hits.strike(scene.kart, HAZARDS[hazard], None, scene.state, [])
    assert not scene.kart.worn


@pytest.mark.parametrize("behind", [False, True])
def test_a_sprinkler_fills_its_disc_and_no_more(behind):
    scene = field((100, 0))
    lay(scene, colour=1)
    thrown = use(scene, "sprinkler", behind=behind)
    scene.put(-100)
    scene.run(4, Controls())
    assert (thrown.place.along < 100) == behind
    assert 50 < scene.state.paint.area_by_colour()[0] == pytest.approx(scene.kart.tally.painted_m2)
    assert [colour_at(scene, thrown.place.along + ahead) for ahead in (-7, -3, 3, 7)] == [1, 0, 0, 1]
    assert scene.until(lambda: not scene.state.hazards, 8) == pytest.approx(6.5, abs=0.1)


def past_a_sprinkler(offset, kart=1):
    """The kart comes on its own stripe at full flow."""
    scene = field(*[(20, offset) if each == kart else None for each in range(CREWMATE + 1)])
    lay(scene, scene.karts[kart].entrant.colour, offset)
    hits.add("sprinkler", LONG.place_at(90), scene.state, owner=0)
    passing, warned = scene.karts[kart], 0
    while passing.place.along < 93:
        scene.step()
        warned += passing.threat == "sprinkler"
    return scene, passing, warned * tuning.DT


def test_a_sprinkler_warns_a_rival_then_takes_steps_of_its_flow_without_a_spin():
    scene, rival, warned_s = past_a_sprinkler(3.0)
    assert scene.seen(Struck) == [Struck(1, "sprinkler", by=0, blocked=False)] and warned_s > 1.0
    assert rival.flow_step == 1 and rival.immune_ticks and not rival.spin_ticks and scene.state.hazards


@pytest.mark.parametrize(("offset", "still_stands"), [(sprinkler.RADIUS_M + 0.5, True), (0.5, False)])
def test_going_round_a_sprinkler_or_over_its_head_keeps_a_rival_dry(offset, still_stands):
    scene, _, _ = past_a_sprinkler(offset)
    assert not scene.seen(Struck) and bool(scene.state.hazards) == still_stands


def test_a_sprinkler_gives_its_own_colour_flow():
    scene, _, warned_s = past_a_sprinkler(0.5, kart=CREWMATE)
    assert not scene.seen(Struck) and not warned_s and scene.state.hazards
    crewmate = scene.put(80, 2.0, 25, kart=CREWMATE)
    crewmate.flow = 0.0
    assert scene.until(lambda: crewmate.flow_step >= 2, 0.7)


@pytest.mark.parametrize("crews", [False, True])
@pytest.mark.parametrize("item", ["marble", "dart", "paint_bomb", "roller", "tin"])
def test_in_a_crew_race_a_crewmate_is_neither_warned_nor_hit(item, crews):
    scene = field((20, 0), None, None, None, (36 if item == "roller" else 42, 0), crews=crews)
    use(scene, item)
    warned = [scene.karts[CREWMATE].threat for _ in scene.ticks(3.5)]
    assert any(warned) == bool(scene.seen(Struck)) == (not crews)


def test_in_a_crew_race_a_dart_goes_for_the_nearest_rival_ahead():
    scene = field((20, 0), (120, 0), (70, 0), None, (45, 0), crews=True)
    use(scene, "dart")
    scene.run(5)
    assert scene.seen(Struck) == [Struck(2, "dart", by=0, blocked=False)]


@pytest.mark.parametrize("item", ["tin", "sponge", "sprinkler", "paint_bomb"])
def test_the_road_stays_as_it_is_once_the_owner_has_finished(item):
    scene = field((20, 5), (150, 0))
    lay(scene, colour=2)
    scene.kart.finish_time, before = 1.0, scene.state.paint.area_by_colour()
    use(scene, item)
    scene.run(3)
    assert scene.state.paint.area_by_colour() == before


@pytest.mark.parametrize("item", [item.name for item in RACE_ITEMS])
def test_a_race_put_back_in_the_middle_of_an_item_goes_on_the_same(item):
    scene = field((20, 0), (60, 1))
    lay(scene, colour=1)
    use(scene, item)
    scene.run(0.8)
    saved = scene.race.snapshot()
    scene.run(2)
    first_time = scene.race.snapshot()
    scene.race.restore(saved)
    scene.run(2)
    assert scene.race.snapshot() == first_time


@pytest.mark.parametrize("gap", tuning.ODDS_GAPS)
def test_the_four_paint_items_are_about_a_third_of_draws_and_the_leader_gets_no_sponge(gap):
    weights = odds(gap)
    share = sum(weights[item] for item in ("tin", "sponge", "rainbow", "sprinkler")) / sum(weights.values())
    assert 0.2 < share < 0.45 and bool(weights["sponge"]) == bool(gap)
