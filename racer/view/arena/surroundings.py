"""An arena as its karts and cameras meet it."""

from panda3d.core import Point3, Vec3

from racer.sim.kart import KartState
from racer.track.arena.arena import Arena
from racer.track.track import Place


class ArenaSurroundings:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena

    def footing(self, kart: KartState, x: float, y: float) -> tuple[float, Vec3] | None:
        height, east, north = self._arena.footing(x, y, kart.z)
        return height, Vec3(-east, -north, 1.0).normalized()

    def is_in_a_tunnel(self, kart: KartState) -> bool:
        return False

    def slope(self, kart: KartState, heading: float) -> float:
        return 0.0

    def sideways_push(self, eye: Point3, near: Place) -> Vec3:
        return Vec3()

    def allowed_height(self, eye: Point3, near: Place) -> float:
        return eye.z
