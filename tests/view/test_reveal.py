from types import SimpleNamespace

import numpy as np

from racer.view.colours import PAINT
from racer.view.open_land.reveal import Reveal
from racer.view.world import World
from tests.support.pictures import pixels_of
from tests.support.tracks import shipped


def test_a_track_seen_from_overhead_has_no_more_holes_without_a_gpu(base, renderer, monkeypatch):
    track = shipped("marigold-harbour")
    lap = [SimpleNamespace(x=x, y=y, z=z) for x, y, z in track.lap.centre]
    pictures = []
    for has_gpu in (True, False):
        monkeypatch.setattr(renderer, "has_gpu", has_gpu)
        world = World(base.render, track, renderer)
        reveal = Reveal(base, renderer, world, track, lap, PAINT[0], still=True)
        reveal.update(0.0, 0.0)
        for _ in range(2):
            base.task_mgr.step()
        pictures.append(pixels_of(base))
        reveal.destroy()
        world.destroy()
    assert pictures[0].std(axis=(0, 1)).min() > 10
    assert np.abs(pictures[0] - pictures[1]).mean() < 0.01
