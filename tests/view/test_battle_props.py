"""An arena's set pieces, items and splashes are drawn where the simulation has them."""

import math
import random

import numpy as np
import pytest
from panda3d.core import Point3

from racer.files import install_folder
from racer.sim import events
from racer.sim.arena_pieces import fountain, wiper
from racer.sim.arena_pieces.table import ARENA_KINDS
from racer.sim.items import BATTLE_ITEMS, ITEMS, RACE_ITEMS, pogo
from racer.sim.modes.battle import brushwork
from racer.sim.tuning import DT, ticks
from racer.track.arena.design import Fountain, Hill, Roundabout, Tide, Trampoline, Wiper
from racer.view.arena.pieces.table import FIXTURES, FixtureViews
from racer.view.arena.surroundings import ArenaSurroundings
from racer.view.colours import PAINT, linear
from racer.view.effects.battle import BattleBursts
from racer.view.effects.crowns import CROWN_SECONDS
from racer.view.effects.particles import Particles
from racer.view.effects.spray import Spray
from racer.view.effects.sprites import Sprite
from racer.view.items.hazards import Hazards
from racer.view.karts.kart_view import KartView
from racer.view.motion import Motion
from racer.view.road_surroundings import RoadSurroundings
from racer.view.set_pieces.piece_view import Showing
from racer.view.world.themes import theme_of
from tests.support.battles import YARD, Bout, yard
from tests.support.racing import Scene
from tests.support.tracks import oval

BOWL = (Hill(radius=30, top=12, height=-3),)


class Staged:
    def __init__(self, root, renderer, arena):
        self.bout, self.root = Bout(arena), root
        self.state, self.spray = self.bout.state, Spray(root, renderer, random.Random(0))
        self.fixtures = FixtureViews(
            root, Showing(self.state, renderer, self.spray, theme_of(self.bout.ground))
        )

    def pose(self, seconds):
        self.state.tick = ticks(seconds)
        self.spray.begin_frame(seconds, DT)
        self.fixtures.update(seconds, [])
        return self.fixtures.views[0]

    def find(self, name):
        return self.root.find(f"**/{name}")


@pytest.fixture
def root(base):
    node = base.render.attach_new_node("test")
    yield node
    node.remove_node()


@pytest.fixture
def staged(root, renderer):
    return lambda *pieces, **things: Staged(root, renderer, yard(80, set_pieces=pieces, **things))


@pytest.fixture
def particles(monkeypatch):
    """The kind, colour, origin and throw of each that is born."""
    born = []
    monkeypatch.setattr(
        Particles,
        "add",
        lambda _, kind, colour, _1, at, _2, thrown, _3: born.append((kind, colour, at, thrown)),
    )
    return born


def test_every_kind_has_a_view():
    assert FIXTURES.keys() == ARENA_KINDS.keys()


@pytest.mark.parametrize("folder", ["items", "icons"])
def test_no_item_looks_like_another(folder):
    files = [path for path in (install_folder() / "models" / folder).iterdir() if path.stem in ITEMS]
    assert len({path.read_bytes() for path in files}) == len(ITEMS)


@pytest.mark.parametrize(
    ("design", "part"), [(Fountain(x=5), "stone"), (Wiper(), "cog"), (Roundabout(), "plinth")]
)
def test_a_hub_is_as_wide_as_what_karts_hit(staged, design, part):
    shown = staged(design)
    low, high = shown.find(part).get_tight_bounds(shown.root)
    assert (low.x, high.x) == pytest.approx((design.x - design.hub_m, design.x + design.hub_m), abs=0.1)


def test_the_fountain_fills_with_the_colour_that_holds_its_plate(staged):
    shown, heights = staged(Fountain(delay=15)), []
    shown.bout.flood(2, 7.0, 0.0, 3.0)
    level = shown.find("paint_level")
    for seconds in (3.0, 9.0, 15.0, 17.0):
        shown.pose(seconds)
        heights.append(level.get_sz())
    assert heights[3] < heights[0] < heights[1] < heights[2]
    assert tuple(level.get_color_scale().xyz) == pytest.approx(linear(PAINT[2]), abs=0.002)


def test_each_blob_comes_down_where_its_paint_will_be_and_none_flies_after_the_whistle(staged):
    shown = staged(Fountain(delay=15, period=22.5), hills=BOWL)

    def flying():
        return [it.get_pos() for it in shown.root.find_all_matches("**/paint_blob") if not it.is_hidden()]

    for number in range(fountain.BLOBS):
        blob = shown.fixtures.views[0].piece.blob(1, number)
        shown.pose(37.5 + blob.lands_at_tick * DT - 0.001)
        assert min(math.dist(at, blob[1:]) for at in flying()) < 0.1
    shown.pose(60.5)
    assert not flying()


def test_the_wipers_blade_is_low_and_points_along_its_bearing(staged):
    shown = staged(Wiper(turn=40, length=20))
    for seconds in (-2.0, 7.0, 41.0):
        bearing = shown.pose(seconds).piece.bearing(seconds)
        assert tuple(shown.find("tip").get_pos(shown.root)) == pytest.approx(
            (20 * math.cos(bearing), 20 * math.sin(bearing), 0.0), abs=0.01
        )
    assert shown.find("blade").get_tight_bounds(shown.root)[1].z == pytest.approx(wiper.HEIGHT_M, abs=0.02)


