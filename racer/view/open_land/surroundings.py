"""The open land as its kart and its camera meet it."""

import math

import numpy as np
from panda3d.core import Point3, Vec3

from racer.sim.grounds.island import OpenLand
from racer.sim.kart import KartState
from racer.track.track import Place
from racer.view.protocols import SLOPE_AHEAD_M, SLOPE_BEHIND_M

_LOWEST_EYE_M = 1.2


class LandSurroundings:
    def __init__(self, land: OpenLand) -> None:
        self._land = land

    def footing(self, kart: KartState, x: float, y: float) -> tuple[float, Vec3]:
        ground, east, north = self._land.heights(np.array([(x, y), (x + 1, y), (x, y + 1)])).tolist()
        return ground, Vec3(ground - east, ground - north, 1.0).normalized()

    def is_in_a_tunnel(self, kart: KartState) -> bool:
        return False

    def slope(self, kart: KartState, heading: float) -> float:
        steps = np.outer((-SLOPE_BEHIND_M, SLOPE_AHEAD_M), (math.cos(heading), math.sin(heading)))
        behind, ahead = self._land.heights(steps + np.array([kart.x, kart.y])).tolist()
        return float(ahead - behind) / (SLOPE_AHEAD_M + SLOPE_BEHIND_M)

    def sideways_push(self, eye: Point3, near: Place) -> Vec3:
        return Vec3()

    def allowed_height(self, eye: Point3, near: Place) -> float:
        return max(eye.z, self._land.height_at(eye.x, eye.y) + _LOWEST_EYE_M)
