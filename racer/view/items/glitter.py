"""The glitter that streams off a worn item. Some is thrown ahead, where the karts in front can see it."""

from panda3d.core import LMatrix4f, Point3, Vec3

from racer.sim.items import ITEMS
from racer.sim.kart import KartState
from racer.view.colours import rgb
from racer.view.effects.particles import ParticleKind
from racer.view.effects.spray import Spray
from racer.view.effects.sprites import Sprite

_GLITTER = {name: [rgb(code) for code in item.worn.glitter] for name, item in ITEMS.items() if item.worn}
_RIBBON = ParticleKind(Sprite.SPARK, 0.3, (0.2, 0.14), stretch=4.0)
_HERALD = ParticleKind(Sprite.TWINKLE, 0.95, (0.25, 0.6), drag=1.2, spin=4.0)
_LOWEST_M, _BAND_M = 0.35, 0.09
_OUT_M = 1.3


def shed_glitter(kart: KartState, to_world: LMatrix4f, velocity: Vec3, spray: Spray) -> None:
    for item in kart.worn:
        for band, colour in enumerate(_GLITTER[item]):
            for side in (-1.0, 1.0):
                source = to_world.xform_point(Point3(side * _OUT_M, -0.4, _LOWEST_M + band * _BAND_M))
                spray.stream(_RIBBON, colour, 24, source, velocity, 1.0, to_world.xform_vec(Vec3(0, -9, 0)))
                ahead = to_world.xform_vec(Vec3(side * 2.0, 26.0, 2.5))
                spray.stream(_HERALD, colour, 2.5, source, velocity, 1.0, ahead, 2.0)
