"""A camera and the kart that it chases, and what that means for anything else in its view."""

import math

from panda3d.core import Point3

from racer.geometry import lerp
from racer.view.motion import KartMotion, smoothstep

_FADED_ALPHA = 0.3
_SURE_OF_ITS_AIM_M = 2.0  # a camera any closer to its kart may be looking past it
_LONGEST_SHADOW_M = 6.0


class Sightline:
    """Made afresh in each frame."""

    def __init__(self, eye: Point3, followed: KartMotion | None) -> None:
        self.eye, self._followed = eye, followed
        x, y, _ = (followed.position if followed else eye) - eye
        self._reach = reach = max(math.hypot(x, y), 0.1)
        self._x, self._y = x / reach, y / reach

    def is_behind(self, place: Point3, by_m: float) -> bool:
        way = place - self.eye
        return self._reach > _SURE_OF_ITS_AIM_M and way.x * self._x + way.y * self._y < -by_m

    def distance_to(self, place: Point3) -> float:
        """Infinite if that is too far behind the camera for a kart there, or its shadow, to show."""
        return math.inf if self.is_behind(place, _LONGEST_SHADOW_M) else (place - self.eye).length()

    def opacity_of(self, motion: KartMotion) -> float:
        """A rival fades between a camera and its kart, and vanishes right at the lens."""
        if self._followed is motion:
            return 1.0
        way = motion.position - self.eye
        if self._followed is None:
            return smoothstep(way.length() - 1.0)
        x, y = way.x, way.y
        short_of_it, beside = self._reach - x * self._x - y * self._y, abs(x * self._y - y * self._x)
        blocking = smoothstep(short_of_it - 1.2) * smoothstep((2.0 - beside) / 0.7)
        return lerp(1.0, _FADED_ALPHA, blocking) * smoothstep((math.hypot(x, y) - 1.6) / 1.4)
