"""The wiper: an alarm clock whose great hand drags a squeegee round its dial."""

import math

import numpy as np
from panda3d.core import Vec3

from racer.sim.arena_pieces import wiper
from racer.sim.arena_pieces.wiper import WorkingWiper
from racer.sim.grounds.arena import floor_paint_of
from racer.track.arena.shapes import GROUND_LEVEL
from racer.view.arena.pieces.fixture import MARK_LIFT_M, FixtureView
from racer.view.colours import PAINT, rgb
from racer.view.effects.particles import ParticleKind
from racer.view.effects.spray import STILL
from racer.view.effects.sprites import Sprite
from racer.view.rendering.shapes import strip_mark
from racer.view.set_pieces.parts import AMBER, STOP, part, span

_CLOCK_M, _TOP_M = 6.2, 10.0  # of the model: the middle of its faces, and its bells
_TIP_M = 3.0
_BULB_EVERY_M = 2.0
_WARNED_M, _WET_M = 3.5, 3.5  # of floor ahead of the blade and behind it, at its tip
_SUDS = rgb("#f2fbff")
_FOAM = ParticleKind(Sprite.PUFF, 0.6, (0.2, 0.4), alpha=0.85, drag=3.0, spin=2.0)
_SCRAPED = ParticleKind(Sprite.DROP, 0.45, (0.22, 0.12), gravity=20.0, stretch=1.0)
_STREAMS = 3


class WiperView(FixtureView[WorkingWiper]):
    def _build(self) -> None:
        design, hub = self.piece.design, self._stand_hub(_TOP_M)
        part("wiper", "base", hub)
        self._clock = part("wiper", "clock", hub)
        self._clock.set_z(_CLOCK_M)
        self._needle = part("wiper", "needle", self._clock)
        self._hand = self._site.attach_new_node("hand")
        part("wiper", "cog", self._hand)
        span("wiper", "blade", self._hand, design.hub_m - 0.2, design.length - _TIP_M)
        part("wiper", "tip", self._hand).set_x(design.length)
        self._bulbs = [self._hand.attach_new_node("bulbs") for _ in range(2)]
        for number, out in enumerate(np.arange(design.hub_m + 1.0, design.length - _TIP_M, _BULB_EVERY_M)):
            part("wiper", "lit_bulb", self._bulbs[number % 2]).set_x(float(out))
        for bulbs in self._bulbs:
            bulbs.flatten_strong()
        self._mark_the_sweep()

    def _mark_the_sweep(self) -> None:
        """Red on the floor that it is coming to, and a wet sheen where it has been."""
        design = self.piece.design
        for side, width_m, colour, alpha in ((-1.0, _WARNED_M, STOP, 0.75), (1.0, _WET_M, _SUDS, 0.55)):
            edges = [
                [(out, side * (wiper.HALF_WIDTH_M + aside), MARK_LIFT_M) for aside in (0.0, width_m * share)]
                for out, share in ((design.hub_m, 0.3), (design.length, 1.0))
            ]
            strip_mark(np.array(edges), [(*colour, alpha), (*colour, 0.0)]).reparent_to(self._hand)

    def update(self, now: float) -> None:
        piece, bearing = self.piece, self.piece.bearing(now)
        self._hand.set_h(math.degrees(bearing))
        self._needle.set_r(math.degrees(piece.bearing(0.0) - bearing))
        self._clock.set_h(math.degrees(bearing))
        self._clock.set_r(2.5 * math.sin(math.pi * now))
        for beat, bulbs in enumerate(self._bulbs):
            bulbs.set_color_scale(*(AMBER if self._blink(now, beat) else STOP), 1.0)
        if self._seconds_over(now) < 0.0 < now:
            self._scrape(Vec3(math.cos(bearing), math.sin(bearing), 0.0))

    def _scrape(self, along: Vec3) -> None:
        """Whatever paint it meets is thrown up before it."""
        design, spray, ahead = self.piece.design, self._spray, along.cross(Vec3.up())
        for _ in range(_STREAMS):
            out = design.hub_m + (design.length - design.hub_m) * math.sqrt(spray.random())
            at = self._site.get_pos() + along * out + ahead * (wiper.HALF_WIDTH_M + 0.4) + Vec3.up() * 0.1
            velocity = ahead * (out * math.tau / design.period)
            spray.stream(_FOAM, _SUDS, 7, at, velocity, 1.0, STILL, 1.0)
            if (colour := floor_paint_of(self._state).colour_on(GROUND_LEVEL, at.x, at.y)) is not None:
                spray.stream(_SCRAPED, PAINT[colour], 24, at, velocity, 1.0, ahead + Vec3.up() * 4.5, 1.5)
