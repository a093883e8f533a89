import pytest

from racer.controls import FULL, Controls
from racer.files import install_folder
from racer.sim import tuning
from racer.sim.events import BoxOpened, ItemUsed, Struck
from racer.sim.hazards import hits
from racer.sim.hazards.table import HAZARDS
from racer.sim.items import ITEMS, RACE_ITEMS, bubble
from racer.sim.items.marble import BOUNCES
from racer.sim.items.odds import odds
from racer.sim.tuning import Boost
from racer.track.design import SurfaceZone
from tests.support.racing import GAS, Scene
from tests.support.tracks import oval, shipped

LONG = oval(1200.0)
FIRE = Controls(0, FULL, item=True)
ATTACKS = ["puddle", "marble", "dart", "paint_bomb", "roller", "tin"]


def colour_at(scene, along, offset=0.0):
    return scene.state.paint.colour_at(scene.track.place_at(along, offset))


def test_boosting_lays_paint_and_plain_driving_does_not():
    scene = Scene(LONG)
    scene.put(10, speed=25)
    scene.run(1, GAS)
    scene.kart.boosts[Boost.TURBO] = 60
    scene.run(1)
    assert [colour_at(scene, along) for along in (20, 45, 60)] == [None, 0, 0]
    assert colour_at(scene, 45, offset=2.0) is None
    assert scene.kart.tally.paint_ticks == 0


def test_drifting_lays_paint_without_riding_on_it():
    scene = Scene(oval(600.0, 80.0, 60.0))
    scene.put(20, -20, 25)
    scene.run(2, Controls(FULL, FULL, drift=True))
    assert scene.state.paint.sheets[0].cells.count(1) > 80
    assert scene.kart.tally.paint_ticks == 0


def test_painting_over_steals_the_road():
    scene = Scene(LONG)
    scene.state.paint.splash(LONG.place_at(30), 4.0, colour=2)
    scene.put(10, speed=25).boosts[Boost.TURBO] = 120
    scene.run(2, GAS)
    assert [colour_at(scene, 30, offset) for offset in (-2.5, 0.0, 2.5)] == [2, 0, 2]


def test_a_box_gives_one_item_and_is_back_in_a_second():
    scene = Scene(oval(1200.0, boxes=(40.0,)))
    scene.put(20, speed=25)
    scene.hold(GAS)
    scene.until(lambda: scene.kart.item, 2)
    scene.run(0.5)
    (opened,) = scene.seen(BoxOpened)
    assert scene.state.boxes[opened.box].back_at - scene.state.tick == pytest.approx(tuning.ticks(0.5), abs=1)
    assert not Scene(oval(1200.0, boxes=(40.0,)), items=False).state.boxes


def test_odds_favour_speed_the_further_behind_a_kart_is():
    def share_of_speed(gap):
        weights = odds(gap)
        return sum(weights[item] for item in ("turbo", "triple_turbo", "roller")) / sum(weights.values())

    shares = [share_of_speed(gap) for gap in (0, 15, 30, 60, 120, 200)]
    assert shares == sorted(set(shares)) and odds(5000) == odds(200)
    assert all(any(odds(gap)[item.name] for gap in (0, 90)) for item in RACE_ITEMS)
    assert all(item.odds or item.battle_odds for item in ITEMS.values())


def test_a_triple_turbo_takes_three_presses_however_long_they_are():
    scene = Scene(LONG)
    scene.kart.item, scene.kart.item_uses = "triple_turbo", 3
    for presses in (1, 2, 3):
        assert scene.run(1, FIRE).speed > 30
        scene.run(0.1, GAS)
        assert len(scene.seen(ItemUsed)) == presses
    assert scene.kart.item is None


def attack(item, track=LONG):
    """Kart 1 uses an item on kart 0, from where it will hit if kart 0 drives straight on."""
    scene = Scene(track, karts=2)
    scene.put(100, speed=25)
    scene.hold(GAS)
    attacker = scene.put(100 + {"puddle": 40, "roller": -16}.get(item, -22), speed=25, kart=1)
    attacker.item, attacker.item_uses = item, 1
    scene.hold(FIRE, 1)
    return scene


@pytest.mark.parametrize("item", ATTACKS)
def test_every_attack_warns_and_costs_at_most_a_second_and_a_half(item):
    scene = attack(item)
    start, warned = scene.kart.distance, 0
    while not scene.seen(Struck) and scene.state.time < 12:
        scene.step()
        warned += scene.kart.threat == item or (item == "puddle" and bool(scene.state.hazards))
    assert scene.seen(Struck) == [Struck(0, item, by=1, blocked=False)]
    assert warned > tuning.ticks(0.6)
    scene.put(10, 6.0, kart=1)
    scene.keep_to(0.0)
    scene.run(6)
    assert 0.4 < scene.state.time - tuning.TRUCE_TICKS * tuning.DT - (scene.kart.distance - start) / 25 < 1.5


