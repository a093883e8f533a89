"""How the tin rolls, the sponge scrubs and the sprinkler sprays."""

import math
from functools import cache

from panda3d.core import NodePath, Point3, Vec3

from racer.sim.items import sponge, sprinkler, tin
from racer.sim.state import Hazard, RaceState
from racer.sim.tuning import DT
from racer.view import style
from racer.view.colours import mixed
from racer.view.effects.particles import ParticleKind
from racer.view.effects.spray import STILL, Spray
from racer.view.effects.sprites import Sprite
from racer.view.items.hazard_view import GROW_SECONDS, RING_LIFT_M, HazardView, squashed
from racer.view.motion import pop_in, stand, wobble
from racer.view.rendering.shapes import lathe, lay_on_road, soft_shadow

_UP = Vec3.up()

_TIN_SCALE = 1.3
_TIN_TURNS_A_SECOND = 2.5  # a true roll would be a blur
_SLOP = ParticleKind(Sprite.DROP, 0.55, (0.5, 0.22), gravity=24.0, stretch=0.5)

_SPONGE_SCALE = 1.25
_SCRUBS_A_SECOND = 3.0
_SPONGE_ARC_M = 2.5  # on top of its throw, so that it drops into its victim's view
_FOAM = ParticleKind(Sprite.PUFF, 0.5, (0.9, 0.35), drag=4.0, spin=2.0)
_SOAP_BUBBLE = ParticleKind(Sprite.RING, 0.95, (0.25, 0.55), alpha=0.9, gravity=-1.5, drag=2.0)

_SPRINKLER_SCALE = 1.3
_NOZZLE_OUT_M, _NOZZLE_UP_M = 0.95 * _SPRINKLER_SCALE, 1.75 * _SPRINKLER_SCALE
_DROPS_A_SECOND = 36  # from each arm
_DROP_FLIGHT_S = 0.6
_JET = ParticleKind(Sprite.DROP, _DROP_FLIGHT_S + 0.04, (0.18, 0.4), gravity=34.0, drag=0.01, stretch=0.6)


class TinView(HazardView):
    def _make_mark(self) -> NodePath:
        return soft_shadow(1.4, 1.1, 0.8)

    def update(self, hazard: Hazard, position: Point3, velocity: Vec3, age: float) -> None:
        up = self._lay_mark(hazard, position, hazard.heading)
        size = _TIN_SCALE * pop_in(age / GROW_SECONDS)
        bounce = 0.22 * abs(math.sin(age * 9.0))
        stand(self._model, position + up * (tin.RADIUS_M * (size - 1.0) + bounce), hazard.heading, up)
        self._model.set_scale(size)
        self._shape.set_hpr(12.0 * math.sin(age * 9.0), -360.0 * _TIN_TURNS_A_SECOND * age % 360.0, 90.0)
        right = self._model.get_quat().get_right()
        for side, per_second in ((1.0, 70), (-1.0, 30)):  # most comes out of its open end
            outward = right * side
            thrown = outward * 3.0 + up * 6.0
            self._spray.stream(
                _SLOP, self._wake_colour, per_second, position + outward, velocity, 0.7, thrown, 3.0
            )


class SpongeView(HazardView):
    def _make_mark(self) -> NodePath:
        return soft_shadow(2.5, 1.6, 0.8)

    def update(self, hazard: Hazard, position: Point3, velocity: Vec3, age: float) -> None:
        flight_s = sponge.FLIGHT_TICKS * DT
        if age < flight_s:
            self._fly(hazard, position, velocity, age / flight_s)
        else:
            self._scrub(hazard, position, velocity, age - flight_s)

    def _fly(self, hazard: Hazard, position: Point3, velocity: Vec3, share: float) -> None:
        up = self._lay_mark(hazard, Point3(*self._ground.point(hazard.place)), hazard.heading)
        aloft = position + _UP * (_SPONGE_ARC_M * math.sin(math.pi * share))
        stand(self._model, aloft, hazard.heading, up)
        self._model.set_scale(_SPONGE_SCALE * min(0.3 + 1.4 * share, 1.0))
        self._shape.set_pos_hpr((0.0, 0.0, 0.0), (0.0, -720.0 * share, 0.0))
        self._spray.stream(_SOAP_BUBBLE, self._wake_colour, 40, aloft, velocity, 0.3, STILL, 3.0)

    def _scrub(self, hazard: Hazard, position: Point3, velocity: Vec3, seconds: float) -> None:
        up = self._lay_mark(hazard, position, hazard.heading)
        stand(self._model, position, hazard.heading, up)
        phase = math.tau * _SCRUBS_A_SECOND * seconds
        swing = math.sin(phase)
        squash = 0.55 * wobble(seconds, 2.5, 5.0) + 0.12 * math.cos(2.0 * phase)
        self._model.set_scale(squashed(_SPONGE_SCALE, squash))
        self._shape.set_pos_hpr((0.55 * swing, 0.0, 0.0), (14.0 * math.cos(phase), 0.0, 0.0))
        right, stream = self._model.get_quat().get_right(), self._spray.stream
        for side in (-1.0, 1.0):
            end = position + right * (1.9 * side + 0.55 * swing) + up * 0.3
            stream(_FOAM, self._wake_colour, 30, end, velocity, 0.6, right * (3.0 * side) + up, 2.0)
            stream(_SOAP_BUBBLE, self._wake_colour, 12, end, velocity, 0.6, up * 4.0, 4.0)