def test_the_tide_stands_at_its_level_below_its_flags_and_goes_out_for_the_reveal(staged):
    shown = staged(Tide(low=-3.2, high=-1.0, period=30), hills=BOWL)
    sea = shown.find("sea")
    assert shown.pose(30.0).piece.level(30.0) == pytest.approx(sea.get_z()) and not sea.is_hidden()
    for seconds in (20.0, 62.0):
        shown.pose(seconds)
        assert sea.is_hidden()
    _, high = shown.find("flags and shells").get_tight_bounds(shown.root)
    assert shown.bout.arena.terrain(high.x, 0.0) == pytest.approx(-1.0, abs=0.25)


def test_a_tide_that_reaches_no_floor_shows_nothing(staged):
    shown = staged(Tide(low=-3, high=-2))
    shown.pose(32.0)
    assert shown.find("sea").is_hidden()


def test_only_the_trampoline_that_throws_a_kart_flexes(staged):
    shown = staged(Trampoline(x=15, around=2))
    shown.bout.put(14.0)
    shown.fixtures.on_tick([events.Sprung(0)], 5.0)
    shown.pose(5.1)
    thrown, idle = (view.root.find("**/mat").get_sz() for view in shown.fixtures.views)
    assert thrown > 1.0 > 3 * idle


@pytest.mark.parametrize("speed", [6.0, -6.0])
def test_the_roundabout_turns_as_it_carries_a_kart(staged, speed):
    shown, places = staged(Roundabout(speed=speed)), []
    for seconds in (0.0, 0.01):
        piece = shown.pose(seconds).piece
        places.append(shown.root.get_relative_point(shown.find("ride"), Point3(8.0, 0.0, 0.0)))
    assert tuple((places[1] - places[0]).xy / 0.01) == pytest.approx(
        piece.carry(shown.bout.put(8.0)), abs=0.05
    )


def test_a_pogos_ring_is_where_it_will_land(staged):
    shown, rings = staged(hills=BOWL), []
    hazards, kart = Hazards(shown.root, shown.state, shown.spray), shown.bout.put(-32.0, speed=16.0)
    ITEMS[pogo.NAME].use(kart, shown.state, [])
    while not kart.grounded:
        shown.bout.run(DT)
        hazards.on_tick()
        hazards.update(1.0)
        if ring := shown.find("strip_mark"):
            rings.append(ring.get_tight_bounds(shown.root))
    for low, high in rings[30:]:
        assert math.dist(((low + high) / 2).xy, (kart.x, kart.y)) < 1.5
        assert (high.x - low.x) / 2 == pytest.approx(pogo.RADIUS_M, abs=0.2)


@pytest.mark.parametrize("event", [events.Landed(0, 9.0), events.Struck(0, "ball", 1, False)])
def test_a_splash_is_thrown_to_its_true_radius_in_its_painters_colour(staged, particles, event):
    shown, (_, painter, radius) = staged(), brushwork.splash_of(event)
    shown.bout.put(0.0)
    bursts = BattleBursts(shown.state, shown.spray, PAINT[3], calm=False)
    bursts.on_tick([event])
    bursts.update([Point3()])
    drops = [
        (colour, at + thrown * kind.seconds)
        for kind, colour, at, thrown in particles
        if kind.sprite is Sprite.DROP
    ]
    assert max(np.hypot(*lands.xy) for _, lands in drops) == pytest.approx(radius, abs=0.05)
    assert {colour for colour, _ in drops} & {*PAINT} == {PAINT[painter]}
    shown.spray.crowns.update(shown.state.time - DT + 0.95 * CROWN_SECONDS)
    assert shown.find("crown").get_tight_bounds(shown.root)[1].x == pytest.approx(radius, rel=0.1)


@pytest.mark.parametrize("calm", [False, True])
def test_a_ram_flashes_unless_flashes_are_reduced(staged, particles, calm):
    shown = staged()
    bursts = BattleBursts(shown.state, shown.spray, PAINT[3], calm)
    bursts.on_tick([events.Struck(0, "ram", 1, False)])
    bursts.update([Point3()])
    sprites = {kind.sprite for kind, *_ in particles}
    assert Sprite.SPARK in sprites and bool(sprites & {Sprite.POW, Sprite.RING}) != calm


def test_a_kart_has_ready_only_the_items_of_its_mode_but_can_show_any(root, renderer):
    race, battle = Scene(oval()), Bout()
    for scene, surroundings, items, stranger in (
        (race, RoadSurroundings(race.track), RACE_ITEMS, "pogo"),
        (battle, ArenaSurroundings(YARD), BATTLE_ITEMS, "dart"),
    ):
        parent, motion = root.attach_new_node("karts"), Motion(scene.state, surroundings)
        view = KartView(parent, motion.karts[0], renderer)
        frame = view.body.get_parent()
        assert len(frame.find_all_matches("held")) == len(items)
        scene.kart.item = stranger
        motion.sample(1.0)
        view.update(0.0, DT, [])
        assert len(frame.find_all_matches("held")) == 1
