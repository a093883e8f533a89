"""What Creek Run's shared camera shows of the karts."""

from dataclasses import replace

import numpy as np
import pytest

from racer.sim.tuning import Boost
from racer.view.creek import CreekView
from tests.support.creeks import Paddle
from tests.support.pictures import pixels_of


@pytest.fixture
def paddle(base, renderer):
    """A rival is just behind the player, where the player's tag is."""
    paddle = Paddle(karts=2)
    setup = paddle.state.setup
    paddle.state.setup = replace(setup, roster=(replace(setup.roster[0], player_number=0), setup.roster[1]))
    paddle.put(paddle.clear_water().place.along - 3.8, kart=1)
    view = CreekView(base, renderer, paddle.state)
    view.viewports[0].set_hud_visible(False)
    paddle.view = view
    yield paddle
    view.destroy()


def covered_by(base, nodes):
    """Which pixels change when they are taken away."""
    pictures = []
    for change in ("hide", "show"):
        for node in nodes:
            getattr(node, change)()
        for _ in range(2):
            base.task_mgr.step()
        pictures.append(pixels_of(base))
    return np.any(pictures[0] != pictures[1], axis=2)


def test_a_tag_never_hides_a_kart(base, paddle):
    paddle.view.update(0.0, 1.0)
    tag, rival = paddle.view._marks[0]._tag, paddle.view._karts[1].rig.root
    rival.hide()
    whole_tag = covered_by(base, [tag])
    tag.hide()
    kart = covered_by(base, [rival])
    assert (whole_tag & kart).any()
    assert not (covered_by(base, [tag]) & kart).any()


def test_a_boost_shows_its_flames(base, paddle):
    paddle.state.karts[1].boosts[Boost.DRIFT] = 60
    paddle.view.update(0.0, 1.0)
    assert covered_by(base, paddle.view._karts[1].rig.exhausts).any()
