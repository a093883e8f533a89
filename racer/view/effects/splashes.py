"""A splash of paint, thrown exactly as far as the rules lay it."""

import math

from panda3d.core import LVecBase3f, Vec3

from racer.view.colours import Colour
from racer.view.effects.paintwork import pale
from racer.view.effects.particles import ParticleKind
from racer.view.effects.spray import STILL, Spray
from racer.view.effects.sprites import Sprite

_UP = Vec3.up()
_BIG_FROM_M = 3.5
_DROPS_A_METRE = 4.5  # of its radius
_STARTS_AT = 0.45  # of its radius
_SMALL_DROP = ParticleKind(Sprite.DROP, 0.4, (0.2, 0.26), gravity=56.0, drag=0.01, stretch=0.6)
_BIG_DROP = ParticleKind(Sprite.DROP, 0.55, (0.2, 0.42), gravity=50.0, drag=0.01, stretch=0.7)


def throw_paint(
    spray: Spray, colour: Colour, when: float, at: LVecBase3f, radius: float, up: Vec3 = _UP
) -> None:
    """A crown, and drops that come down on the outer part of it."""
    spray.crowns.add(colour, when, at, up, radius)
    drop = _BIG_DROP if radius > _BIG_FROM_M else _SMALL_DROP
    count, rise = round(_DROPS_A_METRE * radius), drop.gravity * drop.seconds / 2
    for number in range(count):
        bearing = (number + spray.random()) * math.tau / count
        way = Vec3(math.cos(bearing), math.sin(bearing), 0.0)
        way.z = -way.dot(up) / up.z
        reach = 1.0 if number % 2 else 0.6 + 0.4 * spray.random()
        thrown = way * (radius * (reach - _STARTS_AT) / drop.seconds) + _UP * rise
        thrown.z *= 0.75 + 0.25 * spray.random()
        tint = colour if number % 3 else pale(colour)
        spray.burst(drop, tint, 1, when, at + way * (radius * _STARTS_AT), STILL, thrown)
