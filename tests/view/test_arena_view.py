"""A battle in a real window: its paint, its reveal, and any arena in any theme."""

from contextlib import contextmanager
from typing import get_args

import numpy as np
import pytest
from panda3d.core import OrthographicLens, Point3

from racer.session import RaceOptions
from racer.sim.floor_paint import COLOUR_BITS
from racer.sim.modes.battle.score import last_tick
from racer.sim.race import Race
from racer.sim.tuning import ticks
from racer.track.arena.arena import CELL_M
from racer.track.arena.arena_files import ArenaFile
from racer.track.arena.shapes import DECK_LEVEL
from racer.track.design import ThemeName
from racer.view.arena.arena_view import ArenaView
from racer.view.arena.arena_world import ArenaWorld
from racer.view.arena.floor.tiles import LOST_CELLS
from racer.view.arena.outlines import beyond
from racer.view.arena.place.layout import ArenaLayout
from racer.view.arena.surroundings import BEYOND_THE_WALL_M
from racer.view.colours import PAINT
from racer.view.world.roadway.wet_paint import blurred
from tests.support.pictures import pixels_of

# A block that the wall cuts, a ramp at a slant, a deck with room beneath, and a hill that the wall climbs.
ODD_ARENA = """
format = 1
name = "Odd"
theme = "{theme}"
time_of_day = "{time}"
floor = {{ length = 100, width = 60, round = 10 }}
camps = [{{ x = -12, y = -21 }}, {{ x = 4, y = -21 }}, {{ x = 20, y = -21 }}, {{ x = 0, y = -8 }}]
hills = [{{ x = 44, y = -24, radius = 18, height = 2 }}]
blocks = [{{ x = -42, y = 12, length = 24, width = 22, height = 4 }}]
decks = [{{ x = -15, y = 14, length = 31, width = 14, round = 0, height = 4 }}]
ramps = [{{ x = -38, y = -7, turn = 100, length = 18, width = 8, high = 4.2 }}]
pillars = [{{ x = 30, y = 14, radius = 1 }}, {{ x = -12, y = 14, radius = 1 }}]
"""


@pytest.fixture(scope="module")
def odd_arena(tmp_path_factory):
    def built(theme="snowfield", time="day"):
        path = tmp_path_factory.mktemp("arenas") / "odd.toml"
        path.write_text(ODD_ARENA.format(theme=theme, time=time))
        return ArenaFile(path).open()

    return built


@pytest.fixture(scope="module")
def show(base, renderer, odd_arena):
    arena = odd_arena()

    @contextmanager
    def shown(quality="low"):
        if renderer.quality != quality:
            renderer.set_quality(quality)
        world = ArenaWorld(base.render, arena, renderer)
        try:
            yield Race(RaceOptions(mode="battle", karts=4).setup_on(arena)), world
        finally:
            world.destroy()

    return shown


def scribble(paint, seed):
    """Trails and splashes, on every floor."""
    random, arena = np.random.default_rng(seed), paint.arena
    for number in range(160):
        x, y = random.uniform(-1, 1, 2) * (48, 28)
        z = arena.floor_under(x, y, random.choice((-99, 99)))[1]
        paint.stroke(
            x, y, z, random.uniform(0.7, 3.5), min(number % 5, 3), None, tuple(random.uniform(-7, 7, 2))
        )


def colours_from_above(base, world, paint, below):
    """Which paint each pixel is, or 4 for none, of all that is below a height. Four windows make 112 m."""
    usual, lens = base.cam.node().get_lens(), OrthographicLens()
    lens.set_film_size(56, 31.5)
    lens.set_near_far(100 - below, 200)
    base.cam.node().set_lens(lens)
    world.update(0.0, Point3(0, 0, 100))
    world.show_paint(paint)

    def quarter(x, y):
        base.cam.set_pos_hpr(base.render, (x, y, 100), (0, -90, 0))
        for _ in range(2):
            base.task_mgr.step()
        return pixels_of(base)

    pixels = np.vstack([np.hstack([quarter(x, y) for x in (-28, 28)]) for y in (-15.75, 15.75)])
    base.cam.node().set_lens(usual)
    # By hue, so that shade and the wet glint along an edge make no difference.
    hues = np.array(PAINT) - np.mean(PAINT, axis=1, keepdims=True)
    nearest = (pixels @ (hues / np.linalg.norm(hues, axis=1, keepdims=True)).T).argmax(axis=2)
    return np.where(np.ptp(pixels, axis=2) > 0.4 * pixels.max(axis=2), nearest, 4)


