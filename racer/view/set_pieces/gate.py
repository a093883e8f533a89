"""The gate: a portcullis in its theme's frame, with signals that differ in shape as well as colour."""

from panda3d.core import Point3

from racer.sim.set_pieces.gate import WorkingGate
from racer.view import style
from racer.view.set_pieces.parts import GO, STOP, WarningLamp, part, span
from racer.view.set_pieces.piece_view import PieceView

_GRILLE_M, _LINTEL_M = 3.2, 8.4  # heights in the model
_CHAIN_INSET_M = 1.5


class GateView(PieceView[WorkingGate]):
    def _build(self) -> None:
        left, right = self._legs_at(self.piece.design.at)
        self._stand_astride(self._showing.theme.gateway, self.piece.design.at)
        body = self._body(0.0)
        ends = body.offset - body.half_width, body.offset + body.half_width
        self._grille = span("gate", "grille", self._site, *ends)
        self._grille.name = "body"
        self._chains = self._site.attach_new_node("chains")
        for offset in (ends[0] + _CHAIN_INSET_M, ends[1] - _CHAIN_INSET_M):
            part("gate", "chain", self._chains).set_x(offset)
        self._lamps = [
            WarningLamp(self._site, Point3(body.offset, -1.2, 9.9), 1.8),
            *(WarningLamp(self._site, Point3(offset, -1.6, 4.2), 1.0) for offset in (left, right)),
        ]
        self._crosses = [part("lamp", "lit_cross", lamp.root) for lamp in self._lamps]
        self._arrows = [part("lamp", "lit_arrow", lamp.root) for lamp in self._lamps]

    def update(self, now: float) -> None:
        height, barred = self._body(now).height, self.piece.bars_the_way(self._state)
        self._grille.set_z(height)
        self._chains.set_z(height + _GRILLE_M)
        self._chains.set_sz(_LINTEL_M - _GRILLE_M - height)
        steady = not self.piece.warning(now, self._state)
        for number, (lamp, cross, arrow) in enumerate(
            zip(self._lamps, self._crosses, self._arrows, strict=True)
        ):
            lamp.shine(STOP if barred else GO, steady or self._blink(now, min(number, 1)))
            style.show_if(cross, barred)
            style.show_if(arrow, not barred)
