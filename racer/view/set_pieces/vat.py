"""The vat: a great tin on a gantry, brimming with the colour that it will pour next."""

import math

from panda3d.core import Vec3

from racer.sim.set_pieces.paintworks import WorkingVat
from racer.view import style
from racer.view.colours import PAINT, Colour, linear
from racer.view.effects.particles import ParticleKind
from racer.view.effects.spray import STILL
from racer.view.effects.sprites import Sprite
from racer.view.motion import smoothstep
from racer.view.set_pieces.parts import part
from racer.view.set_pieces.piece_view import PieceView, squared_to

_PIVOT_M = 7.0
_RADIUS_M, _HALF_HEIGHT_M = 1.75, 1.75  # of the model
_TIPPED_DEGREES = 78.0  # toward the karts, who then see what is in it
_FIRST_DROPS = 0.75  # of the warning
_POURING_S, _RIGHTING_S = 1.6, 1.0
_DROP = ParticleKind(Sprite.DROP, 0.6, (0.55, 0.2), gravity=20.0, drag=0.8, stretch=0.5)

_TIPPED = math.radians(_TIPPED_DEGREES)
_LIP_BEFORE_M = _HALF_HEIGHT_M * math.sin(_TIPPED) + _RADIUS_M * math.cos(_TIPPED) + 0.4
_LIP_M = _PIVOT_M + _HALF_HEIGHT_M * math.cos(_TIPPED) - _RADIUS_M * math.sin(_TIPPED) + 0.5


class VatView(PieceView[WorkingVat]):
    def _build(self) -> None:
        design = self.piece.design
        site = self._site_at(design.at + _LIP_BEFORE_M)
        self._stand_astride("vat", design.at + _LIP_BEFORE_M)
        yoke = part("vat", "yoke", site)
        yoke.set_pos(design.offset, 0.0, _PIVOT_M)
        self._tin = part("vat", "tin", yoke)
        self._paint = part("vat", "paint", self._tin)
        self._stream, self._crest = part("vat", "stream", self._site), part("vat", "crest", self.root)
        self._stream.set_x(design.offset)

    def update(self, now: float) -> None:
        now -= (idle_s := self._since_the_win(now))
        piece, design, warning = self.piece, self.piece.design, self.piece.warning(now, self._state)
        number, into = piece.pour(now)
        righted = smoothstep((into - _POURING_S) / _RIGHTING_S)
        poured, coming = (PAINT[piece.colour_of(each, self._state)] for each in (number, number + 1))
        in_the_tin = coming if righted == 1.0 else poured
        tipped = max(smoothstep(warning / _FIRST_DROPS), 1.0 - righted)
        self._tin.set_p(_TIPPED_DEGREES * tipped * (1.0 - smoothstep(idle_s / _RIGHTING_S)))
        for node, colour in ((self._paint, in_the_tin), (self._stream, in_the_tin), (self._crest, poured)):
            node.set_color_scale(*linear(colour), 1.0)

        if idle_s:
            self._stream.hide()
            self._crest.hide()
            return
        pouring = into < _POURING_S
        reach = 1.0 if pouring else max(0.0, (warning - _FIRST_DROPS) / (1.0 - _FIRST_DROPS))
        style.show_if(self._stream, reach)
        if reach:
            girth = (1.0 + 0.08 * math.sin(now * 24.0)) * (
                min(1.0, 0.05 + 3.0 * (_POURING_S - into)) if pouring else 1.0
            )
            self._stream.set_z(_LIP_M)
            self._stream.set_scale(1.3 * girth, 0.8 * girth, _LIP_M * reach)
        if pouring:
            self._splash(design.at, poured)
        style.show_if(self._crest, (front := piece.front(now)) is not None)
        if front is not None:
            self._crest.set_mat(squared_to(piece.road, front, design.offset))
            self._splash(front, poured)

    def _splash(self, along: float, colour: Colour) -> None:
        at = self._point(along, self.piece.design.offset, 0.4)
        self._spray.stream(_DROP, colour, 45, at, STILL, 0.0, Vec3.up() * 6.0, 5.0)
