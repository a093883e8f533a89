"""The view of each kind of set piece that an arena can have, and those of one battle."""

from collections.abc import Sequence
from typing import Any

from panda3d.core import NodePath

from racer.sim.arena_pieces.table import pieces_in
from racer.sim.events import Event
from racer.sim.grounds.arena import arena_of
from racer.view.arena.pieces.fixture import FixtureView
from racer.view.arena.pieces.fountain import FountainView
from racer.view.arena.pieces.rides import RoundaboutView, TrampolineView
from racer.view.arena.pieces.tide import TideView
from racer.view.arena.pieces.wiper import WiperView
from racer.view.cameras.sightline import Sightline
from racer.view.set_pieces.piece_view import Showing

FIXTURES: dict[str, type[FixtureView[Any]]] = {
    "fountain": FountainView,
    "wiper": WiperView,
    "tide": TideView,
    "trampoline": TrampolineView,
    "roundabout": RoundaboutView,
}


class FixtureViews:
    """An arena is small enough for all of them to be in range of every camera."""

    def __init__(self, parent: NodePath, showing: Showing) -> None:
        self._crowns = showing.spray.crowns
        self.views = [FIXTURES[it.design.kind](it, showing) for it in pieces_in(arena_of(showing.state))]
        for view in self.views:
            view.root.reparent_to(parent)

    def copy_every_look(self, parent: NodePath) -> None:
        """One of each kind, and a splash. Call it before the first update hides any of their parts."""
        self._crowns.copy_its_look(parent)
        for view in {type(view): view for view in self.views}.values():
            view.batch.refresh()
            view.root.copy_to(parent)

    def on_tick(self, events: Sequence[Event], when: float) -> None:
        for event in events:
            for view in self.views:
                view.note(event, when)

    def update(self, now: float, sightlines: Sequence[Sightline]) -> None:
        for view in self.views:
            view.update(now)
            view.batch.keep_up(now)
