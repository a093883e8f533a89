"""The floors that move karts: the trampoline and the roundabout."""

import math

from panda3d.core import Point3, Vec3

from racer.sim.arena_pieces.rides import WorkingRoundabout, WorkingTrampoline
from racer.sim.events import Event, Sprung
from racer.view import style
from racer.view.arena.pieces.fixture import FixtureView
from racer.view.effects.spray import STILL
from racer.view.motion import LONG_AGO, stand, wobble
from racer.view.set_pieces.floors import SPRING_STAR, RisingArrows
from racer.view.set_pieces.parts import AMBER, part

_MAT_M, _MAT_REST_M, _MAT_THROW_M = 0.1, 0.22, 1.7  # its edge, and its middle above that
_THROWN_FROM_M = 1.5  # how far beyond it a kart may be on the tick that it is thrown

_DISC_LIFT_M = 0.03
_TALLEST_POST_M = 7.0
_CANOPY_M, _CANOPY_BULBS = 4.6, 16  # of the model
_RIM_BULB_EVERY_M = 2.4


class TrampolineView(FixtureView[WorkingTrampoline]):
    """It lies on the floor, so its mat flexes upward, and arrows rise from it to be seen from afar."""

    def _build(self) -> None:
        piece, radius = self.piece, self.piece.design.radius
        _, east, north = piece.arena.footing(piece.x, piece.y, piece.z + 1.0)
        bed = self._site.attach_new_node("bed")
        stand(bed, Point3(), 0.0, Vec3(-east, -north, 1.0).normalized())
        bed.set_scale(radius, radius, 1.0)
        self._showing.renderer.cast_no_shadow(bed)
        part("trampoline", "frame", bed)
        self._mat = part("trampoline", "mat", bed)
        self._mat.set_z(_MAT_M)
        facing = self._site.attach_new_node("facing")
        facing.set_billboard_axis()
        self._arrows = RisingArrows(facing, [0.0], size=radius / 4.5)
        self._sprung_at = LONG_AGO

    def note(self, event: Event, when: float) -> None:
        if isinstance(event, Sprung):
            piece, kart = self.piece, self._state.karts[event.kart]
            if math.hypot(kart.x - piece.x, kart.y - piece.y) < piece.design.radius + _THROWN_FROM_M:
                self._sprung_at = when

    def update(self, now: float) -> None:
        age = now - self._sprung_at
        flex = _MAT_REST_M + 0.06 * math.sin(now * 4.0) + _MAT_THROW_M * wobble(age, 2.6, 3.2)
        self._mat.set_sz(max(flex, 0.02))
        self._arrows.update(now)
        if self._is_new(age):
            at = self._site.get_pos() + Vec3.up()
            self._spray.burst(SPRING_STAR, style.GOLD, 14, self._sprung_at, at, STILL, Vec3.up() * 9.0, 9.0)


class RoundaboutView(FixtureView[WorkingRoundabout]):
    def _build(self) -> None:
        radius, height = self.piece.design.radius, min(self._headroom_m, _TALLEST_POST_M)
        self._ride = self._site.attach_new_node("ride")
        disc = part("roundabout", "disc", self._ride)
        disc.set_pos_hpr_scale(
            (0.0, 0.0, _DISC_LIFT_M), (0.0, 0.0, 0.0), (math.copysign(radius, self.piece.spin), radius, 1.0)
        )
        disc.set_two_sided(True)  # it is mirrored to go clockwise
        disc.set_depth_offset(1)
        self._showing.renderer.cast_no_shadow(disc)
        part("roundabout", "plinth", self._ride)
        part("roundabout", "post", self._ride).set_sz(height)
        part("roundabout", "canopy", self._ride).set_z(height)
        self._bulbs = [self._ride.attach_new_node("bulbs") for _ in range(2)]
        on_the_rim = 2 * round(math.pi * radius / _RIM_BULB_EVERY_M)
        for count, out, up in (
            (on_the_rim, radius * 0.97, 0.05),
            (_CANOPY_BULBS, _CANOPY_M - 0.5, height - 0.4),
        ):
            for number in range(count):
                bearing, bulb = (
                    number * math.tau / count,
                    part("roundabout", "lit_bulb", self._bulbs[number % 2]),
                )
                bulb.set_pos(out * math.cos(bearing), out * math.sin(bearing), up)
        for bulbs in self._bulbs:
            bulbs.flatten_strong()

    def update(self, now: float) -> None:
        self._ride.set_h(math.degrees(max(now, 0.0) * self.piece.spin) % 360.0)
        for beat, bulbs in enumerate(self._bulbs):
            bulbs.set_color_scale(*(style.WHITE if self._blink(now / 2, beat) else AMBER), 1.0)
