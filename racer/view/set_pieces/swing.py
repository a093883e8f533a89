"""The swing: a log or a ship that hangs from an A-frame, with its shadow sweeping the road."""

import math

from racer.sim.set_pieces.swing import ARM_M, HALF_LENGTH_M, HALF_WIDTH_M, LOWEST_M, WorkingSwing
from racer.view.rendering.shapes import soft_shadow
from racer.view.set_pieces.parts import part
from racer.view.set_pieces.piece_view import PieceView


class SwingView(PieceView[WorkingSwing]):
    def _build(self) -> None:
        design = self.piece.design
        self._stand_astride(design.look, design.at)
        self._bob = part(design.look, "bob", self._site)
        self._bob.name = "body"
        self._bob.set_pos(design.offset, 0.0, ARM_M + LOWEST_M)
        self._shadow = soft_shadow(1.4 * HALF_WIDTH_M, 1.7 * HALF_LENGTH_M, 0.9).copy_to(self._site)

    def update(self, now: float) -> None:
        self._bob.set_r(-math.degrees(self.piece.angle(now)))
        self._shadow.set_pos(self._body(now).offset, 0.0, 0.04)