class SprinklerView(HazardView):
    def __init__(self, parent: NodePath, hazard: Hazard, state: RaceState, spray: Spray) -> None:
        super().__init__(parent, hazard, state, spray)
        self._rotor = self._shape.find("**/rotor")
        self._mark.get_child(0).set_color_scale(*self._wake_colour, 1.0)
        self._drop_colour = mixed(self._wake_colour, style.WHITE, 0.2)

    def _make_mark(self) -> NodePath:
        return _reach_of_the_spray()

    def update(self, hazard: Hazard, position: Point3, velocity: Vec3, age: float) -> None:
        flight_s = sprinkler.FLIGHT_TICKS * DT
        up = self._lay_mark(hazard, Point3(*self._ground.point(hazard.place)), -0.5 * age)
        self._mark.set_scale(pop_in(age / flight_s))
        stand(self._model, position, math.pi / 2, up)
        size, squash = _SPRINKLER_SCALE * pop_in(age / flight_s), 0.4 * wobble(age - flight_s, 3.0, 5.0)
        self._model.set_scale(squashed(size, squash))
        # The arms lead the paint on the road by the time that a drop takes to get there.
        self._rotor.set_h(math.degrees(sprinkler.jet(hazard, 0, age + _DROP_FLIGHT_S)[0]) % 360.0)
        since = max(age - min(self._spray.elapsed, _DROP_FLIGHT_S), flight_s - _DROP_FLIGHT_S / 2)
        for drop in range(math.ceil(since * _DROPS_A_SECOND), math.ceil(age * _DROPS_A_SECOND)):
            self._throw_drops(hazard, position, drop / _DROPS_A_SECOND, age)

    def _throw_drops(self, hazard: Hazard, position: Point3, thrown_at: float, age: float) -> None:
        """One from each arm, aimed at where the rules will put its paint."""
        rise = _JET.gravity * _DROP_FLIGHT_S / 2 - _NOZZLE_UP_M / _DROP_FLIGHT_S
        when = self._spray.now - (age - thrown_at)
        for arm in range(sprinkler.ARMS):
            bearing, reach = sprinkler.jet(hazard, arm, thrown_at + _DROP_FLIGHT_S)
            outward = Vec3(math.cos(bearing), math.sin(bearing), 0.0)
            nozzle = position + outward * _NOZZLE_OUT_M + _UP * _NOZZLE_UP_M
            thrown = outward * ((reach - _NOZZLE_OUT_M) / _DROP_FLIGHT_S) + _UP * rise
            self._spray.burst(_JET, self._drop_colour, 1, when, nozzle, STILL, thrown, 0.3)


@cache
def _reach_of_the_spray() -> NodePath:
    """A mist, which is the first child and is to be tinted, rising from a dashed ring."""
    ring, radius = NodePath("reach"), sprinkler.RADIUS_M
    mist = [(*style.WHITE, 0.4), (*style.WHITE, 0.0)]
    lathe([(radius, RING_LIFT_M), (radius - 0.4, 1.6)], mist, sides=32).reparent_to(ring)
    dashes = [[(*style.WHITE, alpha)] for alpha in (0.95, 0.0)] * 16
    lathe([(radius, 0.35), (radius, RING_LIFT_M), (radius - 0.3, RING_LIFT_M)], dashes, sides=32).reparent_to(
        ring
    )
    ring.set_two_sided(True)
    lay_on_road(ring)
    return ring
