"""Boulders: a hopper over a mark on the road, and each one falling, rolling and bursting."""

import math

from panda3d.core import NodePath, Vec3

from racer.sim.set_pieces.boulders import RADIUS_M, SPEED, WorkingBoulders
from racer.view import style
from racer.view.colours import rgb
from racer.view.effects.particles import ParticleKind
from racer.view.effects.spray import STILL
from racer.view.effects.sprites import Sprite
from racer.view.effects.trails import DUST_PUFF
from racer.view.rendering.shapes import soft_shadow
from racer.view.set_pieces.decks import TARGET, Deck
from racer.view.set_pieces.parts import DangerGlow, part
from racer.view.set_pieces.piece_view import PieceView, squared_to
from racer.view.set_pieces.press import DUST

_INSIDES = {"rock": rgb("#a98c9c"), "orange": rgb("#ffa51f"), "snowball": rgb("#e4f1ff")}
_MARK_M = RADIUS_M + 0.9
_CHUNK = ParticleKind(Sprite.DROP, 0.8, (0.9, 0.3), gravity=20.0, drag=0.8)
_SMASH = ParticleKind(Sprite.SPLAT, 0.35, (2.8, 4.6), drag=4.0, spin=0.8)


class BouldersView(PieceView[WorkingBoulders]):
    def _build(self) -> None:
        design, road = self.piece.design, self.piece.road
        self._lands_at = self.piece.end - RADIUS_M
        site = self._site_at(self._lands_at)
        self._stand_astride("hopper", self._lands_at)
        part("hopper", "funnel", site).set_x(design.offset)
        middle, size = (self._lands_at, design.offset), (_MARK_M, _MARK_M, 1.0)
        self._mark = Deck(self.root, self._showing.renderer, TARGET, road, middle, size)
        self._glow = DangerGlow(site, design.offset, size[:2], sides=16)
        self._boulders: list[tuple[NodePath, NodePath]] = []

    def update(self, now: float) -> None:
        piece, design, dust = self.piece, self.piece.design, style.CREAM
        bodies = piece.bodies(now, self._state)
        self._keep(len(bodies))
        for (spot, ball), body, age in zip(self._boulders, bodies, piece.ages(now), strict=True):
            spot.set_mat(squared_to(piece.road, body.along, body.offset))
            ball.set_z(body.height + RADIUS_M)
            ball.set_p(math.degrees(SPEED * max(age, 0.0) / RADIUS_M) % 360.0)
            if age > 0.0:
                at = self._point(body.along + 0.6, body.offset, 0.3)
                self._spray.stream(DUST_PUFF, dust, 16, at, STILL, 0.0, Vec3.up(), 4.0)
            if self._is_new(age):
                self._spray.burst(
                    DUST, dust, 14, now - age, self._point(body.along, body.offset, 0.5), scatter=11.0
                )
        self._mark.show(warning := piece.warning(now, self._state))
        self._glow.show(warning)
        if self._is_new(age := (now - design.delay - design.length / SPEED) % design.period):
            at, colour = self._point(piece.start - RADIUS_M, design.offset, RADIUS_M), _INSIDES[design.look]
            self._spray.burst(_SMASH, colour, 3, now - age, at, scatter=5.0)
            self._spray.burst(_CHUNK, colour, 26, now - age, at, STILL, Vec3.up() * 6.0, 8.0)

    def _keep(self, count: int) -> None:
        while len(self._boulders) > count:
            self._boulders.pop()[0].remove_node()
        while len(self._boulders) < count:
            spot = self.root.attach_new_node("boulder")
            soft_shadow(1.3 * RADIUS_M, 1.3 * RADIUS_M, 0.9).reparent_to(spot)
            ball = part(self.piece.design.look, "ball", spot)
            ball.name = "body"
            self._boulders.append((spot, ball))
