"""The scene drawn with a share of the window's pixels, under an interface that has them all."""

import numpy as np
import pytest
from panda3d.core import CardMaker, Point3

from racer.view import style
from racer.view.cameras.split_screen import only_in
from tests.support.pictures import pixels_of

COLOURS = np.array([(1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 0)])


@pytest.fixture
def show(base, renderer):
    """Each view is filled with its own colour, but for a white square in its middle."""
    scene, text = base.render.attach_new_node("scene"), style.make_text(base.aspect2d, "", 0.6, (0.0, -0.1))
    renderer.make_unlit(scene, textured=False)

    def shown(quality, views):
        renderer.set_quality(quality)
        for view, camera in enumerate(renderer.split(views)):
            camera.set_pos_hpr(0, 0, 0, 0, 0, 0)
            for colour, half, away in ((COLOURS[view], 99, 11), ((1, 1, 1), 1, 10)):
                card = CardMaker("card")
                card.set_frame(-half, half, -half, half)
                node = only_in(view, scene).attach_new_node(card.generate())
                node.set_pos_hpr(0, away, 0, 0, 0, 20)
                node.set_color(*colour, 1)
        renderer.update(*[Point3()] * views)
        return text

    yield shown
    scene.remove_node()
    text.node.remove_node()
    renderer.set_scale(1.0)
    renderer.set_quality("low")


def picture(base, frames=1):
    for _ in range(frames):
        base.task_mgr.step()
    base.graphics_engine.flip_frame()
    return pixels_of(base)


def blended(pixels):
    return ((pixels > 60) & (pixels < 220)).any(axis=2).sum()


@pytest.mark.parametrize(("quality", "views"), [("low", 1), ("low", 4), ("medium", 2), ("high", 4)])
def test_the_next_frame_is_the_same_picture_but_softer_right_to_its_edges(
    base, renderer, show, quality, views
):
    show(quality, views)
    full = picture(base, 2)
    for scale in (0.5, 0.73):
        renderer.set_scale(scale)
        scaled = picture(base)
        assert np.abs(scaled - full).mean() < 3
        assert blended(scaled) > blended(full) + 20
        assert np.abs(scaled - full)[[0, -1]][:, [0, 50, -50, -1]].max() < 3
    renderer.set_scale(1.0)
    assert (picture(base) == full).all()


def test_the_interface_stays_sharp(base, renderer, show):
    show("low", 4).set("Lap")
    full = picture(base, 2)
    ink = (np.abs(full - np.multiply(style.INK, 255)) < 2).all(axis=2)
    renderer.set_scale(0.5)
    assert ink.sum() > 20 and np.abs(picture(base) - full)[ink].max() < 3


def test_low_at_full_scale_draws_no_buffer_and_a_moving_scale_allocates_nothing(base, renderer, show):
    show("low", 1)
    full = picture(base, 2)
    assert list(base.graphics_engine.windows) == [base.win]

    renderer.set_scale(1.0, may_move=True)
    assert np.abs(picture(base, 2) - full).max() == 0
    picture(base, 45)
    buffer = next(each for each in base.graphics_engine.windows if each != base.win)
    assert not buffer.is_active()
    for scale in (0.9, 0.5, 1.0):
        renderer.set_scale(scale, may_move=True)
        picture(base)
        assert list(base.graphics_engine.windows) == [buffer, base.win]
        assert buffer.size == base.win.size and buffer.is_active() == (scale < 1.0)
