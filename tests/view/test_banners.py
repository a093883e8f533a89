"""The top of the view, which big words share with hints."""

import numpy as np
import pytest

from racer.screens.racing.hints import LESSONS
from racer.ui.overlays.hint_card import HintCard
from racer.view.hud.banners import Banners
from racer.view.motion import Motion
from racer.view.road_surroundings import RoadSurroundings
from tests.support.pictures import pixels_of
from tests.support.racing import Scene
from tests.support.tracks import shipped

MOMENTS = {
    "countdown": (-1.5, {}),
    "go": (0.5, {}),
    "new lap": (41.0, {"lap_ends": [40.0]}),
    "wrong way": (20.0, {"wrong_way_ticks": 1000}),
}


def rows_covered_by(base, draw):
    top = base.aspect2d.attach_new_node("top")
    top.set_z(0.9)
    base.graphics_engine.render_frame()
    empty = pixels_of(base)
    draw(top)
    base.graphics_engine.render_frame()
    top.remove_node()
    return np.flatnonzero((np.abs(pixels_of(base) - empty) > 20).any(axis=(1, 2)))


@pytest.mark.parametrize(("now", "situation"), MOMENTS.values(), ids=MOMENTS)
def test_a_hint_never_covers_a_banner(base, now, situation):
    scene = Scene(shipped("marigold-harbour"))
    for name, value in situation.items():
        setattr(scene.kart, name, value)
    tallest = max((lesson.text for lesson in LESSONS), key=lambda text: text.count("\n"))
    motion = Motion(scene.state, RoadSurroundings(scene.track)).karts[0]

    hint = rows_covered_by(base, lambda top: HintCard(top).show(tallest, "H hides this"))
    banner = rows_covered_by(base, lambda top: Banners(top, scene.state).update(motion, now))
    assert banner.max() < hint.min()
