"""Places trackside cameras from the road alone.

Nothing stands between a road's barriers, so a camera there sees whatever it can reach by a line that stays
between them and above the road. Each stretch has one camera, and a stretch that none can cover is halved.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import Point3

from racer.geometry import lerp
from racer.sim.kart import KartState
from racer.track.route import Route
from racer.track.track import Place, Track
from racer.view.road_surroundings import RoadSurroundings

_STRETCH_SECTIONS, _FEWEST_SECTIONS = 34, 6
_STANDS_AT = 0.7  # of the way through its stretch, so that karts mostly come toward it
_INSIDE_M, _INSIDE_A_TUNNEL_M = 1.0, 2.2  # from the barrier
_IN_A_TUNNEL_M = 2.0
_KART_M, _CLEARANCE_M, _STEP_M = 0.9, 0.25, 3.0
_KEPT_FOR_M = 3.0  # beyond its stretch, so that a kart which stops at the end of one causes no flicker
_BY_A_ROAD_M = (3.4, 4.8)  # any lower, and the kart in front hides the one that is followed


class _Post(NamedTuple):
    route: int
    first: int
    end: int
    eye: Point3


class RoadStands:
    def __init__(
        self, track: Track, heights_m: Sequence[float] = _BY_A_ROAD_M, kart_scale: float = 1.0
    ) -> None:
        """Cameras stand at each of the heights in turn."""
        self._track, self._heights_m, self.kart_scale = track, heights_m, kart_scale
        self._posts: dict[tuple[int, int], list[_Post]] = {}  # by route and stretch, as they are needed
        self._surroundings = RoadSurroundings(track)
        self._last: _Post | None = None

    def post_for(self, kart: KartState) -> Point3:
        place, post = kart.place, self._last
        route = self._track.routes[place.route]
        if post and post.route == place.route:
            start_m, end_m = post.first * route.spacing, post.end * route.spacing
            if start_m - _KEPT_FOR_M < place.along < end_m + _KEPT_FOR_M:
                return post.eye
        stretches, index = math.ceil(route.spans / _STRETCH_SECTIONS), min(place.index, route.spans - 1)
        stretch = index * stretches // route.spans
        if (key := (place.route, stretch)) not in self._posts:
            first, end = (math.ceil(it * route.spans / stretches) for it in (stretch, stretch + 1))
            height_m = self._heights_m[stretch % len(self._heights_m)]
            self._posts[key] = self._cover(place.route, first, end, height_m)
        self._last = next(post for post in self._posts[key] if index < post.end)
        return self._last.eye

    def way_ahead(self, kart: KartState) -> float:
        """The road's, which does not spin when the kart does."""
        return self._track.section(kart.place).heading

    def is_clear(self, eye: Point3, kart: KartState) -> bool:
        return True

    def is_covered(self, kart: KartState) -> bool:
        return bool(self._track.routes[kart.place.route].tunnel[kart.place.index])

    def _cover(self, number: int, first: int, end: int, height_m: float) -> list[_Post]:
        route, at = self._track.routes[number], int(lerp(first, end, _STANDS_AT))
        section, in_a_tunnel = route.sections[at], bool(route.tunnel[max(first - 2, 0) : end + 2].any())
        inside_m = _INSIDE_A_TUNNEL_M if in_a_tunnel else _INSIDE_M
        sides = [section.edge_right - inside_m, section.edge_left + inside_m]
        if route.curvature[first:end].sum() < 0.0:  # the outside of a bend sees furthest round it
            sides.reverse()
        eyes = [Point3(*route.point(at * route.spacing, offset)) for offset in sides]
        for eye in eyes:
            eye.z += _IN_A_TUNNEL_M if in_a_tunnel else height_m
            eye.z = self._surroundings.allowed_height(eye, Place(number, at, at * route.spacing, 0.0))
            if all(_sees(route, eye, at, index) for index in (*range(first, end, 3), end)):
                return [_Post(number, first, end, eye)]
        if end - first <= _FEWEST_SECTIONS:
            return [_Post(number, first, end, eyes[0])]
        middle = (first + end) // 2
        halves = (first, middle), (middle, end)
        return [post for half in halves for post in self._cover(number, *half, height_m)]


def _sees(route: Route, eye: Point3, at: int, index: int) -> bool:
    """Whether a camera at one section sees karts on both halves of the road at another."""
    seen = route.sections[index]
    for share in (0.2, 0.8):
        kart = Point3(*route.point(index * route.spacing, lerp(seen.road_left, seen.road_right, share)))
        kart.z += _KART_M
        steps, near = math.ceil((kart - eye).length() / _STEP_M), at
        for step in range(1, steps):
            x, y, z = eye + (kart - eye) * (step / steps)
            near, along, offset = route.locate(x, y, near)
            under = route.sections[near]
            if not under.edge_left < offset < under.edge_right:
                return False
            if under.solid and z < route.point(along, offset)[2] + _CLEARANCE_M:
                return False
    return True
