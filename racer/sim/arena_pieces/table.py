"""Every kind of set piece that an arena can have, and those of one battle."""

from typing import Any, Final

from racer.sim.arena_pieces.fountain import WorkingFountain
from racer.sim.arena_pieces.piece import ArenaPiece
from racer.sim.arena_pieces.rides import WorkingRoundabout, WorkingTrampoline
from racer.sim.arena_pieces.tide import WorkingTide
from racer.sim.arena_pieces.wiper import WorkingWiper
from racer.sim.events import Event
from racer.sim.kart import KartState
from racer.sim.state import RaceState
from racer.track.arena.arena import Arena
from racer.track.venue_cache import venue_cache

ARENA_KINDS: Final[dict[str, type[ArenaPiece[Any]]]] = {
    "fountain": WorkingFountain,
    "wiper": WorkingWiper,
    "tide": WorkingTide,
    "trampoline": WorkingTrampoline,
    "roundabout": WorkingRoundabout,
}


@venue_cache()
def pieces_in(arena: Arena) -> list[ArenaPiece[Any]]:
    """They never change, so the rules, the AIs and the view share them."""
    return [ARENA_KINDS[design.kind](design, arena) for design in arena.set_pieces]


class ArenaMachinery:
    def __init__(self, arena: Arena) -> None:
        self._pieces = pieces_in(arena)

    def carry(self, karts: list[KartState]) -> list[tuple[KartState, float, float]]:
        return [
            (kart, *velocity)
            for piece in self._pieces
            for kart in karts
            if kart.grounded and (velocity := piece.carry(kart))
        ]

    def touch(self, karts: list[KartState], state: RaceState, events: list[Event]) -> None:
        for piece in self._pieces:
            for kart in karts:
                piece.touch(kart, state, events)

    def mark(self, state: RaceState) -> None:
        for piece in self._pieces:
            piece.mark_floor(state)
