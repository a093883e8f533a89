"""The view of each kind of set piece, and those of one race."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from panda3d.core import NodePath, Point3

from racer.sim.events import Event
from racer.sim.set_pieces.table import set_pieces_on
from racer.view.cadence import Cadence
from racer.view.cameras.sightline import Sightline
from racer.view.rendering.budget import budget_of
from racer.view.set_pieces.boulders import BouldersView
from racer.view.set_pieces.crossing import CrossingView
from racer.view.set_pieces.floors import BeltView, SpringView, TurntableView
from racer.view.set_pieces.gate import GateView
from racer.view.set_pieces.piece_view import PieceView, Showing
from racer.view.set_pieces.press import PressView
from racer.view.set_pieces.shower import ShowerView
from racer.view.set_pieces.swing import SwingView
from racer.view.set_pieces.vat import VatView
from racer.view.world.drawing.layers import TIERS, within

VIEWS: dict[str, type[PieceView[Any]]] = {
    "press": PressView,
    "swing": SwingView,
    "crossing": CrossingView,
    "boulders": BouldersView,
    "belt": BeltView,
    "turntable": TurntableView,
    "spring": SpringView,
    "gate": GateView,
    "shower": ShowerView,
    "vat": VatView,
}

_SHARE_OF_THE_RANGE = 0.8  # of large scenery, which mostly hides whatever is further off
_LEAST_RANGE_M = 140.0  # however small the view
_FAR_M, _FAR_HERTZ = 130.0, 16.0  # any further off, the steps of its moves are not seen
_BEHIND_M = 45.0  # any further behind a camera, neither it nor its shadow is seen
_SINKING_M, _SUNK_M = 35.0, 20.0  # over the last of its range it sinks that deep, as scenery does


class _Ranged:
    """A view that is drawn and kept moving only near a camera, and not far behind it."""

    def __init__(self, parent: NodePath, view: PieceView[Any], range_m: float) -> None:
        self.view = view
        piece = view.piece
        line = np.array([piece.road.point(along, 0.0) for along in np.linspace(piece.start, piece.end, 9)])
        self._middle = Point3(*line.mean(axis=0))
        self._radius_m = max(math.dist(point, self._middle) for point in line)
        self._range_m = range_m + self._radius_m
        self._is_near = True
        self._far_cadence = Cadence(_FAR_HERTZ)
        self._node = within(self._range_m, self._middle)
        self._node.reparent_to(parent)
        view.root.reparent_to(self._node)

    def update(self, now: float, sightlines: Sequence[Sightline]) -> None:
        is_due = self._far_cadence.is_due(now)
        if not (is_due or self._is_near):
            return
        away_m = min([(line.eye - self._middle).length() for line in sightlines])
        spare = self._range_m - away_m
        is_behind = all(line.is_behind(self._middle, self._radius_m + _BEHIND_M) for line in sightlines)
        self._is_near = away_m < self._radius_m + _FAR_M
        if spare > 0.0 and not is_behind:
            if (sunk_m := -_SUNK_M * max(0.0, 1.0 - spare / _SINKING_M) ** 2) != self.view.root.get_z():
                self.view.root.set_z(sunk_m)
            self.view.update(now)
            if is_due:
                self.view.batch.refresh()


class SetPieceViews:
    def __init__(self, parent: NodePath, showing: Showing) -> None:
        renderer = showing.renderer
        tier = TIERS[budget_of(renderer).ranges].large
        range_m = max(tier.range_m * _SHARE_OF_THE_RANGE * renderer.detail, _LEAST_RANGE_M)
        self.showing = showing
        self.views = [VIEWS[it.design.kind](it, showing) for it in set_pieces_on(showing.state.setup.ground)]
        self._ranged = [_Ranged(parent, view, range_m) for view in self.views]

    def copy_every_look(self, parent: NodePath) -> None:
        """One of each kind. Call it before the first update hides any of their parts."""
        for view in {type(view): view for view in self.views}.values():
            view.batch.refresh()
            view.root.copy_to(parent)

    def on_tick(self, events: Sequence[Event], when: float) -> None:
        for event in events:
            for view in self.views:
                view.note(event, when)

    def update(self, now: float, sightlines: Sequence[Sightline]) -> None:
        for ranged in self._ranged:
            ranged.update(now, sightlines)
