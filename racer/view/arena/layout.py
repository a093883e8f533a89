"""Decides what stands round an arena."""

import zlib

import numpy as np

from racer.geometry import Floats
from racer.track.arena.arena import Arena
from racer.view.world.drawing.mesh import joined
from racer.view.world.land.noise import Noise
from racer.view.world.land.terrain import Terrain
from racer.view.world.layout import Layout
from racer.view.world.themes import THEMES


class _Grounds:
    def __init__(self, arena: Arena) -> None:
        self.water_level, self.rim_level = arena.lowest - 3.0, arena.lowest - 1.0
        self.centre, self.half_width = arena.wall.corners(), 10.0

    def heights(self, points: Floats) -> Floats:
        return np.full(len(points), self.rim_level)


class ArenaLayout(Layout):
    def __init__(self, arena: Arena) -> None:
        self.routes = ()
        self.theme = THEMES[arena.design.theme][arena.design.time_of_day]
        self.random = np.random.default_rng(zlib.crc32(arena.name.encode()))
        grounds = _Grounds(arena)
        self.terrain = Terrain(grounds, grounds)
        self.sites, self.props = [], []
        self.land = [self.terrain.land(Noise(self.random), np.array([[0.0, 0.0, 1.0]]))]
        self.shallows = self.terrain.shallows()
        self.markings = self.pads = self.bunting = self.glows = joined([])
        self.posts, self.roads, self.supports, self.rails, self.tunnels = [], [], [], [], []
