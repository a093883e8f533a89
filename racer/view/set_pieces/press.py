"""The press: a head on a rod under a gantry, over a mark that fills as it is about to fall."""

import math

from panda3d.core import Point3, Vec3

from racer.sim.set_pieces.press import HALF_LENGTH_M, WorkingPress
from racer.view import style
from racer.view.effects.particles import ParticleKind
from racer.view.effects.spray import STILL
from racer.view.effects.sprites import Sprite
from racer.view.set_pieces.decks import TARGET, Deck
from racer.view.set_pieces.parts import AMBER, DangerGlow, WarningLamp, part
from racer.view.set_pieces.piece_view import PieceView

DUST = ParticleKind(Sprite.PUFF, 0.7, (0.9, 2.4), alpha=0.8, gravity=-1.5, drag=4.0, spin=1.5)

# Of the model.
_HEAD_WIDTH_M, _HEAD_HEIGHT_M, _CYLINDER_M = 5.0, 2.7, 8.4
_LAMP_M = Point3(1.45, 0.05 - HALF_LENGTH_M, 1.72)
_VALVE_M = 1.8, 12.1

_SHUDDER_M = 0.1
_STEAM = ParticleKind(Sprite.PUFF, 0.8, (0.5, 2.0), alpha=0.85, drag=2.0, spin=1.5)


class PressView(PieceView[WorkingPress]):
    def _build(self) -> None:
        design, road = self.piece.design, self.piece.road
        self._stand_astride("press", design.at)
        size = design.width / 2, HALF_LENGTH_M, 0.0
        self._mark = Deck(self.root, self._showing.renderer, TARGET, road, (design.at, design.offset), size)
        self._glow = DangerGlow(self._site, design.offset, size[:2], sides=4)
        self._heads, self._rods = (self._site.attach_new_node(name) for name in ("body", "rods"))
        self._rods.set_x(design.offset)
        self._lamps = []
        count = max(1, round(design.width / _HEAD_WIDTH_M))
        stretch = design.width / count / _HEAD_WIDTH_M
        self._middles = [(number + 0.5) * design.width / count - design.width / 2 for number in range(count)]
        for middle in self._middles:
            part("press", "head", self._heads).set_pos_hpr_scale((middle, 0, 0), (0, 0, 0), (stretch, 1, 1))
            part("press", "rod", self._rods).set_x(middle)
            part("press", "cylinder", self._site).set_x(design.offset + middle)
            for side in (-1.0, 1.0):
                at = Point3(middle + side * _LAMP_M.x * stretch, _LAMP_M.y, _LAMP_M.z)
                self._lamps.append(WarningLamp(self._heads, at, 0.42 * min(1.0, stretch * 1.5)))

    def update(self, now: float) -> None:
        body, warning = self._body(now), self.piece.warning(now, self._state)
        self._heads.set_pos(body.offset + _SHUDDER_M * warning * math.sin(now * 55.0), 0.0, body.height)
        self._rods.set_z(body.height + _HEAD_HEIGHT_M)
        self._rods.set_sz(_CYLINDER_M - body.height - _HEAD_HEIGHT_M)
        self._mark.show(1.0 if body.height == 0.0 else warning)
        self._glow.show(warning)
        for number, lamp in enumerate(self._lamps):
            lamp.shine(AMBER, warning > 0.0 and self._blink(now, number % 2))
        if warning:
            for middle in self._middles:
                valve = self._point(body.along, body.offset + middle + _VALVE_M[0], _VALVE_M[1])
                self._spray.stream(_STEAM, style.WHITE, 14, valve, STILL, 0.0, Vec3.up() * 6.0, 1.5)
        if self._is_new(age := self.piece.into_cycle(now)):
            self._raise_dust(now - age)

    def _raise_dust(self, when: float) -> None:
        design = self.piece.design
        middle = self._point(design.at, design.offset)
        for step in range(count := 12 + 2 * round(design.width)):
            turn = math.tau * step / count
            along, offset = HALF_LENGTH_M * math.cos(turn), design.width / 2 * math.sin(turn)
            at = self._point(design.at + 1.2 * along, design.offset + 1.1 * offset, 0.4)
            thrown = (at - middle).normalized() * 8.0
            self._spray.burst(DUST, style.CREAM, 1, when, at, STILL, thrown, 2.0)
