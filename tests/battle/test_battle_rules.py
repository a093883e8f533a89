"""Painting, handling, items and set pieces in an arena, with real Bullet."""

import math
import random

import numpy as np
import pytest

from racer.controls import FULL, IDLE, Controls
from racer.sim import events as ev
from racer.sim import tuning
from racer.sim.arena_pieces.table import pieces_in
from racer.sim.floor_paint import COLOUR_BITS
from racer.sim.items import BATTLE_ITEMS
from racer.sim.modes import MODES
from racer.sim.modes.battle import brushwork
from racer.sim.modes.battle.score import floor_shares, held_m2, is_hidden, last_tick
from racer.track.arena.arena import CELL_M
from racer.track.arena.arena_files import SHIPPED_ARENAS, arena_file
from racer.track.arena.design import (
    ArenaBlock,
    ArenaDeck,
    Fountain,
    Hill,
    Incline,
    Placed,
    Roundabout,
    Tide,
    Trampoline,
    Wiper,
)
from racer.track.surfaces import SHALLOWS
from tests.support.battles import Bout, yard
from tests.support.racing import GAS

DRIFT = Controls(FULL // 3, FULL, drift=True)
FIRE = GAS._replace(item=True)
LEVELS = yard(
    blocks=(ArenaBlock(x=30, length=20, width=20, height=5),),
    ramps=(Incline(x=10, length=20, width=10, high=5),),
    decks=(ArenaDeck(x=30, y=25, length=12, width=34, height=5),),
)


def test_a_drift_paints_far_more_than_a_straight_line_and_letting_go_splashes():
    areas = []
    for controls in (GAS, DRIFT):
        bout = Bout()
        bout.put(-20, 10, speed=18)
        bout.run(2, controls)
        areas.append(bout.area())
    assert 30 < areas[0] < areas[1] / 2
    assert bout.kart.drift.tier
    bout.run(2 * tuning.DT, GAS)
    assert bout.area() - areas[1] > math.pi * brushwork.DRIFT_SPLASHES_M[0] ** 2 / 2


def test_own_paint_is_fast_and_a_rivals_is_slow_even_in_a_drift():
    def top_speed(colour, controls):
        bout = Bout()
        if colour is not None:
            bout.flood(colour)
        bout.put(-40, 20, speed=18)
        return bout.run(2.5, controls).speed

    own, bare, rivals = (top_speed(colour, GAS) for colour in (0, None, 1))
    assert own > 1.2 * bare and rivals < 0.85 * bare
    assert rivals < top_speed(1, DRIFT) < 0.95 * bare


def test_it_turns_in_a_small_circle_at_low_speed_and_reverses_briskly():
    bout = Bout()
    bout.put(0)
    bout.hold(Controls(FULL, FULL // 4))
    xs = [kart.x for kart in bout.ticks(5)]
    assert max(xs) - min(xs) < 7
    assert bout.run(1.2, Controls(0, -FULL)).speed < -11


def test_the_score_is_the_cells_and_the_karts_shares_add_up():
    bout, chance = Bout(LEVELS, colours=(0, 1, 0, 2)), random.Random(1)
    for _ in range(200):
        kart = chance.choice(bout.karts)
        x, y, z = chance.uniform(-90, 90), chance.uniform(-90, 90), chance.choice([0, 2, 5])
        bout.paint.stroke(
            x, y, z, chance.uniform(0.4, 20), kart.entrant.colour, kart.id, (chance.random(), 1)
        )
    bout.paint.wipe_cells(bout.paint.numbers_of(LEVELS.heights > 4)[::2])
    bout.run(0.2)
    counted = np.bincount((bout.paint.cells & COLOUR_BITS).ravel(), minlength=5)[1:] * CELL_M**2
    assert not bout.paint.cells[~LEVELS.takes_paint].any()
    for colour, share in floor_shares(bout.state).items():
        crew = [kart for kart in bout.karts if kart.entrant.colour == colour]
        assert share * LEVELS.floor_m2 == pytest.approx(counted[colour]) and share > 0.05
        assert sum(held_m2(kart, bout.state) for kart in crew) == pytest.approx(counted[colour])


@pytest.mark.parametrize(("below", "level"), [(3, 0), (9, 1)])
def test_a_kart_paints_only_the_level_that_it_is_on(below, level):
    bout = Bout(LEVELS)
    bout.put(30, 14, speed=15, degrees=90, below=below)
    bout.run(1, GAS)
    assert bout.kart.place.route == level
    assert bout.paint.cells[level].any() and not bout.paint.cells[1 - level].any()


def test_up_a_ramp_over_a_block_and_down_with_a_splash():
    bout = Bout(LEVELS)
    bout.put(-10, speed=18)
    bout.hold(GAS)
    assert bout.until(lambda: bout.kart.x > 41, 4) and bout.kart.z > 5 and not bout.seen(ev.HitWall)
    before = bout.area()
    assert bout.until(lambda: bout.kart.grounded, 2)
    assert bout.area() - before > 80


def test_a_kart_left_hanging_on_an_edge_slips_off():
    bout = Bout(LEVELS)
    kart = bout.put(39.9)
    kart.x = 40.1
    assert bout.until(lambda: kart.grounded and kart.z < 2, 2)


@pytest.mark.parametrize("key", SHIPPED_ARENAS)
def test_no_corner_holds_a_kart_that_only_holds_the_throttle(key):
    arena, chance = arena_file(key).open(), random.Random(key)
    bout = Bout(arena, colours=(0, 1, 2, 3), items=False)
    corners = [corner for slab in arena.slabs if not slab.level for corner in slab.outline.corners()]
    for _ in range(4):
        for kart in bout.karts:
            while True:
                (x, y), bearing = chance.choice(corners), chance.uniform(0, math.tau)
                x, y = x - 4 * math.cos(bearing), y - 4 * math.sin(bearing)
                if arena.nearest_wall(x, y, arena.terrain(x, y) + 0.5)[0] > 1:
                    break
            bout.put(x, y, 5, math.degrees(bearing), kart.id, below=arena.terrain(x, y) + 0.5)
            bout.hold(GAS, kart.id)
        starts, furthest = [(kart.x, kart.y) for kart in bout.karts], [0.0] * 4
        for _ in bout.ticks(4):
            furthest = [
                max(far, math.dist(at, (it.x, it.y)))
                for far, at, it in zip(furthest, starts, bout.karts, strict=True)
            ]
        assert min(furthest) > 8 and not bout.seen(ev.Rescued)


@pytest.mark.parametrize(
    ("colours", "boosting", "hit"), [((0, 1), True, True), ((0, 1), False, False), ((0, 0, 1), True, False)]
)
def test_a_boosting_kart_rams_a_rival_which_bursts_in_its_colour(colours, boosting, hit):
    bout = Bout(colours=colours)
    bout.put(-6, speed=20).boosts = {tuning.Boost.DRIFT: 60} if boosting else {}
    bout.put(0, kart=1)
    bout.run(0.5, GAS)
    assert bool(bout.seen(ev.Struck)) == hit == (bout.paint.colour_on(0, 0, 4) == 0)


def test_a_crew_that_is_short_has_wider_brushes():
    alone, *others = brushwork.brush_scales((0, 1, 1, 2, 2, 3, 3))
    assert len(set(others)) == 1 and alone == pytest.approx(2 * others[0])


@pytest.mark.parametrize(
    ("item", "rival_at", "least_m2"),
    [("pogo", 28, 300), ("ball", 25, 100), ("cloud", 30, 350), ("roller", 20, 350)],
)
def test_an_item_paints_and_warns_before_it_hits(item, rival_at, least_m2):
    bout = Bout(colours=(0, 0, 1))
    bout.put(-50, speed=18).item, bout.kart.item_uses = item, 1
    bout.put(-50 + rival_at / 2, 2.5, kart=1)
    rival = bout.put(-50 + rival_at, 1, kart=2)
    bout.hold(FIRE)
    assert bout.until(lambda: rival.threat == item, 1) is not None
    assert bout.until(lambda: bout.seen(ev.Struck), 5) > 0.3
    bout.run(6)
    assert {it.kart for it in bout.seen(ev.Struck)} == {2} and bout.area() > least_m2


def test_a_ball_bounces_off_walls_and_stays_on_the_floor():
    bout = Bout(LEVELS)
    bout.put(55, speed=10, degrees=170).item, bout.kart.item_uses = "ball", 1
    bout.put(-60, -60, kart=1)
    bout.run(0.1, FIRE)
    (ball,) = bout.state.hazards
    bout.hold(IDLE)
    path = [(ball.x, ball.z) for _ in bout.ticks(2.2)]
    assert min(path)[0] > 40.5 and 78 < max(path)[0] < 79.5 and all(0.9 < z < 2.2 for _, z in path)


def test_a_crew_that_is_behind_draws_the_stronger_items_and_a_box_is_a_while_coming_back():
    bout = Bout(yard(boxes=(Placed(),)))
    bout.flood(1, y=40, radius=20)
    bout.put(-10, 1.5, speed=18)
    bout.run(1, GAS)
    behind, leading = (MODES["battle"].odds(kart, bout.state) for kart in bout.karts)
    assert behind["roller"] > 2 * leading["roller"] and bout.kart.item in {it.name for it in BATTLE_ITEMS}
    assert bout.state.boxes[0].back_at > bout.state.tick + tuning.ticks(5)


def test_at_the_whistle_the_biggest_crew_wins_and_the_floor_stays_as_it_is():
    bout = Bout(yard(set_pieces=(Wiper(),)), colours=(0, 1, 0, 1))
    bout.state.tick = last_tick(bout.state) - 30
    bout.flood(1, radius=20)
    bout.put(-40, speed=18)
    assert is_hidden(bout.state) and bout.run(0.5, GAS).finish_time is None
    bout.step()
    floor = bout.paint.cells.copy()
    bout.run(1)
    assert [kart.entrant.colour for kart in bout.state.standings] == [1, 1, 0, 0] and not is_hidden(
        bout.state
    )
    assert len(bout.seen(ev.Finished)) == 4 and (bout.paint.cells == floor).all()
    assert floor_shares(bout.state)[1] * bout.arena.floor_m2 == pytest.approx(bout.area(1))


def test_the_fountain_showers_the_colour_that_holds_its_plate_and_then_rinses_it():
    bout = Bout(yard(set_pieces=(Fountain(delay=7),)))
    bout.flood(0, x=7, radius=2)
    bout.flood(1, x=-7, radius=3)
    bout.run(4.5)
    assert bout.area(1) > 600 and bout.area(0) == 0 and bout.paint.colour_on(0, -7, 0) is None


@pytest.mark.parametrize("hops", [False, True])
def test_the_wiper_wipes_what_it_has_passed_and_can_be_hopped(hops):
    bout = Bout(yard(set_pieces=(Wiper(turn=36),)))
    (wiper,) = pieces_in(bout.arena)
    bout.flood(1, radius=40)
    bout.put(15, -15, speed=15, degrees=90)
    bout.drivers[0] = lambda: GAS._replace(drift=hops and wiper.wants_a_hop(bout.kart, bout.state.time))
    bout.run(2)
    assert bool(bout.seen(ev.Struck)) != hops
    assert [bout.paint.colour_on(0, *at) for at in ((20, -2), (20, 2), (20, -7), (30, -2))] == [None, 1, 1, 1]


def test_the_tide_washes_and_slows_only_what_it_covers():
    bout = Bout(
        yard(hills=(Hill(radius=30, top=15, height=-2),), set_pieces=(Tide(low=-2.2, high=-1, delay=2),))
    )
    bout.paint.stroke(0, 0, -1, 40, 1, None)
    bout.put(0)
    assert bout.run(3).surface is SHALLOWS
    assert [bout.paint.colour_on(0, x, 0) for x in (5, 21, 24, 35)] == [None, None, 1, 1]


def test_the_rides_throw_and_carry_karts_and_take_no_paint():
    bout = Bout(yard(set_pieces=(Trampoline(x=30), Roundabout())))
    bout.put(20, speed=18)
    rider = bout.put(8, kart=1)
    bout.hold(GAS)
    assert 8 < max(kart.z for kart in bout.ticks(1.5)) < 10
    assert rider.y > 4 and bout.paint.colour_on(0, 27, 0) is None and bout.paint.colour_on(0, 23, 0) == 0


@pytest.mark.parametrize("item", [item.name for item in BATTLE_ITEMS])
def test_a_battle_put_back_in_the_middle_of_an_item_goes_on_the_same(item):
    bout = Bout(LEVELS)
    bout.put(-30, speed=18).item, bout.kart.item_uses = item, 1
    bout.put(-2, 1, kart=1)
    bout.run(0.5, FIRE)
    saved, ends = bout.race.snapshot(), []
    for _ in range(2):
        bout.race.restore(saved)
        bout.run(1.5)
        ends.append(bout.race.snapshot())
    assert ends[0] == ends[1] != saved
