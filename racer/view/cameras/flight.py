"""The camera before a race: a few straight glides, with a cut from each to the next."""

import math
from typing import NamedTuple

from panda3d.core import Point3, Vec3

from racer.sim import tuning
from racer.sim.grounds.arena import ARENA_KIND, arena_of
from racer.sim.kart import KartState
from racer.sim.state import RaceState
from racer.track.track import Track
from racer.view.cameras.watching.shot import CameraShot
from racer.view.road_surroundings import RoadSurroundings

_OVER_THE_ROAD_M, _DESCENT_M = 17.5, 2.5  # which clears arches and bunting
_FROM_M, _TO_M, _BEYOND_M = -50.0, -22.0, 14.0  # along the road, from the sight
_DEGREES = 52.0
_APART = 0.15  # of the lap, between two sights
_CLEAR_SKY_M = 30.0
_PAST_THE_GANTRY_M = 10.0
_LOOKED_FOR_EVERY_M = 12.0


class Glide(NamedTuple):
    first: CameraShot
    last: CameraShot

    def at(self, share: float) -> CameraShot:
        eye, aim, last = self.first.eye, self.first.aim, self.last
        return last._replace(eye=eye + (last.eye - eye) * share, aim=aim + (last.aim - aim) * share)


def over_a_track(state: RaceState) -> list[Glide]:
    return [_along_the_road(state.track, along) for along in sights_of(state.track)]


def sights_of(track: Track) -> list[float]:
    """Up to two places round the lap with no roof in the way: its set pieces, if it has any."""
    marked = [it.at for it in (*track.design.set_pieces, *track.design.ramps)]
    chosen: list[float] = []
    for along in (*marked, *(track.length * sixth / 6 for sixth in (2, 4, 1, 3, 5))):
        is_new = all(abs(along - other) > _APART * track.length for other in chosen)
        is_past_the_gantry = along + _FROM_M > _PAST_THE_GANTRY_M and along + _BEYOND_M < track.length
        if is_new and is_past_the_gantry and len(chosen) < 2 and _is_under_the_sky(track, along):
            chosen.append(along)
    return sorted(chosen)


def along_the_grid(state: RaceState, player: KartState) -> Glide:
    """It closes in on the player, past any who start in front."""
    return Glide(_facing(state, player, 12.0, 2.6, 3.6), _facing(state, player, 3.8, 1.8, 1.7))


def close_up(state: RaceState, kart: KartState) -> Glide:
    return Glide(_facing(state, kart, 3.7, 2.0, 1.4), _facing(state, kart, 3.3, 0.9, 1.3))


def _facing(state: RaceState, kart: KartState, ahead_m: float, aside_m: float, up_m: float) -> CameraShot:
    """On a road it stands toward the middle, where there is room."""
    ground = Point3(kart.x, kart.y, kart.z - tuning.RIDE_HEIGHT)
    forward = Vec3(math.cos(kart.heading), math.sin(kart.heading), 0.0)
    eye = ground + forward * ahead_m + forward.cross(Vec3.up()) * math.copysign(aside_m, -kart.place.offset)
    if state.setup.ground.kind == ARENA_KIND:
        eye.z = max(ground.z, arena_of(state).footing(eye.x, eye.y, kart.z + up_m)[0]) + up_m
    else:
        eye.z = state.track.lap.point(kart.place.along + ahead_m, 0.0)[2] + up_m
    return CameraShot(eye, ground + Vec3.up() * 0.65, _DEGREES)


def _is_under_the_sky(track: Track, along: float) -> bool:
    surroundings = RoadSurroundings(track)
    for step in range(int(-_FROM_M / _LOOKED_FOR_EVERY_M) + 1):
        place = track.place_at(along + _FROM_M + step * _LOOKED_FOR_EVERY_M)
        high = Point3(*track.point(place)) + Vec3.up() * _CLEAR_SKY_M
        if surroundings.allowed_height(high, place) < high.z - _CLEAR_SKY_M + _OVER_THE_ROAD_M:
            return False
    return True


def _along_the_road(track: Track, along: float) -> Glide:
    def over(metres: float, height: float) -> Point3:
        return Point3(*track.point(track.place_at(along + metres))) + Vec3.up() * height

    return Glide(
        CameraShot(over(_FROM_M, _OVER_THE_ROAD_M), over(0.0, 1.0), _DEGREES),
        CameraShot(over(_TO_M, _OVER_THE_ROAD_M - _DESCENT_M), over(_BEYOND_M, 1.0), _DEGREES),
    )


def over_an_arena(state: RaceState) -> list[Glide]:
    floor = arena_of(state).design.floor

    def sight(degrees: float, out: float, height: float) -> CameraShot:
        bearing = math.radians(degrees)
        x, y = out * floor.length / 2 * math.cos(bearing), out * floor.width / 2 * math.sin(bearing)
        return CameraShot(Point3(x, y, height), Point3(0.0, 0.0, 0.0), _DEGREES)

    return [
        Glide(sight(-110.0, 0.95, 34.0), sight(-85.0, 0.85, 28.0)),
        Glide(sight(50.0, 0.62, 17.0), sight(25.0, 0.55, 15.0)),
    ]
