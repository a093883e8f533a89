"""One to four views of a race, in a real window."""

from contextlib import contextmanager
from itertools import combinations

import numpy as np
import pytest
from panda3d.core import ConfigVariableBool, NodePath, Point3

from racer.view.cameras.split_screen import QUARTERS, tiles
from racer.view.circuit.circuit_view import CircuitView
from racer.view.hud.gaps import Splits
from racer.view.hud.race_hud import RaceHud
from racer.view.motion import Motion
from racer.view.options import ViewOptions
from racer.view.road_surroundings import RoadSurroundings
from racer.view.world import World
from racer.view.world.layout import Layout
from tests.support.pictures import pixels_of
from tests.support.racing import Scene
from tests.support.tracks import shipped

ASPECTS = (4 / 3, 16 / 9, 21 / 9)
QUALITIES = ("low", "medium", "high")


@pytest.fixture(scope="module")
def track():
    return shipped("marigold-harbour")


@pytest.fixture(scope="module")
def show(base, renderer, track):
    """Karts stand far apart round the lap, so no two views look alike."""
    layout = Layout(track)
    random = layout.random.bit_generator.state

    @contextmanager
    def shown(quality, followed, arrange=None):
        scene = Scene(track, karts=4)
        for kart in range(4):
            scene.put(40 + kart * track.length / 4, kart=kart)
        if arrange:
            arrange(scene)
        if renderer.quality != quality:
            renderer.set_quality(quality)
        layout.random.bit_generator.state = random
        world = World(base.render, layout, renderer)
        view = CircuitView(base, renderer, world, scene.state, followed)
        for viewport in view.viewports:
            viewport.set_hud_visible(False)
        yield view
        view.destroy()
        world.destroy()

    return shown


def picture(base, view):
    for _ in range(3):
        view.update(0.0, 1.0)
        base.task_mgr.step()
    return pixels_of(base)


def part(pixels, tile):
    height, width, _ = pixels.shape
    rows = slice(round(tile.bottom * height) + 2, round(tile.top * height) - 2)
    return pixels[rows, round(tile.left * width) + 2 : round(tile.right * width) - 2]


def difference(first, second):
    return np.abs(first - second).mean()


def census(base):
    outputs = base.graphics_engine.get_windows()
    return (
        [output.get_num_display_regions() for output in outputs],
        [len(root.find_all_matches("**;+s")) for root in (base.render, base.render2d)],
        len(base.task_mgr.getAllTasks()),
        len(base.messenger.whoAccepts("window-event")),
    )


@pytest.mark.parametrize("quality", QUALITIES)
def test_a_player_sees_the_same_from_any_seat(base, show, quality):
    """So sky, scenery, light and shadows belong to each view, and the views are in order."""
    with show(quality, [0, 1, 2, 3]) as view:
        forward = [part(picture(base, view), tile) for tile in QUARTERS]
    with show(quality, [3, 2, 1, 0]) as view:
        backward = [part(picture(base, view), tile) for tile in QUARTERS]
    for one, same in zip(forward, reversed(backward), strict=True):
        assert one.mean() > 80
        assert difference(one, same) < 0.5
    assert all(difference(*pair) > 5 for pair in combinations(forward, 2))


def test_three_players_leave_no_black_quarter(base, show):
    with show("low", [0, 1, 2]) as view:
        spare = part(picture(base, view), QUARTERS[3])
    assert spare.max(axis=2).min() > 20
    assert spare.std(axis=(0, 1)).min() > 10


def test_a_kart_fades_only_in_the_view_that_it_blocks(base, show):
    def nose_to_tail(scene):
        scene.put(44.0, kart=0)
        scene.put(40.0, kart=1)

    with show("low", [0, 1], nose_to_tail) as view:
        view.update(0.0, 1.0)
        blocking, own = view._karts[1]._fadings
        assert blocking.opacity < 0.5
        assert own.opacity == 1.0


@pytest.mark.parametrize(("followed", "posed"), [([0], False), ([0, 2], True)])
def test_a_kart_is_left_out_only_when_it_is_behind_every_camera(show, followed, posed):
    def in_a_row(scene):
        for kart in range(3):
            scene.put(80.0 - 13.0 * kart, kart=kart)

    with show("low", followed, in_a_row) as view:
        view.update(0.0, 1.0)
        assert view._karts[1].near == posed
        view.viewports[-1].follow(1)
        view.update(0.0, 1.0)
        assert view._karts[1].near


@pytest.mark.parametrize("quality", ["low", "high"])
def test_fresh_paint_shows_at_once_and_the_same_with_a_gpus_vertex_buffers(base, show, quality):
    buffers, pictures = ConfigVariableBool("vertex-buffers"), []
    usual = buffers.value
    for buffers.value in (not usual, usual):
        with show(quality, [0]) as view:
            state = view._state
            for colour in (0, 2):
                before = picture(base, view)
                state.paint.splash(state.track.place_at(42.0), 4.0, colour)
                view.update(0.0, 1.0)
                base.task_mgr.step()
                base.graphics_engine.flip_frame()
                assert difference(pixels_of(base), before) > 3
            pictures.append(picture(base, view))
    assert difference(*pictures) < 0.01


