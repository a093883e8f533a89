"""What high adds with a GPU, drawn here by whatever renderer there is."""

import numpy as np
import pytest
from panda3d.core import CardMaker, Point3, Vec3

from racer.sim.paint import PaintGrid
from racer.view.colours import palette_in_use
from racer.view.rendering.renderer import Lighting, Renderer
from racer.view.world.roadway import paint_shader
from racer.view.world.roadway.drying import DRYING_S, Drying
from racer.view.world.roadway.wet_paint import WetPaint
from tests.support.pictures import pixels_of
from tests.support.tracks import shipped


@pytest.fixture(scope="module")
def renderer(base):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WET_PAINT_GPU", "1")
        made = Renderer(base, "high")
    made.set_lighting(Lighting(sun_direction=(0.6, 0.0, 0.8), fog=(0.0, 0.0, 0.0), fog_density=0.0))
    return made


@pytest.fixture
def scene(base, renderer):
    node = base.render.attach_new_node("scene")
    renderer.forget_still_shadows()
    yield node
    node.remove_node()


def level_square(parent, half, at):
    card = CardMaker("square")
    card.set_frame(-half, half, -half, half)
    card.set_has_normals(True)
    node = parent.attach_new_node(card.generate())
    node.set_pos_hpr(at, (0, -90, 0))
    node.set_color(0.5, 0.5, 0.5, 1)
    return node


def picture(base, renderer, focus=(0, 0, 0)):
    renderer.update(Point3(*focus))
    base.task_mgr.step()
    base.graphics_engine.flip_frame()
    return pixels_of(base)


def maps_to_draw(base):
    return sum(each.is_active() for each in base.graphics_engine.windows if each.name == "shadows")


@pytest.mark.parametrize(("away_m", "blur_m"), [(0, 0.2), (220, 0.7)])
def test_a_still_shadow_is_sharp_near_and_far_and_is_kept(base, renderer, scene, away_m, blur_m):
    renderer.cast_no_shadow(level_square(scene, 50, (0, away_m, 0)))
    renderer.cast_still_shadow(level_square(scene, 2, (15, away_m, 20)))
    base.cam.set_pos_hpr(0, away_m, 15, 0, -90, 0)
    metre = 180 / (30 * np.tan(np.radians(base.camLens.get_vfov() / 2)))
    first = picture(base, renderer)
    row = first[90, :, 0]
    share = (row - row.min()) / (np.median(row) - row.min())
    assert np.ptp(row) > 20 and (share < 0.5).sum() == pytest.approx(4 * metre, rel=0.15)
    assert ((share > 0.2) & (share < 0.8)).sum() < 2 * blur_m * metre
    assert (picture(base, renderer) == first).all()


def test_only_the_map_of_what_moves_is_drawn_in_every_frame(base, renderer, scene):
    base.cam.set_pos_hpr(0, 0, 2, 0, 0, 0)
    picture(base, renderer)
    drawn = []
    for metres in np.arange(0, 300, 0.5):
        base.cam.set_y(metres)
        renderer.update(Point3(0, metres, 0))
        drawn.append(maps_to_draw(base))
        renderer._after_drawing(None)
    assert set(drawn) == {1, 2} and 10 < drawn.count(2) < 20


def test_only_what_is_made_to_glow_lights_up_its_surroundings(base, renderer, scene):
    lamp = level_square(scene, 0.5, (0, 0, 0))
    lamp.set_color(1.0, 0.5, 0.0, 1.0)
    renderer.make_unlit(lamp, textured=False)
    base.cam.set_pos_hpr(0, 0, 15, 0, -90, 0)
    plain = picture(base, renderer)
    renderer.make_glow(lamp, 4.0)
    glowing = picture(base, renderer)
    beside = 90, np.flatnonzero(plain[90, :, 0] > 10)[-1] + 2
    assert plain[beside].max() < 3 and glowing[beside][0] > glowing[beside][1] > 20
    assert np.abs(glowing - plain)[90, 160].max() < 20 and glowing[0, 0].max() < 5


def test_fresh_paint_gleams_and_then_dries(base, renderer, scene):
    track = shipped("marigold-harbour")
    scene.set_shader_inputs(seconds=0.0, lamplit=0.0)
    drying, grid = Drying(scene), PaintGrid(track.routes)
    shader = renderer.shader(paint_shader.source(palette_in_use(), (0.0, 0.0, 0.0)))
    paint = WetPaint(scene, track.routes, shader, drying)
    middle = Point3(*track.lap.point(42.0, 0.0))
    base.cam.set_pos(Point3(*track.lap.point(33.0, 0.0)) + Vec3(0, 0, 4))
    base.cam.look_at(middle)
    paint.share_between(1)
    paint.show_round(middle)

    def gleaming(seconds, colour=None):
        drying.update(seconds)
        if colour is not None:
            grid.splash(track.place_at(42.0), 4.0, colour)
        paint.show(grid)
        pixels = picture(base, renderer, middle)
        assert (pixels.max(axis=2) > 100).mean() > 0.2
        return (pixels.min(axis=2) > 190).sum()

    assert gleaming(0.0, colour=0) < 10, "paint of unknown age is dry"
    assert gleaming(1.0, colour=2) > 200
    assert gleaming(1.0 + DRYING_S) < 10
    assert gleaming(0.0) < 10, "a clock that starts again does not wet it"
