"""A camera that the viewer moves. It swings round a point, and that point rides along with the kart."""

import math

from panda3d.core import Camera, NodePath, Point3, Vec3

from racer.geometry import clamp
from racer.sim.kart import KartState
from racer.sim.tuning import RIDE_HEIGHT
from racer.view.cameras.watching.shot import USUAL_DEGREES, CameraShot
from racer.view.motion import KartMotion

_PITCHES = math.radians(-35.0), math.radians(88.0)  # looking down
_DISTANCES_M = 2.2, 60.0
_DEGREES = 8.0, 80.0
_MOST_ROLL_DEGREES = 90.0
_LEASH_M = 40.0
_LOWEST_M = 0.6


class FreeCamera:
    def __init__(self, camera: "NodePath[Camera]", followed: KartState) -> None:
        """It begins with the picture that there is now."""
        scene, kart = camera.get_top(), Point3(followed.x, followed.y, followed.z - RIDE_HEIGHT)
        eye, ahead = camera.get_pos(scene), camera.get_quat(scene).get_forward()
        self._yaw, self._pitch = math.atan2(ahead.y, ahead.x), math.atan2(-ahead.z, ahead.xy.length())
        self._distance_m = clamp((kart - eye).dot(ahead), *_DISTANCES_M)
        self._from_the_kart = eye + ahead * self._distance_m - kart
        self._degrees, self._roll = camera.node().get_lens().get_vfov(), 0.0

    def swing(self, right: float, up: float) -> None:
        """In radians, round the point that it looks at."""
        self._yaw += right
        self._pitch = clamp(self._pitch + up, *_PITCHES)

    def move(self, right: float, up: float) -> None:
        """Across the picture, in heights of it."""
        metres = 2 * self._distance_m * math.tan(math.radians(self._degrees) / 2)
        sideways = Vec3(math.sin(self._yaw), -math.cos(self._yaw), 0.0)
        leash_m = max(_LEASH_M, self._from_the_kart.length())
        moved = self._from_the_kart + (sideways * right + sideways.cross(self._ahead()) * up) * metres
        moved.z = max(moved.z, min(self._from_the_kart.z, 0.0))
        self._from_the_kart = moved * min(1.0, leash_m / max(moved.length(), 1e-6))

    def close_in(self, times: float) -> None:
        self._distance_m = clamp(self._distance_m / times, *_DISTANCES_M)

    def zoom(self, times: float) -> None:
        self._degrees = clamp(self._degrees / times, *_DEGREES)

    def roll(self, degrees: float) -> None:
        self._roll = clamp(self._roll + degrees, -_MOST_ROLL_DEGREES, _MOST_ROLL_DEGREES)

    def level(self) -> None:
        """With the usual lens, too."""
        self._degrees, self._roll = USUAL_DEGREES, 0.0

    def shot(self, followed: KartMotion, elapsed: float) -> CameraShot:
        aim = followed.position + self._from_the_kart
        eye = aim - self._ahead() * self._distance_m
        sunk = Point3(eye.x, eye.y, -math.inf)
        lowest = followed.surroundings.allowed_height(sunk, followed.kart.place)
        eye.z = max(eye.z, min(lowest, followed.position.z + _LOWEST_M + 0.25 * (eye - aim).xy.length()))
        return CameraShot(eye, aim, self._degrees, self._roll)

    def _ahead(self) -> Vec3:
        level = math.cos(self._pitch)
        return Vec3(math.cos(self._yaw) * level, math.sin(self._yaw) * level, -math.sin(self._pitch))
