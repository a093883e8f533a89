"""An arena as its karts and cameras meet it. What stands on its floor is a matter for boom.py."""

import math

from panda3d.core import Point3, Vec3

from racer.sim.kart import KartState
from racer.track.arena.arena import Arena
from racer.track.track import Place
from racer.view.protocols import SLOPE_AHEAD_M, SLOPE_BEHIND_M

BEYOND_THE_WALL_M = 3.2
_LOWEST_M = 2.2  # which clears the wall
_SLOPE_SHOWN = 0.35  # a camera that followed every hill in full would nod


class ArenaSurroundings:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena

    def footing(self, kart: KartState, x: float, y: float) -> tuple[float, Vec3] | None:
        height, east, north = self._arena.footing(x, y, kart.z)
        return height, Vec3(-east, -north, 1.0).normalized()

    def is_in_a_tunnel(self, kart: KartState) -> bool:
        return False

    def slope(self, kart: KartState, heading: float) -> float:
        """The hills', for a kart that is on them."""
        terrain, cos, sin = self._arena.terrain, math.cos(heading), math.sin(heading)
        if self._arena.floor_under(kart.x, kart.y, kart.z)[1] > terrain(kart.x, kart.y) + 0.5:
            return 0.0
        behind, ahead = (
            terrain(kart.x + cos * m, kart.y + sin * m) for m in (-SLOPE_BEHIND_M, SLOPE_AHEAD_M)
        )
        return _SLOPE_SHOWN * float(ahead - behind) / (SLOPE_AHEAD_M + SLOPE_BEHIND_M)

    def sideways_push(self, eye: Point3, near: Place) -> Vec3:
        beyond_m, out_x, out_y = self._arena.wall.beyond(eye.x, eye.y)
        return Vec3(out_x, out_y, 0.0) * -max(beyond_m - BEYOND_THE_WALL_M, 0.0)

    def allowed_height(self, eye: Point3, near: Place) -> float:
        return max(eye.z, float(self._arena.terrain(eye.x, eye.y)) + _LOWEST_M)
