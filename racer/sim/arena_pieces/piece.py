"""What every set piece of an arena can do, and what it shows to a driver who is watching it."""

from typing import Generic, NamedTuple, TypeVar

import numpy as np

from racer.geometry import Flags, Floats
from racer.sim.events import Event
from racer.sim.kart import KartState
from racer.sim.state import RaceState
from racer.track.arena.arena import SOLID, Arena
from racer.track.arena.design import ArenaPieceDesign

D = TypeVar("D", bound=ArenaPieceDesign)


class Prize(NamedTuple):
    """Floor that is worth more than its size just now."""

    x: float
    y: float
    z: float
    radius: float
    seconds_left: float


class ArenaPiece(Generic[D]):
    def __init__(self, design: D, arena: Arena) -> None:
        self.design, self.arena = design, arena
        self.x, self.y = design.x, design.y
        deck = arena.heights.item(1, *arena.cell_at(design.x, design.y))
        self.z = arena.footing(design.x, design.y, min(deck, SOLID) - 1.0)[0]  # it stands on the first level

    def warning(self, seconds: float) -> float:
        """Rises from 0 to 1 while it is about to act, and is otherwise 0."""
        return 0.0

    def carry(self, kart: KartState) -> tuple[float, float] | None:
        """The velocity of the floor under a kart."""
        return None

    def touch(self, kart: KartState, state: RaceState, events: list[Event]) -> None:
        """On every tick, for every kart."""

    def mark_floor(self, state: RaceState) -> None:
        """Paints or wipes, once a tick. A film runs this too."""

    def prize(self, seconds: float) -> Prize | None:
        return None

    def washes(self, x: Floats, y: Floats, z: Floats, seconds: float, until: float) -> Flags:
        """Which of those points it will wipe between two times."""
        return np.zeros(len(x), bool)

    def wants_a_hop(self, kart: KartState, seconds: float) -> bool:
        """Whether a hop at this moment would clear it."""
        return False
