"""What streams off a kart while it drifts, flows, boosts, slipstreams or ploughs through loose ground."""

import math

from panda3d.core import LVecBase3f, NodePath, Point3, Vec3

from racer.sim import tuning
from racer.sim.kart import KartState
from racer.track.surfaces import SURFACES
from racer.view import style
from racer.view.colours import DRIFT_TIERS, PAINT, Colour, rgb
from racer.view.effects.paintwork import Paintwork
from racer.view.effects.particles import ParticleKind
from racer.view.effects.spray import Spray
from racer.view.effects.sprites import Sprite
from racer.view.items.glitter import shed_glitter
from racer.view.karts.gear import flame_colour
from racer.view.karts.kart_view import KartView

DUST_PUFF = ParticleKind(Sprite.PUFF, 0.45, (0.25, 0.8), alpha=0.75, gravity=-2.0, drag=3.0, spin=2.0)
TIER_SPARKS = (
    ParticleKind(Sprite.SPARK, 0.24, (0.15, 0.08), gravity=14.0, stretch=3.2),
    ParticleKind(Sprite.TWINKLE, 0.3, (0.5, 0.2), gravity=12.0, spin=5.0),
    ParticleKind(Sprite.STAR, 0.34, (0.42, 0.2), gravity=10.0, spin=9.0),
)
_ONE_FRAME_S = 0.002
_FLICKER_HERTZ = 24.0
_TIER_FLARES = tuple(
    ParticleKind(Sprite.TWINKLE, _ONE_FRAME_S, (size, size), spin=1.0) for size in (0.9, 1.1, 1.3)
)
_WHEEL_GLOW = ParticleKind(Sprite.GLOW, _ONE_FRAME_S, (0.8, 0.8), alpha=0.9)
_PAINT_FLECK = ParticleKind(Sprite.DROP, 0.34, (0.15, 0.07), gravity=20.0, stretch=0.5)
_EMBER = ParticleKind(Sprite.SPARK, 0.2, (0.24, 0.06), gravity=-5.0, stretch=1.2)
_WIND = ParticleKind(Sprite.SPARK, 0.22, (0.06, 0.07), alpha=0.6, stretch=22.0)
_WIND_COLOUR = rgb("#d6f6ff")
_DIZZY_STAR = ParticleKind(Sprite.STAR, 0.22, (0.36, 0.14), spin=4.0)
# Each with how many a tyre throws in a second, and how hard.
_THROWN = {
    "dust": (DUST_PUFF, 22, 0.6),
    "drops": (ParticleKind(Sprite.DROP, 0.42, (0.17, 0.07), gravity=20.0, stretch=1.1), 75, 1.8),
    "shavings": (ParticleKind(Sprite.PUFF, 0.3, (0.15, 0.5), alpha=0.7, gravity=6.0, spin=3.0), 26, 0.8),
}
_THROWN_COLOURS = {it: rgb(it.thrown.colour) for it in SURFACES.values() if it.thrown and it.thrown.colour}

_REAR_TYRES = (Point3(-0.66, -0.85, 0.12), Point3(0.66, -0.85, 0.12))
_ROLLER_ENDS = (Point3(-1.7, 1.9, 0.3), Point3(1.7, 1.9, 0.3))
_MIN_SPEED = 4.0
_RIVALS_DENSITY, _RIVALS_THROW_EVERY_S = 0.45, 0.04
_SLIPSTREAM_NOTICED_TICKS = tuning.ticks(0.25)


