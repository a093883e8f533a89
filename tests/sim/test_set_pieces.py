import math
from dataclasses import astuple, replace

import pytest

from racer.controls import FULL, Controls
from racer.sim import tuning
from racer.sim.events import Sprung, Struck
from racer.sim.set_pieces.table import KINDS, set_pieces_on
from racer.track.building.generator import build_track
from racer.track.mirror import mirrored_design
from racer.track.set_pieces import (
    PIECE_DESIGNS,
    Belt,
    Boulders,
    Crossing,
    Shower,
    Spring,
    StampingPress,
    Swing,
    Turntable,
    Vat,
)
from tests.support.machinery import EVERY_KIND, forked, oval_with
from tests.support.racing import GAS, Scene

STRIKERS = [StampingPress(at=150), Swing(at=150), Crossing(at=150), Boulders(at=130)]


def arriving(piece, late_s=0.0, offset=0.0, **rules):
    scene = Scene(oval_with(piece), items=False, **rules)
    scene.state.tick += tuning.ticks(late_s)
    scene.put(100, offset, speed=25)
    scene.hold(GAS)
    return scene


def test_every_design_works():
    assert set(KINDS) == set(PIECE_DESIGNS) == {piece.kind for piece in EVERY_KIND.design.set_pieces}


@pytest.mark.parametrize("piece", STRIKERS, ids=lambda piece: piece.kind)
def test_a_hit_costs_under_two_seconds_and_there_is_always_a_way_through(piece):
    clear_s = (250 - 100) / 25
    hits = 0
    for late_s in (piece.period * share / 6 for share in range(6)):
        lanes = [arriving(piece, late_s, offset) for offset in (-5.0, 0.0, 5.0)]
        lost = [scene.until(lambda scene=scene: scene.kart.distance > 250, 12) - clear_s for scene in lanes]
        assert min(lost) < 0.1 and max(lost) < 2.0
        assert all(len(scene.seen(Struck)) <= 1 for scene in lanes)
        hits += sum(bool(scene.seen(Struck)) for scene in lanes)
    assert hits


@pytest.mark.parametrize(
    "design", [StampingPress(at=150), Crossing(at=150), Boulders(at=130)], ids=lambda it: it.kind
)
def test_it_gives_a_seconds_warning_before_it_comes_onto_the_road(design):
    state = arriving(design).state
    (piece,) = set_pieces_on(state.setup.ground)

    def on_the_road(tick):
        bodies = piece.bodies(tick * tuning.DT, state)
        return sum(body.height < 1.6 and abs(body.offset) < 7 + body.half_width for body in bodies)

    arrivals = [tick for tick in range(600, 2400) if on_the_road(tick) > on_the_road(tick - 1)]
    assert arrivals
    for tick in arrivals:
        assert any(piece.warning((tick - before) * tuning.DT, state) for before in range(60, 150))


def test_a_bubble_takes_the_hit():
    scene = arriving(Boulders(at=130))
    scene.kart.item, scene.kart.item_uses = "bubble", 1
    scene.hold(Controls(0, FULL, item=True))
    scene.until(lambda: scene.seen(Struck), 4)
    assert scene.seen(Struck)[0].blocked and not scene.kart.spin_ticks


@pytest.mark.parametrize(("speed", "offset", "gain_m"), [(6, 0, 11), (-6, 0, -17), (6, 4, 0)])
def test_a_belt_carries_the_karts_that_are_on_it(speed, offset, gain_m):
    scene = arriving(Belt(at=110, length=56, speed=speed), offset=offset)
    assert scene.run(4).distance - 200 == pytest.approx(gain_m, abs=1.5)


def test_a_belt_takes_no_paint_and_keeps_a_karts_flow():
    scene = arriving(Belt(at=96, length=100))
    scene.kart.flow = 1.0
    assert scene.run(2).flow > 0.95 and not scene.state.paint.sheets[0].stripes(140)