def check_the_picture(base, world, paint):
    """Away from edges each pixel has its cell's colour, and each crew's share is right to a hundredth."""
    arena, (deck,) = paint.arena, [it for it in paint.arena.slabs if it.level == DECK_LEVEL]
    top, beneath = (colours_from_above(base, world, paint, below) for below in (6.0, 2.0))
    pixel_m = 112 / top.shape[1]
    x, y = np.meshgrid(*((np.arange(n) + 0.5 - n / 2) * pixel_m for n in top.shape[::-1]))
    rows, columns = ((y - arena.south) / CELL_M).astype(int), ((x - arena.west) / CELL_M).astype(int)
    cells = np.where(arena.takes_paint, ((paint.cells & COLOUR_BITS).astype(int) - 1) % 5, -1)
    steps = [(north, east) for north in (-1, 0, 1) for east in (-1, 0, 1)]
    inland = np.all([np.roll(cells, step, (1, 2)) == cells for step in steps], axis=0) & (cells >= 0)
    on_deck, seen = deck.outline.holds(x, y), np.zeros(5)
    for picture, level, where in (
        (top, 0, arena.wall.holds(x, y) & ~on_deck),
        (top, 1, on_deck),
        (beneath, 0, on_deck),
    ):
        at = level, rows[where], columns[where]
        assert (picture[where] == cells[at])[inland[at]].mean() > 0.998
        seen += np.bincount(picture[where], minlength=5) * pixel_m**2
    counted = np.multiply(paint.cells_by_colour(), CELL_M**2)
    assert seen[:4] == pytest.approx(counted, abs=0.01 * arena.floor_m2)


@pytest.mark.parametrize("quality", ["low", "high"])
def test_what_is_seen_on_both_levels_is_what_is_counted_even_after_going_back(base, show, quality):
    with show(quality) as (race, world):
        paint = race.state.paint
        for part in base.render.find("world").get_children():
            if part.name != "floors":  # a red kerb would pass for pink
                part.hide()
        scribble(paint, 1)
        earlier = race.snapshot()
        assert paint.cells[DECK_LEVEL].any() and min(paint.area_by_colour()) > 400
        check_the_picture(base, world, paint)
        for x in range(-40, 41, 10):
            paint.stroke(x, -10.0, 0.0, 12.0, 0, None)
        check_the_picture(base, world, paint)
        race.restore(earlier)
        check_the_picture(base, world, race.state.paint)


def test_a_floor_redrawn_bit_by_bit_soon_looks_as_if_drawn_afresh(show):
    with show() as (race, world):
        paint, tiles, random = race.state.paint, world._floors._tiles, np.random.default_rng(0)
        for frame in range(30):
            x, y = random.uniform(-45, 45, 2)
            if frame < 20:
                paint.stroke(x, y, paint.arena.top_at(x, y)[1], 3.0, frame % 4, None)
            world.update(frame / 60, Point3(0, 0, 3))
            world.show_paint(paint)
        for tile in tiles:
            afresh = blurred(paint.cells.take(tile.cells) & COLOUR_BITS, LOST_CELLS)
            assert bytes(tile._texture.get_ram_image()) == afresh.tobytes()
        assert sum(tile._texels.any() for tile in tiles) > 4


def test_only_the_tiles_whose_cells_change_are_uploaded(show):
    with show() as (race, world):
        paint, textures = race.state.paint, [tile._texture for tile in world._floors._tiles]

        def uploads():
            before = [texture.get_image_modified() for texture in textures]
            world.show_paint(paint)
            return sum(
                texture.get_image_modified() != was for texture, was in zip(textures, before, strict=True)
            )

        scribble(paint, 2)
        assert uploads() > 6 and uploads() == 0
        paint.wipe_cells(np.flatnonzero(paint.cells)[:1])
        assert uploads() == 1


def on_screen(base, points):
    spots = [Point3() for _ in points]
    for point, spot in zip(points, spots, strict=True):
        base.cam.node().get_lens().project(base.cam.get_relative_point(base.render, Point3(*point)), spot)
    return np.array(spots)[:, :2] / 2 + 0.5


def test_when_time_is_up_one_view_holds_the_floor_to_the_left_and_going_back_undoes_it(base, renderer, show):
    with show() as (race, world):
        state, corners = race.state, race.state.paint.arena.wall.corners()
        view = ArenaView(base, renderer, world, state, [0, 1, 2, 3])

        def picture(tick):
            state.tick = tick
            for _ in range(3):
                view.update(0.0, 1.0)
                base.task_mgr.step()
            return pixels_of(base)

        def views_drawn():
            return sum(it.active and it.camera.get_top() == base.render for it in base.win.display_regions)

        before = picture(600)
        assert views_drawn() == 4
        for seconds in (2.6, 7.0, 21.0):
            picture(last_tick(state) + ticks(seconds))
            spots = on_screen(base, np.column_stack([corners, np.zeros(len(corners))]))
            assert views_drawn() == 1 and spots.min() > 0.0 and (spots.max(axis=0) < (0.6, 1.0)).all()
            assert np.ptp(spots[:, 0]) > 0.5
        assert np.abs(picture(600) - before).mean() < 2.0
        view.destroy()


@pytest.mark.parametrize("theme", get_args(ThemeName))
def test_in_any_theme_scenery_is_thick_and_keeps_out_of_the_cameras_reach(odd_arena, theme):
    arena = odd_arena(theme, "night" if len(theme) % 2 else "day")
    layout = ArenaLayout(arena)
    away = np.concatenate([beyond(arena.wall, copies.points)[0] for copies in layout.props])
    widths = sum(2 * copies.radii[~copies.small].sum() for copies in layout.props)
    assert widths > 2 * 300  # enough to go twice round the wall
    assert away.min() > BEYOND_THE_WALL_M + 1.0 and layout.sites
    assert np.isfinite(layout.stonework.points).all()
    for land in layout.land:
        x, y, z = land.points.T
        assert (z < arena.terrain(x, y))[arena.wall.holds(x, y)].all()
