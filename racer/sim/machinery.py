"""The set pieces of one race or battle, as the rules work them."""

from typing import Protocol

from racer.sim.arena_pieces.table import ArenaMachinery
from racer.sim.events import Event
from racer.sim.grounds.arena import ArenaGround
from racer.sim.grounds.ground import Ground
from racer.sim.kart import KartState
from racer.sim.set_pieces.table import RoadMachinery, set_pieces_on
from racer.sim.state import RaceState


class Machinery(Protocol):
    def carry(self, karts: list[KartState]) -> list[tuple[KartState, float, float]]:
        """Those that stand on a moving floor, each with the floor's velocity."""

    def touch(self, karts: list[KartState], state: RaceState, events: list[Event]) -> None: ...

    def mark(self, state: RaceState) -> None:
        """Paints or wipes."""


def machinery_on(ground: Ground) -> Machinery | None:
    if isinstance(ground, ArenaGround):
        return ArenaMachinery(ground.arena)
    return RoadMachinery(pieces) if (pieces := set_pieces_on(ground)) else None


def mark_the_ground(machinery: Machinery, state: RaceState) -> None:
    """Until the race is won, so that the ground ends as the race left it."""
    if state.tick >= 0 and all(kart.finish_time is None for kart in state.karts):
        machinery.mark(state)