class Trails:
    def __init__(self, scene: NodePath, spray: Spray, view: KartView, dust: Colour, calm: bool) -> None:
        self._scene = scene
        self._spray = spray
        self._view = view
        self._dust = dust
        self.calm = calm  # no flashes
        self._owed_s = 0.0

    def update(self, is_followed: bool) -> None:
        """A rival throws less than a followed kart, whose sparks are there to be read, and not so often."""
        kart, elapsed = self._view.motion.kart, self._spray.elapsed
        density = 1.0 if is_followed else _RIVALS_DENSITY
        if kart.drift.tier or kart.worn or kart.spin_ticks:
            self._sparkle(kart, density)
        self._owed_s += elapsed
        if elapsed and (is_followed or self._owed_s > _RIVALS_THROW_EVERY_S):
            self._throw(kart, density * self._owed_s / elapsed)
            self._owed_s = 0.0

    def _sparkle(self, kart: KartState, density: float) -> None:
        spray, to_world = self._spray, self._view.body.get_mat(self._scene)
        velocity = Vec3(kart.vx, kart.vy, kart.vz if kart.grounded else 0.0)
        if (tier := kart.drift.tier) and kart.grounded and abs(kart.speed) > _MIN_SPEED:
            flicker = (spray.now * _FLICKER_HERTZ // 1 + kart.id) * 0.618 % 1.0
            for tyre in map(to_world.xform_point, _REAR_TYRES):
                spray.flash(_WHEEL_GLOW, DRIFT_TIERS[tier - 1], tyre, density / 2)
                if not self.calm:
                    spray.flash(_TIER_FLARES[tier - 1], DRIFT_TIERS[tier - 1], tyre, flicker * density)
        shed_glitter(kart, to_world, velocity, spray)
        if kart.spin_ticks:
            turn = spray.now * 16.0
            for side in (-0.6, 0.6):
                above = to_world.get_row3(3) + Vec3(math.cos(turn) * side, math.sin(turn) * side, 1.9)
                spray.stream(_DIZZY_STAR, style.GOLD, 22, above, velocity, 1.0)

    def _throw(self, kart: KartState, density: float) -> None:
        if not (
            kart.drift.side
            or kart.boosts
            or kart.flow
            or kart.on_rival_paint
            or kart.slipstream_ticks
            or kart.surface.thrown
        ):
            return
        to_world = self._view.body.get_mat(self._scene)
        velocity = Vec3(kart.vx, kart.vy, kart.vz if kart.grounded else 0.0)
        stream, paint = self._spray.stream, PAINT[kart.entrant.colour]

        if kart.grounded and abs(kart.speed) > _MIN_SPEED:
            for tyre in _REAR_TYRES:
                outward = 1.0 if tyre.x > 0.0 else -1.0
                thrown = to_world.xform_vec(Vec3(outward * 1.6 - kart.drift.side * 1.6, -2.5, 3.0))
                self._from_tyre(kart, to_world.xform_point(tyre), velocity, thrown, density)
                paintwork = Paintwork(self._spray, to_world, tyre, velocity, density)
                if kart.flow:
                    paintwork.flow(kart)
                if self._view.motion.surging:
                    paintwork.surge(kart)
                if kart.stealing_ticks and kart.drift.side:
                    paintwork.steal(kart)
                if kart.is_sticking:
                    paintwork.stick(kart)
        if kart.boosts:
            colour, back = flame_colour(self._view.motion), to_world.xform_vec(Vec3(0.0, -6.0, 0.8))
            for exhaust in self._view.rig.exhausts:
                stream(_EMBER, colour, 50 * density, exhaust.get_pos(self._scene), velocity, 0.92, back, 1.6)
        if kart.rolling:
            for end in _ROLLER_ENDS:
                stream(
                    _PAINT_FLECK,
                    paint,
                    90 * density,
                    to_world.xform_point(end),
                    velocity,
                    0.8,
                    Vec3(0, 0, 5),
                    3.0,
                )
        if kart.slipstream_ticks > _SLIPSTREAM_NOTICED_TICKS or tuning.Boost.SLIPSTREAM in kart.boosts:
            back = to_world.xform_vec(Vec3(0.0, -22.0, 0.0))
            for _ in range(4):
                round_it = self._spray.random() * math.pi
                ahead = to_world.xform_point(
                    Point3(1.3 * math.cos(round_it), 3.0, 0.3 + 1.5 * math.sin(round_it))
                )
                stream(_WIND, _WIND_COLOUR, 14 * density, ahead, velocity, 1.0, back)

    def _from_tyre(
        self, kart: KartState, tyre: LVecBase3f, velocity: Vec3, thrown: LVecBase3f, density: float
    ) -> None:
        stream, paint, tier = self._spray.stream, PAINT[kart.entrant.colour], kart.drift.tier
        surface = kart.surface
        if surface.thrown and (kart.drift.side or not surface.thrown.only_in_a_drift):
            kind, per_second, force = _THROWN[surface.thrown.kind]
            ground = _THROWN_COLOURS.get(surface, self._dust)
            stream(kind, ground, per_second * density, tyre, velocity, 0.75, thrown * force, 2.0 * force)
        elif (kart.drift.side or kart.boosts) and not kart.own_paint_ticks:
            stream(_PAINT_FLECK, paint, (14 if tier else 34) * density, tyre, velocity, 0.78, thrown, 1.8)
        if tier:
            sparks = (70, 48, 42)[tier - 1] * density
            stream(TIER_SPARKS[tier - 1], DRIFT_TIERS[tier - 1], sparks, tyre, velocity, 0.92, thrown, 2.8)
