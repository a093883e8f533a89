"""Every kind of set piece, and those of one race."""

import math
from typing import Any, Final

from racer.sim.events import Event
from racer.sim.grounds.ground import Ground
from racer.sim.grounds.road import ROAD_KIND
from racer.sim.kart import KartState
from racer.sim.set_pieces.boulders import WorkingBoulders
from racer.sim.set_pieces.crossing import WorkingCrossing
from racer.sim.set_pieces.floors import WorkingBelt, WorkingSpring, WorkingTurntable
from racer.sim.set_pieces.gate import WorkingGate
from racer.sim.set_pieces.paintworks import WorkingShower, WorkingVat
from racer.sim.set_pieces.piece import SetPiece
from racer.sim.set_pieces.press import WorkingPress
from racer.sim.set_pieces.swing import WorkingSwing
from racer.sim.state import RaceState

KINDS: Final[dict[str, type[SetPiece[Any]]]] = {
    "press": WorkingPress,
    "swing": WorkingSwing,
    "crossing": WorkingCrossing,
    "boulders": WorkingBoulders,
    "belt": WorkingBelt,
    "turntable": WorkingTurntable,
    "spring": WorkingSpring,
    "gate": WorkingGate,
    "shower": WorkingShower,
    "vat": WorkingVat,
}


def set_pieces_on(ground: Ground) -> list[SetPiece[Any]]:
    if ground.kind != ROAD_KIND:
        return []
    track = ground.track
    roads = enumerate(track.design.roads)
    return [KINDS[it.kind](it, route, track) for route, road in roads for it in road.set_pieces]


class RoadMachinery:
    """It keeps nothing that changes: only which pieces reach each section of the road."""

    def __init__(self, pieces: list[SetPiece[Any]]) -> None:
        self._pieces = pieces
        self._near: dict[tuple[int, int], list[SetPiece[Any]]] = {}
        for piece in pieces:
            spacing = piece.road.spacing
            for index in range(math.floor(piece.start / spacing) - 1, math.ceil(piece.end / spacing) + 1):
                self._near.setdefault((piece.route, index), []).append(piece)

    def carry(self, karts: list[KartState]) -> list[tuple[KartState, float, float]]:
        return [
            (kart, *velocity)
            for kart in karts
            for piece in self._near.get((kart.place.route, kart.place.index), ())
            if kart.grounded and (velocity := piece.carry(kart))
        ]

    def touch(self, karts: list[KartState], state: RaceState, events: list[Event]) -> None:
        for kart in karts:
            for piece in self._near.get((kart.place.route, kart.place.index), ()):
                piece.touch(kart, state, events)

    def mark(self, state: RaceState) -> None:
        for piece in self._pieces:
            piece.mark_road(state)
