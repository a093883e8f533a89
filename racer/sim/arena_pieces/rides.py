"""Floors that move karts: the trampoline and the roundabout."""

import math

from racer.geometry import wrap
from racer.sim import tuning
from racer.sim.arena_pieces.piece import ArenaPiece, D
from racer.sim.events import Event
from racer.sim.kart import KartState
from racer.sim.set_pieces.floors import spring
from racer.sim.state import RaceState
from racer.track.arena.design import Roundabout, Trampoline

_ON_IT_M = 1.0


class _Ride(ArenaPiece[D]):
    def holds(self, kart: KartState) -> bool:
        within = math.hypot(kart.x - self.x, kart.y - self.y) < self.design.deck_m
        return within and kart.z - tuning.RIDE_HEIGHT - self.z < _ON_IT_M


class WorkingTrampoline(_Ride[Trampoline]):
    def touch(self, kart: KartState, state: RaceState, events: list[Event]) -> None:
        if self.holds(kart):
            spring(kart, self.design.height, state.tick, events)


class WorkingRoundabout(_Ride[Roundabout]):
    @property
    def spin(self) -> float:
        """Radians a second, anticlockwise from above."""
        return self.design.speed / self.design.radius

    def carry(self, kart: KartState) -> tuple[float, float] | None:
        if not self.holds(kart):
            return None
        return -self.spin * (kart.y - self.y), self.spin * (kart.x - self.x)

    def touch(self, kart: KartState, state: RaceState, events: list[Event]) -> None:
        if kart.grounded and self.holds(kart):
            kart.heading = wrap(kart.heading + self.spin * tuning.DT)
