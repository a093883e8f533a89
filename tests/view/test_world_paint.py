"""The paint that is drawn follows the simulation's grid."""

import numpy as np
import pytest
from panda3d.core import NodePath, Point3

from racer.sim.paint import PaintGrid
from racer.track.library import open_track
from racer.view.colours import palette_in_use
from racer.view.rendering import glsl
from racer.view.world.roadway import paint_shader
from racer.view.world.roadway.wet_paint import WetPaint

PINK, BLUE = 0, 2


@pytest.fixture(scope="module")
def track():
    return open_track("marigold-harbour").track


@pytest.fixture
def view(track):
    view = WetPaint(
        NodePath("scene"), track.routes, glsl.compiled(paint_shader.source(palette_in_use(), (1.0, 1.0, 1.0)))
    )
    view.show_round(Point3(*track.lap.centre[0]))
    return view


def colours_drawn(view, along, offset):
    """The colour that each stretch's texture has at a place, looked up as the shader does."""
    found = []
    for node in view.ribbons.children:
        to_texture = node.get_shader_input("to_texture")
        scale_u, scale_v, shift_u, shift_v = to_texture.get_vector()
        u, v = offset * scale_u + shift_u, along * scale_v + shift_v
        if 0 <= u < 1 and 0 <= v < 1:
            texture = node.get_shader_input("coverage").get_texture()
            texels = np.frombuffer(texture.get_ram_image(), np.uint8).reshape(
                texture.y_size, texture.x_size, 4
            )
            texel = texels[int(v * texture.y_size), int(u * texture.x_size)]
            found += [int(texel.argmax())] if texel.max() > 128 else []
    return found


def test_bare_road_draws_nothing(track, view):
    view.show(PaintGrid(track.routes))
    assert view.ribbons.get_num_children() == 0


def test_paint_appears_where_it_was_laid_and_can_be_painted_over(track, view):
    grid = PaintGrid(track.routes)
    view.show(grid)
    for colour in (PINK, BLUE):
        grid.splash(track.place_at(15, 3), 1.8, colour)
        view.show(grid)
        assert colours_drawn(view, 15, 3) == [colour]
        assert not colours_drawn(view, 15, -3)
        assert not colours_drawn(view, 19, 3)


def test_paint_carries_across_the_start_line(track, view):
    grid = PaintGrid(track.routes)
    grid.splash(track.place_at(0), 3, BLUE)
    view.show(grid)
    assert colours_drawn(view, -0.5, 0) == colours_drawn(view, track.length + 0.5, 0) == [BLUE]


def test_a_stretch_that_is_wiped_bare_shows_no_paint(track, view):
    grid = PaintGrid(track.routes)
    painted_m2 = grid.splash(track.place_at(15), 2, PINK)
    view.show(grid)
    assert grid.wipe(track.place_at(15), 3) == pytest.approx(painted_m2)
    view.show(grid)
    assert not colours_drawn(view, 15, 0)


def test_a_new_race_starts_with_a_clean_road(track, view):
    grid = PaintGrid(track.routes)
    for along in (15, 150):
        grid.splash(track.place_at(along), 2, PINK)
    view.show(grid)
    assert colours_drawn(view, 150, 0) == [PINK]
    view.show(PaintGrid(track.routes))
    assert view.ribbons.get_num_children() == 0


@pytest.mark.parametrize("seed", range(4))
def test_a_ribbon_is_wide_enough_for_all_the_paint_that_shows(track, view, seed):
    random, grid = np.random.default_rng(seed), PaintGrid(track.routes)
    for along in random.uniform(10, 200, 12):
        grid.splash(track.place_at(along, random.uniform(-4, 4)), random.uniform(1, 2.5), seed)
    view.show(grid)
    checked = 0
    for node in view.ribbons.children:
        texture = node.get_shader_input("coverage").get_texture()
        texels = np.frombuffer(texture.get_ram_image(), np.uint8).reshape(texture.y_size, texture.x_size, 4)
        to_texture = node.get_shader_input("to_texture")
        scale, _, shift, _ = to_texture.get_vector()
        offsets = np.arange(-12, 12, 0.05)
        middles = (np.arange(texture.x_size) + 0.5) / texture.x_size
        shows = np.array([np.interp(offsets * scale + shift, middles, row) for row in texels.sum(2)]) > 110
        stretch = next(each for each in view._near + view._far if each.node == node)
        for row, (left, right) in enumerate(stretch._spans):
            beside = offsets[shows[max(2 * row - 1, 0) : 2 * row + 3].any(axis=0)]
            assert ((left <= beside) & (beside <= right)).all()
            checked += len(beside)
    assert checked > 1000
