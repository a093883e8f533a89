"""What the view of every set piece in an arena has: a site on the floor, and a way to mark the floor round it."""

import math
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

import numpy as np
from panda3d.core import NodePath

from racer.geometry import Floats
from racer.sim.arena_pieces.piece import ArenaPiece
from racer.track.arena.shapes import DECK_LEVEL
from racer.view.set_pieces.piece_view import Showing, Showpiece

A = TypeVar("A", bound=ArenaPiece[Any])

MARK_LIFT_M = 0.07
_STEP_M = 2.0  # a mark climbs no further than this from its piece's own floor
_DECK_THICKNESS_M = 0.7


class Fixture(Showpiece, Generic[A]):
    def __init__(self, piece: A, showing: Showing) -> None:
        super().__init__(piece.design.kind, showing)
        self.piece = piece
        self._site = self.root.attach_new_node("site")
        self._site.set_pos(piece.x, piece.y, piece.z)
        self._build()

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

    def _on_the_floor(self, bearings: Sequence[float] | Floats, radii: Sequence[float]) -> Floats:
        """Points by bearing and then by radius, as the site has them."""
        piece = self.piece

        def point(bearing: float, radius: float) -> tuple[float, float, float]:
            x, y = radius * math.cos(bearing), radius * math.sin(bearing)
            floor = piece.arena.footing(piece.x + x, piece.y + y, piece.z + _STEP_M)[0]
            return x, y, floor - piece.z + MARK_LIFT_M

        return np.array([[point(bearing, radius) for radius in radii] for bearing in bearings])
