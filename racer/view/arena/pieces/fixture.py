"""What the view of every set piece in an arena has: a site on the floor."""

from typing import Any, Generic, TypeVar

from panda3d.core import NodePath

from racer.sim.arena_pieces.piece import ArenaPiece
from racer.sim.modes.battle.score import last_tick
from racer.sim.tuning import DT
from racer.track.arena.shapes import DECK_LEVEL
from racer.view.set_pieces.piece_view import Showing, Showpiece

A = TypeVar("A", bound=ArenaPiece[Any])

MARK_LIFT_M = 0.07
_DECK_THICKNESS_M = 0.7


class FixtureView(Showpiece, Generic[A]):
    def __init__(self, piece: A, showing: Showing) -> None:
        super().__init__(piece.design.kind, showing)
        self.piece = piece
        self._site = self.root.attach_new_node("site")
        self._site.set_pos(piece.x, piece.y, piece.z)
        self._build()

    def _seconds_over(self, now: float) -> float:
        """Since time was up, or below zero. From then on no piece paints or wipes, so none must seem to."""
        return now - last_tick(self._state) * DT

    @property
    def _headroom_m(self) -> float:
        """Up to any deck over its middle."""
        piece = self.piece
        deck = piece.arena.heights.item(DECK_LEVEL, *piece.arena.cell_at(piece.x, piece.y))
        return max(deck - piece.z - _DECK_THICKNESS_M, 1.0)

    def _stand_hub(self, height_m: float) -> NodePath:
        """A node for a model of that height, which is squashed if a deck is in its way."""
        hub = self._site.attach_new_node("hub")
        hub.set_sz(min(1.0, self._headroom_m / height_m))
        return hub