@pytest.mark.parametrize("item", ATTACKS)
def test_a_bubble_takes_one_hit_of_any_kind(item):
    scene = attack(item)
    scene.kart.worn["bubble"], scene.kart.shield = bubble.WORN_TICKS, "bubble"
    assert not any(kart.spin_ticks for kart in scene.ticks(3.5))
    assert scene.seen(Struck) == [Struck(0, item, by=1, blocked=True)]
    assert not scene.kart.worn


@pytest.mark.parametrize(("item", "dodged"), [(item, item != "dart") for item in ATTACKS])
def test_steering_aside_dodges_everything_but_a_dart(item, dodged):
    scene = attack(item)
    scene.run(0.2)
    scene.keep_to(5.5)
    scene.run(4)
    assert (not scene.seen(Struck)) == dodged


def test_a_puddle_stops_a_dart():
    scene = attack("dart")
    scene.kart.item, scene.kart.item_uses = "puddle", 1
    scene.run(0.5)
    scene.run(3, FIRE)
    assert not scene.seen(Struck) and not scene.state.hazards


def test_a_hop_clears_a_puddle():
    scene = attack("puddle")
    scene.drivers[0] = lambda: Controls(0, FULL, drift=scene.kart.place.along > 134.5)
    scene.run(3)
    assert not scene.seen(Struck) and scene.kart.place.along > 150


def test_nothing_hits_in_the_first_seconds_or_twice_running():
    early = attack("marble")
    early.state.tick = 1
    early.run(3)
    assert not early.seen(Struck)

    scene = attack("marble")
    scene.until(lambda: scene.seen(Struck), 3)
    attacker = scene.put(scene.kart.place.along - 12, speed=5, kart=1)
    attacker.item, attacker.item_uses, attacker.controls = "marble", 1, GAS
    scene.run(1)
    assert len(scene.seen(ItemUsed)) == 2 and len(scene.seen(Struck)) == 1


def test_a_marble_bounces_off_walls_and_stays_on_the_track():
    scene = Scene(oval())
    kart = scene.put(20, speed=10, angle=0.6)
    kart.item, kart.item_uses = "marble", 1
    scene.run(tuning.DT, Controls(item=True))
    (marble,) = scene.state.hazards
    assert all(abs(marble.place.offset) < 11 for _ in scene.ticks(3))
    assert marble.bounces >= 2 and marble.place.along > 100


def test_a_dart_follows_its_target_down_a_shortcut():
    track = shipped("marigold-harbour")
    scene = Scene(track, karts=2)
    scene.put(track.shortcuts[0].leaves * track.lap.spacing - 20, speed=20, kart=1)
    scene.put(100, route=1)
    scene.kart.distance = scene.karts[1].distance + 120
    scene.step()
    scene.karts[1].item, scene.karts[1].item_uses = "dart", 1
    scene.hold(Controls(item=True), 1)
    scene.run(5)
    assert scene.seen(Struck) == [Struck(0, "dart", by=1, blocked=False)]


def test_a_bomb_paints_where_it_lands_and_a_roller_paints_wide():
    scene = attack("paint_bomb")
    scene.run(1.3)
    assert colour_at(scene, 78 + 2.4 + 52.5, 3.5) == 1
    scene = attack("roller")
    scene.run(0.5)
    assert colour_at(scene, 90, 1.7) == colour_at(scene, 90, -1.7) == 1


@pytest.mark.parametrize("kind", ["puddle", "paint_bomb"])
def test_a_hazard_with_no_owner_hits_and_is_nobodys_doing(kind):
    scene = Scene(oval(400.0), karts=2)
    scene.put(100, speed=25)
    scene.put(20, kart=1)
    hits.add(kind, scene.track.place_at(130), scene.state)
    scene.run(2, GAS)
    assert scene.seen(Struck) == [Struck(0, kind, by=None, blocked=False)] and not scene.state.hazards
    assert [(kart.tally.hits_taken, kart.tally.hits_dealt) for kart in scene.karts] == [(1, 0), (0, 0)]


@pytest.mark.parametrize("name", sorted({*ITEMS, *(name for name, kind in HAZARDS.items() if kind.advance)}))
def test_every_item_and_hazard_has_its_model_and_its_picture(name):
    assert (install_folder() / "models" / "items" / f"{name}.glb").is_file()
    assert (install_folder() / "models" / "icons" / f"{name}.png").is_file()


def holding(item, karts=1, track=LONG):
    scene = Scene(track, karts)
    scene.put(20, speed=25)
    scene.kart.item, scene.kart.item_uses = item, 1
    return scene


def strike(scene):
    hits.strike(scene.kart, HAZARDS["marble"], None, scene.state, scene.events)


def test_a_hit_ends_a_boost_and_immunity_only_starts_to_run_out_after_the_spin():
    scene = holding(None)
    scene.kart.boosts[Boost.TURBO] = 90
    strike(scene)
    assert not scene.kart.boosts
    safe_s = (tuning.SPIN_TICKS + tuning.IMMUNE_TICKS) * tuning.DT
    assert scene.until(lambda: not scene.kart.immune_ticks, 5) == pytest.approx(safe_s, abs=0.02)


