"""The floors that move karts: the belt, the turntable and the spring."""

import math
from collections.abc import Sequence

from panda3d.core import NodePath, Vec3

from racer.sim.events import Event, Sprung
from racer.sim.set_pieces.floors import WorkingBelt, WorkingSpring, WorkingTurntable
from racer.view import style
from racer.view.colours import rgb
from racer.view.effects.particles import ParticleKind
from racer.view.effects.spray import STILL
from racer.view.effects.sprites import Sprite
from racer.view.motion import LONG_AGO, wobble
from racer.view.rendering.shapes import soft_shadow
from racer.view.set_pieces.decks import BELT, DISC, Deck
from racer.view.set_pieces.parts import part
from racer.view.set_pieces.piece_view import PieceView

_CHEVRON_EVERY_M = 5.0  # as the belt's shader draws them
_CHEVRON_M = 2.4  # from its tip to its tails
_SPRING_M = 4.0  # across the model
_SPRING_REACH_M = 1.5  # how far beyond it a kart may be on the tick that it is thrown
_SQUASH_S = 0.06
_ARROWS, _ARROWS_RISE_M, _ARROWS_S = 3, 3.0, 1.5
_HELPFUL = rgb("#7dffe8")
SPRING_STAR = ParticleKind(Sprite.STAR, 0.6, (0.6, 0.25), gravity=8.0, drag=2.0, spin=8.0)


class BeltView(PieceView[WorkingBelt]):
    def _build(self) -> None:
        design = self.piece.design
        middle = design.at + design.length / 2, design.offset
        size = (
            design.width / 2,
            design.length / 2,
            math.copysign(_CHEVRON_M / (design.width / 2), design.speed),
        )
        self._deck = Deck(
            self.root, self._showing.renderer, BELT, self.piece.road, middle, size, see_through=False
        )

    def update(self, now: float) -> None:
        self._deck.show(now * self.piece.design.speed % _CHEVRON_EVERY_M)


class TurntableView(PieceView[WorkingTurntable]):
    def _build(self) -> None:
        piece, design = self.piece, self.piece.design
        middle, size = (design.at, design.offset), (design.radius, design.radius, piece.spin)
        self._deck = Deck(self.root, self._showing.renderer, DISC, piece.road, middle, size, rigid=True)

    def update(self, now: float) -> None:
        self._deck.show(now * self.piece.spin % math.tau)


class RisingArrows:
    """They say that whatever is under them throws a kart up."""

    def __init__(self, parent: NodePath, offsets: Sequence[float], size: float = 1.0) -> None:
        self._size = size
        self._rows = [parent.attach_new_node("arrows") for _ in range(_ARROWS)]
        for row in self._rows:
            row.set_scale(size)
            for offset in offsets:
                part("spring", "lit_arrow", row).set_x(offset)

    def update(self, now: float) -> None:
        for number, row in enumerate(self._rows):
            risen = (now / _ARROWS_S + number / _ARROWS) % 1.0
            row.set_z(self._size * (1.2 + _ARROWS_RISE_M * risen))
            row.set_color_scale(*_HELPFUL, round(min(1.0, 5.0 * risen, 2.5 * (1.0 - risen)), 1))


class SpringView(PieceView[WorkingSpring]):
    """Cushions on coils. They lie low, so arrows rise from them to be seen from afar."""

    def _build(self) -> None:
        design = self.piece.design
        self._sprung_at = LONG_AGO
        soft_shadow(0.62 * design.width, 2.5, 0.8).copy_to(self._site).set_x(design.offset)
        self._coils, self._cushions = (self._site.attach_new_node(name) for name in ("coils", "cushions"))
        count = max(1, round(design.width / _SPRING_M))
        each = design.width / count
        offsets = [design.offset - design.width / 2 + (number + 0.5) * each for number in range(count)]
        self._arrows = RisingArrows(self._site, offsets)
        for offset in offsets:
            for name, parent in (("coil", self._coils), ("cushion", self._cushions)):
                node = part("spring", name, parent)
                node.set_x(offset)
                node.set_sx(each / _SPRING_M)

    def note(self, event: Event, when: float) -> None:
        if isinstance(event, Sprung):
            design, kart = self.piece.design, self._state.karts[event.kart]
            middle = self.piece.road.point(design.at, design.offset)
            reach = math.hypot(design.width / 2, self.piece.end - design.at) + _SPRING_REACH_M
            if math.dist(middle, (kart.x, kart.y, kart.z)) < reach:
                self._sprung_at = when

    def update(self, now: float) -> None:
        design, age = self.piece.design, now - self._sprung_at
        squashed = 0.0 <= age < _SQUASH_S
        height = (
            0.02
            if squashed
            else 0.22 + 0.1 * math.sin(now * 5.0) + 1.9 * abs(wobble(age - _SQUASH_S, 1.7, 3.5))
        )
        self._coils.set_sz(height)
        self._cushions.set_z(height)
        self._cushions.set_sz(0.4 if squashed else 1.0)
        self._arrows.update(now)
        if self._is_new(age):
            at = self._point(design.at, design.offset, 0.8)
            self._spray.burst(SPRING_STAR, style.GOLD, 12, self._sprung_at, at, STILL, Vec3.up() * 8.0, 8.0)
