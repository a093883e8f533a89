"""A track as its karts and cameras meet it. A camera keeps over the road and under any roof."""

import math
from dataclasses import replace

import numpy as np
from panda3d.core import Point3, Vec3

from racer import geometry
from racer.geometry import Floats, clamp
from racer.sim.kart import KartState
from racer.track.building.shaping import HEADROOM_M
from racer.track.route import Route
from racer.track.track import Place, Track
from racer.track.venue_cache import venue_cache
from racer.view.protocols import SLOPE_AHEAD_M, SLOPE_BEHIND_M

_LOWEST_M = 0.9
_OPEN_SKY_M = 40.0
_TUNNEL_ROOF_M = 3.2
_DECK_CLEARANCE_M = 1.15  # the thickness of a bridge, and room for the lens
_DECK_REACH_M = 18.0  # from one centre line to the other
_DUCKING_M = 0.7  # for each section, so the camera is already low when it reaches a roof
_BEYOND_BARRIER_M, _INSIDE_TUNNEL_M = 0.8, -0.7


def road_normal(track: Track, place: Place) -> Vec3:
    route = track.routes[place.route]
    here, ahead = route.sections[place.index], route.sections[place.index + 1]
    grade = (ahead.z - here.z + (ahead.bank - here.bank) * place.offset) / route.spacing
    x, y = here.forward_x, here.forward_y
    return Vec3(-grade * x - here.bank * y, here.bank * x - grade * y, 1.0).normalized()


class RoadSurroundings:
    def __init__(self, track: Track) -> None:
        self._track = track

    def footing(self, kart: KartState, x: float, y: float) -> tuple[float, Vec3] | None:
        place = kart.place
        section = self._track.section(place)
        if not (section.solid and section.edge_left <= place.offset <= section.edge_right):
            return None
        normal = road_normal(self._track, place)
        rise = -(normal.x * (x - kart.x) + normal.y * (y - kart.y)) / normal.z
        return self._track.point(place)[2] + rise, normal

    def is_in_a_tunnel(self, kart: KartState) -> bool:
        return bool(self._track.routes[kart.place.route].tunnel[kart.place.index])

    def slope(self, kart: KartState, heading: float) -> float:
        place, route = kart.place, self._track.routes[kart.place.route]
        facing = math.cos(heading - route.sections[place.index].heading)

        def height(along: float) -> float:
            index = route.span_at(along)[0]
            return route.sections[index].z - route.lift.item(index)

        rise = height(place.along + SLOPE_AHEAD_M * facing) - height(place.along - SLOPE_BEHIND_M * facing)
        return rise / (SLOPE_AHEAD_M + SLOPE_BEHIND_M)

    def sideways_push(self, eye: Point3, near: Place) -> Vec3:
        place = self._locate(eye, near)
        section = self._track.section(place)
        margin = (
            _INSIDE_TUNNEL_M if self._track.routes[place.route].tunnel[place.index] else _BEYOND_BARRIER_M
        )
        push = clamp(place.offset, section.edge_left - margin, section.edge_right + margin) - place.offset
        return Vec3(section.forward_y * push, -section.forward_x * push, 0.0)

    def allowed_height(self, eye: Point3, near: Place) -> float:
        place = self._locate(eye, near)
        road = self._track.point(place)[2]
        headroom = _headrooms(self._track)[place.route]
        index, share = self._track.routes[place.route].span_at(place.along)
        roof = geometry.lerp(headroom.item(index), headroom.item((index + 1) % len(headroom)), share)
        return clamp(eye.z, road + _LOWEST_M, road + roof)

    def _locate(self, eye: Point3, near: Place) -> Place:
        place = replace(near)
        self._track.follow(place, eye.x, eye.y)
        return place


@venue_cache()
def _headrooms(track: Track) -> list[Floats]:
    """Shared by every view, and kept for a restart."""
    centres = np.vstack([route.centre for route in track.routes])
    firsts = np.cumsum([0, *(len(route.centre) for route in track.routes)]).tolist()
    return [_headroom(route, centres, first) for route, first in zip(track.routes, firsts, strict=False)]


def _headroom(route: Route, centres: Floats, first: int) -> Floats:
    """How high a camera may be over each section. The route's own centres begin at `first`."""
    room = np.where(route.tunnel, _TUNNEL_ROOF_M, _OPEN_SKY_M)
    for own, other in geometry.close_pairs(route.centre, centres, _DECK_REACH_M):
        above = centres[other, 2] - route.centre[own, 2]
        # A hill's own road, further up it, is not a roof.
        apart = np.linalg.norm(centres[other, :2] - route.centre[own, :2], axis=1)
        roofed = above > np.maximum(HEADROOM_M - 0.2, apart * 0.3)
        roofed &= np.abs(other - first - own) * route.spacing > 1.5 * _DECK_REACH_M
        np.minimum.at(room, own[roofed], above[roofed] - _DECK_CLEARANCE_M)
    return geometry.taper(room, _DUCKING_M, route.closed)