def test_the_views_follow_the_shape_of_the_window(base, show, monkeypatch):
    with show("low", [0, 1]) as view:
        for aspect, first in ((21 / 9, (0, 0.5, 0, 1)), (4 / 3, (0, 1, 0.5, 1))):
            monkeypatch.setattr(base, "get_aspect_ratio", lambda aspect=aspect: aspect)
            view.update(0.0, 1.0)
            assert tuple(base.cam.node().get_display_region(0).dimensions) == first
            shape = aspect * (first[1] - first[0]) / (first[3] - first[2])
            assert base.camLens.get_aspect_ratio() == pytest.approx(shape, rel=0.01)


def test_splitting_and_changing_quality_leave_nothing_behind(base, show):
    with show("low", [0]) as view:
        before = picture(base, view)
    counted = census(base)
    for quality, followed in (("high", [0, 1, 2]), ("medium", [0, 1]), ("low", [0, 1, 2, 3])):
        with show(quality, followed) as view:
            picture(base, view)
    with show("low", [0]) as view:
        assert difference(picture(base, view), before) < 0.01
    assert census(base) == counted


def test_options_apply_in_the_middle_of_a_race(base, show):
    with show("low", [0]) as view:
        for degrees in (70.0, 100.0):
            view.set_options(ViewOptions(field_of_view=degrees))
            view.update(0.0, 1.0)
            assert base.camLens.get_hfov() == pytest.approx(degrees, abs=0.1)


def crowded_hud(root, track, karts=12, **rules):
    """Everything that can be on the screen at once."""
    scene = Scene(track, karts=karts, **rules)
    kart, state = scene.state.standings[karts * 3 // 4], scene.state
    kart.lap_ends[:] = [50.0, 100.0]
    kart.drift.side, kart.own_paint_ticks, kart.wrong_way_ticks = 1, 5, 10_000
    if state.setup.rules.items:
        kart.item, kart.item_uses, kart.threat = "triple_turbo", 3, "dart"
    hud = RaceHud(root, state, Splits(state))
    hud.recording.show(0.5)
    for now in (120.0, 120.25, 120.5, 125.0):
        hud.update(Motion(state, RoadSurroundings(state.track)).karts[kart.id], now)
    return hud


def boxes(root):
    """The left, bottom, right and top of each thing that is shown."""
    for hidden in [node for node in root.find_all_matches("**") if node.is_hidden()]:
        hidden.stash()
    for anchor in root.find_all_matches("**/anchor"):
        whole = not anchor.find("lap time").is_empty()
        things = [it for it in anchor.get_children() if it.name != "gaps"]
        for thing in [anchor] if whole else [*things, *anchor.find_all_matches("gaps/*")]:
            if bounds := thing.get_tight_bounds(root):
                yield thing.name, (bounds[0].xz, bounds[1].xz)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_each_hud_stays_in_its_view_and_nothing_overlaps(track, players):
    root = NodePath("interface")
    hud = crowded_hud(root, track)
    for aspect in ASPECTS:
        for size in (0.75, 1.0, 1.25):
            for tile in tiles(players, aspect):
                hud.lay_out(tile, aspect, size)
                found = list(boxes(root))
                assert len(found) >= 11
                for name, (low, high) in found:
                    assert tile.left <= (low.x / aspect + 1) / 2 < (high.x / aspect + 1) / 2 <= tile.right, (
                        name
                    )
                    assert tile.bottom <= (low.y + 1) / 2 < (high.y + 1) / 2 <= tile.top, name
                for (name, one), (other_name, other) in combinations(found, 2):
                    apart = any(
                        one[1][axis] <= other[0][axis] or other[1][axis] <= one[0][axis] for axis in (0, 1)
                    )
                    assert apart, (name, other_name, aspect, size)


@pytest.mark.parametrize("players", [2, 4])
def test_every_figure_in_a_split_screen_can_be_read_at_720_lines(track, players):
    root, scene = NodePath("interface"), Scene(track, karts=12, crews=True)
    state, kart = scene.state, scene.state.standings[6]
    kart.lap_ends[:] = [50.0]
    hud = RaceHud(root, state, Splits(state))
    hud.lay_out(tiles(players, 16 / 9)[0], 16 / 9, 1.0)
    for now in (60.0, 65.0):
        hud.update(Motion(state, RoadSurroundings(state.track)).karts[kart.id], now)
    texts = [it for it in root.find_all_matches("**/+TextNode") if not it.is_hidden()]
    pixels = {words: 360 * it.get_sz(root) for it in texts if (words := it.node().get_wtext())}
    assert len(pixels) >= 8 and min(pixels.values()) >= 13, pixels
    assert all(size >= 18 for words, size in pixels.items() if words[0] in "+-")


def test_a_lone_kart_without_items_has_no_place_gaps_or_slot(track):
    root = NodePath("interface")
    crowded_hud(root, track, karts=1, items=False)
    shown = {name for name, _ in boxes(root)}
    assert "minimap" in shown
    assert not shown & {"position", "neighbour", "item"}


def test_an_anchor_is_in_its_own_players_view(base, show):
    with show("low", [0, 1, 2, 3]) as view:
        for viewport, tile in zip(view.viewports, QUARTERS, strict=True):
            middle = viewport.anchor(0, 0).get_pos(base.render2d)
            assert middle.almost_equal(Point3(tile.middle[0], 0, tile.middle[1]), 0.01)
