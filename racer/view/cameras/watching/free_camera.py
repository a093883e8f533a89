"""A camera that the viewer moves. It swings round a point, and that point rides along with the kart."""

import math

from panda3d.core import Camera, NodePath, Point3, Vec3

from racer.geometry import clamp
from racer.view.cameras.watching.shot import CameraShot
from racer.view.motion import KartMotion

_PITCHES = math.radians(-35.0), math.radians(88.0)  # looking down
_DISTANCES_M = 2.2, 60.0
_DEGREES = 8.0, 80.0
_LEASH_M = 40.0
_LOWEST_M = 0.6


class FreeCamera:
    def __init__(self, camera: "NodePath[Camera]", kart: Point3) -> None:
        """It begins with the picture that there is now."""
        scene = camera.get_top()
        eye, ahead = camera.get_pos(scene), camera.get_quat(scene).get_forward()
        self._yaw, self._pitch = math.atan2(ahead.y, ahead.x), math.atan2(-ahead.z, ahead.xy.length())
        self._distance_m = clamp((kart - eye).dot(ahead), *_DISTANCES_M)
        self._from_the_kart = eye + ahead * self._distance_m - kart
        self.degrees = camera.node().get_lens().get_vfov()

    def swing(self, right: float, up: float) -> None:
        """In radians, round the point that it looks at."""
        self._yaw += right
        self._pitch = clamp(self._pitch + up, *_PITCHES)

    def move(self, right: float, ahead: float, up: float) -> None:
        """In metres, on the level."""
        cos, sin = math.cos(self._yaw), math.sin(self._yaw)
        moved = self._from_the_kart + Vec3(cos * ahead + sin * right, sin * ahead - cos * right, up)
        moved.z = max(moved.z, 0.0)
        self._from_the_kart = moved * min(1.0, _LEASH_M / max(moved.length(), 1e-6))

    def close_in(self, times: float) -> None:
        self._distance_m = clamp(self._distance_m / times, *_DISTANCES_M)

    def zoom(self, times: float) -> None:
        self.degrees = clamp(self.degrees / times, *_DEGREES)

    def shot(self, followed: KartMotion, elapsed: float) -> CameraShot:
        level = math.cos(self._pitch)
        ahead = Vec3(math.cos(self._yaw) * level, math.sin(self._yaw) * level, -math.sin(self._pitch))
        aim = followed.position + self._from_the_kart
        eye = aim - ahead * self._distance_m
        sunk = Point3(eye.x, eye.y, -math.inf)
        lowest = followed.surroundings.allowed_height(sunk, followed.kart.place)
        eye.z = max(eye.z, min(lowest, followed.position.z + _LOWEST_M + 0.25 * (eye - aim).xy.length()))
        return CameraShot(eye, aim, self.degrees)
