"""The land round an arena, as `Terrain` and `Scatterer` ask for it."""

import numpy as np

from racer import geometry
from racer.geometry import Floats
from racer.track.arena.arena import Arena
from racer.view.arena.outlines import beyond, raised
from racer.view.arena.place.dressing import Dressing
from racer.view.world.land.landform import REACH_M, SEA_DEPTH_M
from racer.view.world.land.noise import Noise, ease, mix

CONCOURSE_M = 8.0  # paved, and clear of scenery, since a camera may be over it
_SECTION_M = 2.0
_FREEBOARD_M = 2.2
_UNDER_THE_FLOOR_M = 0.7
_LEVEL_M = 30.0  # hills begin this far from the wall
_THICKER = 3.4  # half of the tries fall within the wall, and the rest are spread over a wider ring


class Outskirts:
    def __init__(self, arena: Arena, dressing: Dressing, noise: Noise) -> None:
        self._arena, self._land, self._shore_m, self._noise = (
            arena,
            dressing.theme.land,
            dressing.shore_m,
            noise,
        )
        plan = geometry.resample(raised(arena.wall.corners(), 0.0), _SECTION_M, closed=True)[:, :2]
        self.centre = raised(plan, arena.terrain(*plan.T))
        self.forward = geometry.directions(self.centre, closed=True)
        self.right: Floats = self.forward[:, ::-1] * (1, -1)
        self.edge = np.tile((-CONCOURSE_M, CONCOURSE_M), (len(plan), 1))
        self.bend: Floats = np.zeros(len(plan))
        self.length, self.half_width = len(plan) * _SECTION_M * _THICKER, CONCOURSE_M
        self._level = float(self.centre[:, 2].mean())
        self.water_level = min(self._level - _FREEBOARD_M, arena.lowest - 2 * _UNDER_THE_FLOOR_M)
        self.rim_level = self.water_level + (-SEA_DEPTH_M if self._land.coast_m else 1.0)

    def heights(self, points: Floats) -> Floats:
        land, noise, (away, outward) = self._land, self._noise, beyond(self._arena.wall, points)
        at_the_wall = self._arena.terrain(*(points - outward * np.maximum(away, 0.0)[:, None]).T)
        heights = mix(at_the_wall, self._level, ease(CONCOURSE_M, _LEVEL_M, away))
        heights -= mix(_UNDER_THE_FLOOR_M, 0.15, ease(0.0, CONCOURSE_M, away))
        hills = land.hill_height_m * (noise.rough(points, land.hill_size_m) - 0.05)
        heights = heights + hills * ease(*land.hill_foot_m, away - _LEVEL_M)
        offshore = ease(REACH_M - 110, REACH_M - 25, away)
        if land.coast_m:
            coast = mix(*self._shore_m, ease(0.4, 0.75, noise.rough(points, 110.0)))
            offshore = np.maximum(offshore, ease(coast, coast + 28.0, away))
        return mix(heights, self.rim_level, offshore)

    def clearance(self, points: Floats, limit: float) -> Floats:
        return np.minimum(beyond(self._arena.wall, points)[0] - CONCOURSE_M, limit)

    def nearness_to_start(self, points: Floats) -> Floats:
        """Buildings crowd all round an arena, as they do round a track's start."""
        return np.full(len(points), 0.5)
