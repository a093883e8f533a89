"""The paint that a kart throws: the spray of flow, the wave of a surge, what it steals and what sticks."""

from panda3d.core import LMatrix4f, Point3, Vec3

from racer.geometry import lerp
from racer.sim import tuning
from racer.sim.kart import KartState
from racer.view import style
from racer.view.colours import PAINT, Colour, mixed
from racer.view.effects.particles import ParticleKind
from racer.view.effects.spray import Spray
from racer.view.effects.sprites import Sprite

_SPRAY = ParticleKind(Sprite.DROP, 0.42, (0.15, 0.06), gravity=17.0, stretch=1.0)
_FOAM = ParticleKind(Sprite.TWINKLE, 0.36, (0.4, 0.12), gravity=4.0, spin=3.0)
_DRIP = ParticleKind(Sprite.DROP, 0.3, (0.2, 0.1), gravity=24.0, stretch=0.9)
_WAVE = ParticleKind(Sprite.DROP, 0.34, (0.32, 0.14), gravity=16.0, stretch=2.4)
_GOO = ParticleKind(Sprite.DROP, 0.3, (0.36, 0.16), gravity=26.0, stretch=1.4)
_STOLEN = ParticleKind(Sprite.DROP, 0.32, (0.2, 0.1), gravity=56.0, stretch=2.0)

_SPRAY_A_SECOND, _SPRAY_SPEED = (18.0, 95.0), (2.6, 6.0)  # from each tyre, at the first step and the last
_PALE = 0.5  # spray is seen against paint of its own colour, so some of it is paler
_DARK = 0.45


def pale(paint: Colour) -> Colour:
    return mixed(paint, style.WHITE, _PALE)


class Paintwork:
    """What comes off one rear tyre in one frame."""

    def __init__(
        self, spray: Spray, to_world: LMatrix4f, tyre: Point3, velocity: Vec3, density: float
    ) -> None:
        self._spray, self._to_world, self._velocity, self._density = spray, to_world, velocity, density
        self._tyre, self._outward = tyre, 1.0 if tyre.x > 0.0 else -1.0

    def flow(self, kart: KartState) -> None:
        """Spray on its own colour. Off it, the flow is seen to drip away."""
        paint = PAINT[kart.entrant.colour]
        if not kart.own_paint_ticks:
            self._throw(_DRIP, paint, 22, self._tyre + Vec3(0.0, -0.2, 0.5), 0.8, Vec3(), 0.6)
            return
        share = (kart.flow_step - 1) / (tuning.FLOW_STEPS - 1)
        rate, speed = lerp(*_SPRAY_A_SECOND, share), lerp(*_SPRAY_SPEED, share)
        fan = Vec3(0.55 * self._outward, -0.15, 0.9) * speed
        self._throw(_SPRAY, paint, rate * 0.55, self._tyre, 0.9, fan, speed * 0.28)
        self._throw(_SPRAY, pale(paint), rate * 0.45, self._tyre, 0.9, fan, speed * 0.28)
        if kart.flow_step == tuning.FLOW_STEPS:
            self._throw(_FOAM, pale(paint), 10, self._tyre, 0.93, fan * 0.7, 1.2)

    def surge(self, kart: KartState) -> None:
        """A bow wave, out to the side and clear of the road ahead."""
        paint, bow = PAINT[kart.entrant.colour], Point3(0.85 * self._outward, 0.7, 0.15)
        for colour, upward in ((paint, 3.6), (pale(paint), 5.2)):
            self._throw(_WAVE, colour, 55, bow, 0.86, Vec3(5.5 * self._outward, 0.0, upward), 0.7)

    def steal(self, kart: KartState) -> None:
        """Drops leap from the road round the kart, and land on the tyre, where the sparks are."""
        paint, roll, seconds = PAINT[kart.rival_colour], self._spray.random, _STOLEN.seconds
        for colour in (paint, paint, pale(paint)):
            start = self._tyre + Vec3(self._outward * lerp(1.0, 2.0, roll()), lerp(-0.3, 2.4, roll()), 0.0)
            leap = (self._tyre - start) / seconds + Vec3(0.0, 0.0, _STOLEN.gravity * seconds / 2)
            self._throw(_STOLEN, colour, 28, start, 1.0, leap, 0.0)

    def stick(self, kart: KartState) -> None:
        """Fat gobs come up with the tread, and flop back."""
        paint = PAINT[kart.rival_colour]
        for colour in (paint, mixed(paint, style.INK, _DARK)):
            self._throw(_GOO, colour, 26, self._tyre, 0.94, Vec3(0.5 * self._outward, -0.6, 4.2), 0.6)

    def _throw(
        self,
        kind: ParticleKind,
        colour: Colour,
        rate: float,
        start: Point3,
        carry: float,
        thrown: Vec3,
        scatter: float,
    ) -> None:
        """`start` and `thrown` are as the kart has them: right, ahead and up."""
        source, way = self._to_world.xform_point(start), self._to_world.xform_vec(thrown)
        self._spray.stream(kind, colour, rate * self._density, source, self._velocity, carry, way, scatter)