def test_a_parked_kart_goes_round_with_the_turntable():
    scene = Scene(oval_with(Turntable(at=150, radius=7, speed=3.5)))
    kart = scene.put(150, 4.0)
    heading = kart.heading
    scene.run(math.pi / 2 / 0.5)
    assert (kart.place.along, kart.place.offset) == pytest.approx((154, 0), abs=0.3)
    assert kart.heading - heading == pytest.approx(math.pi / 2, abs=0.05)


@pytest.mark.parametrize("presses", [False, True])
def test_a_spring_throws_a_kart_to_its_height_and_a_trick_pays(presses):
    scene = arriving(Spring(at=120, height=4))
    scene.until(lambda: scene.seen(Sprung), 2)
    scene.hold(Controls(0, FULL, drift=presses))
    assert max(kart.z for kart in scene.ticks(2)) - tuning.RIDE_HEIGHT == pytest.approx(4, abs=0.3)
    assert len(scene.seen(Sprung)) == 1 and scene.kart.tally.tricks == presses


def test_a_shower_washes_its_stretch_and_no_other():
    scene = Scene(oval_with(Shower(at=100, length=300, delay=7)))
    sheet = scene.state.paint.sheets[0]
    for along in range(500):
        sheet.stroke(along + 0.5, 0.0, 7.0, 0)
    scene.run(0.9)
    assert sheet.stripes(101)
    scene.run(6.2)
    bare = [along for along in range(500) if not sheet.stripes(along + 0.5)]
    assert bare == list(range(bare[0], bare[-1] + 1)) and (bare[0], bare[-1]) == pytest.approx(
        (100, 400), abs=2
    )


def test_a_vat_pours_an_unbroken_stripe_for_each_crew_in_turn_until_the_race_is_won():
    scene = Scene(oval_with(Vat(at=100, offset=3, period=6)), karts=3)

    def next_stripe():
        scene.run(6)
        return {scene.state.paint.sheets[0].colour_at(along + 0.5, 3) for along in range(101, 149)}

    poured = [next_stripe() for _ in range(3)]
    assert sorted(map(tuple, poured)) == [(0,), (1,), (2,)]
    scene.kart.finish_time = 1.0
    assert next_stripe() == poured[-1]


@pytest.mark.parametrize(
    ("shut", "laps"), [("first", [1]), ("last", [3]), ("odd", [1, 3]), ("even", [2]), ("until_last", [1, 2])]
)
def test_a_gate_goes_by_the_leaders_lap_and_warns_before_it_shuts(shut, laps):
    state = Scene(forked(shortcut_shut=shut), karts=2).state
    (gate,) = set_pieces_on(state.setup.ground)
    for lap in (1, 2, 3):
        state.karts[1].lap_ends = [40.0 * number for number in range(1, lap)]
        began = 40.0 * (lap - 1)
        assert gate.bars_the_way(state) == gate.shut(began + 6, state) == (lap in laps)
        if lap in laps and lap > 1 and lap - 1 not in laps:
            assert gate.shut(began + 3, state) == 0 < gate.warning(began + 3, state)


def test_a_shut_gate_spins_a_kart_and_lets_it_through():
    scene = Scene(forked(lap_shut="first"), items=False)
    scene.put(200, speed=20)
    scene.keep_to(0.0)
    assert scene.until(lambda: scene.kart.distance > 330, 12) and scene.kart.tally.hits_taken == 1


def test_a_mirrored_track_has_every_piece_mirrored():
    mirrored = mirrored_design(EVERY_KIND.design)
    assert mirrored_design(mirrored) == EVERY_KIND.design
    states = [Scene(track).state for track in (EVERY_KIND, build_track(mirrored))]
    for piece, image in zip(*(set_pieces_on(state.setup.ground) for state in states), strict=True):
        assert [lane._replace(offset=-lane.offset) for lane in piece.lanes()] == image.lanes()
        for seconds in (0.7, 3.1, 12.4):
            for body, seen in zip(
                piece.bodies(seconds, states[0]), image.bodies(seconds, states[1]), strict=True
            ):
                assert astuple(replace(body, offset=-body.offset)) == pytest.approx(astuple(seen))
