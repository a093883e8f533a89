"""Which way is up for something that stands on the ground, be that a road or an arena's floor."""

from panda3d.core import Vec3

from racer.sim.grounds.arena import ArenaGround
from racer.sim.grounds.ground import Ground
from racer.track.track import Place
from racer.view.road_surroundings import road_normal

_JUST_ABOVE_M = 0.1


def normal_at(ground: Ground, place: Place) -> Vec3:
    if not isinstance(ground, ArenaGround):
        return road_normal(ground.track, place)
    x, y, z = ground.point(place)
    _, east, north = ground.arena.footing(x, y, z + _JUST_ABOVE_M)
    return Vec3(-east, -north, 1.0).normalized()
