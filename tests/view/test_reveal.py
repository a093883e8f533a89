from contextlib import contextmanager
from types import SimpleNamespace

import numpy as np
from panda3d.core import Point2, Point3

from racer.view.colours import PAINT
from racer.view.open_land.reveal import Reveal
from racer.view.rendering.budget import budget_of
from racer.view.world import World
from racer.view.world.layout import Layout
from tests.support.pictures import pixels_of
from tests.support.tracks import oval, shipped


@contextmanager
def revealed(base, renderer, track):
    """Yields the picture from overhead, before any of the lap is painted in."""
    lap = [SimpleNamespace(x=x, y=y, z=z) for x, y, z in track.lap.centre]
    world = World(base.render, Layout(track), renderer)
    reveal = Reveal(base, renderer, world, track, lap, PAINT[0], still=True)
    reveal.update(0.0, 0.0)
    for _ in range(2):
        base.task_mgr.step()
    yield pixels_of(base)
    reveal.destroy()
    world.destroy()


def test_a_track_seen_from_overhead_has_no_more_holes_for_being_sifted(base, renderer, monkeypatch):
    pictures = []
    for sifts in (False, True):
        budget = budget_of(renderer)._replace(sifts=sifts)
        monkeypatch.setattr("racer.view.world.world.budget_of", lambda _, budget=budget: budget)
        with revealed(base, renderer, shipped("marigold-harbour")) as picture:
            pictures.append(picture)
    assert pictures[0].std(axis=(0, 1)).min() > 10
    assert np.abs(pictures[0] - pictures[1]).mean() < 0.01


def test_the_whole_road_of_a_loop_round_the_shore_is_shown(base, renderer, monkeypatch):
    # An arch over the road is no gap in it.
    monkeypatch.setattr("racer.view.world.scenery.furniture.Furniture._overhead", lambda self: None)
    track = oval(straight=640.0, radius=60.0, width=24.0)
    with revealed(base, renderer, track) as picture:
        colours = []
        for place in track.lap.centre[20:-20:10]:
            at = Point2()
            assert base.camLens.project(base.cam.get_relative_point(base.render, Point3(*place)), at)
            colours.append(picture[int((1 + at.y) * 90), int((1 + at.x) * 160)])
    assert np.mean(np.abs(colours - np.median(colours, axis=0)).max(axis=1) < 40) > 0.9