def test_a_spinning_kart_cannot_use_its_item():
    scene = holding("turbo")
    strike(scene)
    assert scene.run(0.5, FIRE).item == "turbo"


def test_a_roller_shrugs_off_a_hit():
    scene = holding("roller")
    scene.run(0.1, FIRE)
    strike(scene)
    assert [hit.blocked for hit in scene.seen(Struck)] == [True]
    assert scene.kart.rolling and not scene.kart.spin_ticks


def test_a_bubble_wears_off():
    scene = holding("bubble")
    assert scene.run(0.1, FIRE).worn
    assert scene.until(lambda: not scene.kart.worn, 15) == pytest.approx(9.9, abs=0.1)


def test_each_box_adds_a_use_to_a_held_item_up_to_three():
    scene = holding("roller", track=oval(1200.0, boxes=(40.0, 90.0, 140.0)))
    kart = scene.run(1, GAS)
    assert (kart.tally.boxes, kart.item, kart.item_uses, kart.roulette_ticks) == (1, "roller", 2, 0)
    assert (scene.run(4.5).tally.boxes, kart.item_uses) == (3, 3)


def test_a_box_draws_by_the_gap_to_the_leader():
    def drawn(rival_at):
        scene = Scene(oval(1200.0, boxes=(40.0,)), karts=2)
        scene.put(rival_at, kart=1)
        scene.put(36, speed=25)
        saved, items = scene.race.snapshot(), set()
        for earlier_draws in range(20):
            scene.race.restore(saved)
            scene.state.chance("items").drawn = earlier_draws
            items.add(scene.run(0.3, GAS).item)
        return items

    leading, far_behind = drawn(10), drawn(400)
    assert "puddle" in leading - far_behind and {"roller", "triple_turbo"} <= far_behind - leading


def test_each_purpose_has_its_own_stream_of_chance():
    state = Scene(LONG).state
    assert state.chance("items").random() != state.chance("bugs").random()


@pytest.mark.parametrize("look_back", [False, True])
def test_a_marble_goes_the_way_that_its_thrower_looks(look_back):
    scene = holding("marble")
    scene.run(0.3, FIRE._replace(look_back=look_back))
    assert (scene.state.hazards[0].x < scene.kart.x) == look_back


def test_a_dart_is_for_the_kart_one_place_up():
    scene = holding("dart", karts=3)
    scene.put(200, kart=1)
    scene.put(100, kart=2)
    scene.run(0.1, FIRE)
    assert [kart.threat for kart in scene.karts] == [None, None, "dart"]


def test_a_bomb_spares_its_thrower():
    scene = holding("paint_bomb", karts=2)
    scene.run(0.1, FIRE)
    lands_at = scene.state.hazards[0].place.along
    scene.put(lands_at, -1.5)
    scene.put(lands_at, 1.5, kart=1)
    scene.run(1.2, Controls())
    assert [hit.kart for hit in scene.seen(Struck)] == [1]


def test_a_driver_is_warned_of_the_soonest_threat():
    scene = Scene(LONG)
    kart = scene.kart
    for kind, seconds in (("dart", 1.0), ("marble", 0.5), ("roller", 1.5)):
        hits.warn(kart, HAZARDS[kind], None, seconds, scene.state)
    assert (kart.threat, kart.threat_ticks) == ("marble", tuning.ticks(0.5))


def test_rough_ground_takes_no_paint():
    scene = holding("turbo", track=oval(1200.0, surfaces=(SurfaceZone(start=40, end=70, kind="verge"),)))
    scene.run(1.4, FIRE)
    assert [colour_at(scene, along) for along in (30, 50)] == [0, None]


def test_a_marble_breaks_after_its_last_bounce():
    scene = holding("marble")
    scene.put(20, angle=1.4)
    scene.run(tuning.DT, Controls(item=True))
    scene.put(-100)
    (thrown,) = scene.state.hazards
    assert scene.until(lambda: thrown.spent, 5) and thrown.bounces == BOUNCES + 1


@pytest.mark.parametrize(("below_m", "hit"), [(0.0, True), (6.0, False)])
def test_a_hazard_on_another_level_does_not_hit(below_m, hit):
    scene = holding(None)
    hits.add("puddle", LONG.place_at(30), scene.state).z -= below_m
    assert scene.run(0.6, GAS).tally.hits_taken == hit


@pytest.mark.parametrize(("by", "dealt"), [(0, [0, 0]), (1, [0, 1])])
def test_only_a_hit_on_another_kart_is_counted_as_dealt(by, dealt):
    scene = holding(None, karts=2)
    hits.strike(scene.kart, HAZARDS["puddle"], by, scene.state, [])
    assert [kart.tally.hits_dealt for kart in scene.karts] == dealt and scene.kart.tally.hits_taken == 1
