"""The cameras that follow a kart by themselves."""

import math

from panda3d.core import Point3, Vec3

from racer.geometry import clamp, wrap
from racer.track.track import Track
from racer.view.cameras.watching.shot import CameraShot, Stands
from racer.view.motion import KartMotion, ease

_HALF_FRAME_M = 3.1  # at the kart, from the middle of the picture to its top
_TIGHTEST_DEGREES, _WIDEST_DEGREES = 13.0, 52.0
_AIM_UP_M = 1.0

_ABOVE_M, _BEHIND_M, _AHEAD_M, _OVERHEAD_DEGREES = 19.0, 10.0, 2.0, 42.0
_TURN_RATE = 1.1
_PATIENCE_S = 0.4  # with a kart that is out of sight, so that a bridge causes no cut

_LEADS_BY_M, _ASIDE_M, _LEADS_AT_M, _HEAD_ON_DEGREES = 6.8, 1.7, 2.8, 44.0
_LEADING_RATE = 3.5
_STAYS_AWAY_S = 1.5

_PAST_THE_LINE_M, _OVER_THE_LINE_M, _IN_FROM_THE_EDGE_M, _FURTHEST_ASIDE_M = 1.5, 4.0, 1.5, 8.0
_TOWARD_THE_LINE = 0.3


class Trackside:
    """It stands still, pans and zooms, and hands its kart on to the next."""

    def __init__(self, stands: Stands) -> None:
        self._stands = stands

    def shot(self, followed: KartMotion, elapsed: float) -> CameraShot | None:
        if (eye := self._stands.post_for(followed.kart)) is None:
            return None
        aim = followed.position + Vec3.up() * _AIM_UP_M
        degrees = 2 * math.degrees(math.atan2(_HALF_FRAME_M * self._stands.kart_scale, (aim - eye).length()))
        return CameraShot(eye, aim, clamp(degrees, _TIGHTEST_DEGREES, _WIDEST_DEGREES))


class AtTheLine:
    """It stands by the finish line, and pans with its kart, so that the line is seen end on."""

    def __init__(self, track: Track, offset: float) -> None:
        """`offset` is where the karts cross. It stands on the other side."""
        line = track.lap.section_at(0.0)
        edge = line.edge_right - _IN_FROM_THE_EDGE_M if offset < 0.0 else line.edge_left + _IN_FROM_THE_EDGE_M
        aside = clamp(edge, offset - _FURTHEST_ASIDE_M, offset + _FURTHEST_ASIDE_M)
        self._eye = Point3(*track.lap.point(_PAST_THE_LINE_M, aside)) + Vec3.up() * _OVER_THE_LINE_M
        self._crossing = Point3(*track.lap.point(0.0, offset))

    def shot(self, followed: KartMotion, elapsed: float) -> CameraShot:
        aim = followed.position + (self._crossing - followed.position) * _TOWARD_THE_LINE
        return CameraShot(self._eye, aim + Vec3.up() * _AIM_UP_M / 2, _WIDEST_DEGREES)


class _Heading:
    """It turns after another heading, and begins on it."""

    def __init__(self, rate: float) -> None:
        self._rate, self._is_new = rate, True
        self.yaw = 0.0

    @property
    def forward(self) -> Vec3:
        return Vec3(math.cos(self.yaw), math.sin(self.yaw), 0.0)

    def turn_toward(self, heading: float, elapsed: float) -> float:
        """Gives the time that has passed for it, which at first is endless."""
        elapsed, self._is_new = math.inf if self._is_new else elapsed, False
        self.yaw += ease(0.0, wrap(heading - self.yaw), self._rate, elapsed)
        return elapsed


class HeadOn:
    """It runs ahead of its kart and looks back. With a wall between them, the chase camera has a turn."""

    def __init__(self, stands: Stands) -> None:
        self._stands = stands
        self._heading, self._away_s = _Heading(_LEADING_RATE), 0.0

    def shot(self, followed: KartMotion, elapsed: float) -> CameraShot | None:
        kart = followed.kart
        elapsed = self._heading.turn_toward(self._stands.way_ahead(kart), elapsed)
        forward, around = self._heading.forward, followed.surroundings
        away = forward * _LEADS_BY_M + Vec3(forward.y, -forward.x, 0.0) * _ASIDE_M
        away.z = _LEADS_AT_M + around.slope(kart, self._heading.yaw) * _LEADS_BY_M
        eye = followed.position + away * self._stands.kart_scale
        eye += around.sideways_push(eye, kart.place)
        eye.z = around.allowed_height(eye, kart.place)
        self._away_s = self._away_s - elapsed if self._stands.is_clear(eye, kart) else _STAYS_AWAY_S
        aim = followed.position + Vec3.up() * _AIM_UP_M
        return None if self._away_s > 0.0 else CameraShot(eye, aim, _HEAD_ON_DEGREES)


class Helicopter:
    """It turns slowly after its kart, and leaves it to the chase camera under a roof."""

    def __init__(self, stands: Stands) -> None:
        self._stands = stands
        self._heading, self._covered_s = _Heading(_TURN_RATE), 0.0

    def shot(self, followed: KartMotion, elapsed: float) -> CameraShot | None:
        kart = followed.kart
        elapsed = self._heading.turn_toward(kart.travel_heading, elapsed)
        self._covered_s = self._covered_s + elapsed if self._stands.is_covered(kart) else 0.0
        if self._covered_s > _PATIENCE_S:
            return None
        forward = self._heading.forward
        eye = followed.position - forward * _BEHIND_M + Vec3.up() * _ABOVE_M
        return CameraShot(eye, followed.position + forward * _AHEAD_M, _OVERHEAD_DEGREES)
