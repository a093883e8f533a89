"""The flight over a creek. It looks down steeply, since the wood ends a little way from the water."""

from panda3d.core import Point3, Vec3

from racer.sim.modes.creek.state import creek_of
from racer.sim.state import RaceState
from racer.view.cameras.flight import Glide
from racer.view.cameras.watching.shot import CameraShot

_SIGHTS = 0.68, 0.3  # shares of its length: back from near its end, toward the karts
_DEGREES = 36.0


def over_a_creek(state: RaceState) -> list[Glide]:
    creek = creek_of(state)

    def sight(along: float, behind_m: float, height: float) -> CameraShot:
        eye, aim = (Point3(*creek.lap.point(it, 0.0)) for it in (along - behind_m, along))
        return CameraShot(eye + Vec3.up() * height, aim, _DEGREES)

    places = [creek.start + share * creek.length for share in _SIGHTS]
    return [Glide(sight(along - 10.0, 40.0, 34.0), sight(along + 10.0, 32.0, 26.0)) for along in places]
