"""The wiper goes round clockwise, wiping the floor bare and bumping any kart that does not hop it."""

import math
from typing import Final

import numpy as np

from racer.geometry import Flags, Floats
from racer.sim import tuning
from racer.sim.arena_pieces.piece import ArenaPiece
from racer.sim.events import Event
from racer.sim.grounds.arena import floor_paint_of
from racer.sim.hazards import hits
from racer.sim.kart import KartState
from racer.sim.set_pieces.blows import BUMP
from racer.sim.state import RaceState
from racer.track.arena.arena import Arena
from racer.track.arena.design import Wiper
from racer.track.arena.shapes import Outline

HALF_WIDTH_M: Final = 0.5
HEIGHT_M: Final = 0.45
_LEVEL_WITH_IT_M: Final = 1.0
_HOP_FROM_S, _HOP_UNTIL_S = 0.17, 0.08


class WorkingWiper(ArenaPiece[Wiper]):
    def __init__(self, design: Wiper, arena: Arena) -> None:
        super().__init__(design, arena)
        on_the_dial = arena.cells_in(Outline.circle(design, design.length)) & arena.takes_paint
        cells = np.flatnonzero(on_the_dial & (abs(arena.heights - self.z) < _LEVEL_WITH_IT_M))
        _, rows, columns = np.unravel_index(cells, arena.heights.shape)
        reached = self._first_reaches(arena.xs[columns], arena.ys[rows])
        order = np.argsort(reached, kind="stable")
        self._cells, self._reached = cells[order], reached[order]

    def bearing(self, seconds: float) -> float:
        return math.radians(self.design.turn) - math.tau * max(seconds, 0.0) / self.design.period

    def touch(self, kart: KartState, state: RaceState, events: list[Event]) -> None:
        if kart.grounded and self._is_on_the_dial(kart):
            along, aside = self._beside_the_blade(kart.x - self.x, kart.y - self.y, state.time)
            if along > 0.0 and abs(aside) < HALF_WIDTH_M:
                hits.strike(kart, BUMP, None, state, events)

    def mark_floor(self, state: RaceState) -> None:
        period = tuning.ticks(self.design.period)
        tick = state.tick % period
        first, end = np.searchsorted(self._reached, (tick / period, (tick + 1) / period))
        floor_paint_of(state).wipe_cells(self._cells[first:end])

    def washes(self, x: Floats, y: Floats, z: Floats, seconds: float, until: float) -> Flags:
        period = self.design.period
        on_the_dial = (np.hypot(x - self.x, y - self.y) < self.design.length) & (
            abs(z - self.z) < _LEVEL_WITH_IT_M
        )
        soon: Flags = (self._first_reaches(x, y) * period - seconds) % period < until - seconds
        return soon & on_the_dial

    def wants_a_hop(self, kart: KartState, seconds: float) -> bool:
        if not self._is_on_the_dial(kart):
            return False
        x, y = kart.x - self.x, kart.y - self.y
        (along, near), (_, far) = (
            self._beside_the_blade(x + kart.vx * later, y + kart.vy * later, seconds + later)
            for later in (_HOP_UNTIL_S, _HOP_FROM_S)
        )
        return along > 0.0 and near * far <= 0.0

    def _first_reaches(self, x: Floats, y: Floats) -> Floats:
        """The share of its first turn that has gone when it comes to each point."""
        shares: Floats = (
            np.round((self.bearing(0.0) - np.arctan2(y - self.y, x - self.x)) / math.tau, 9) % 1.0
        )
        return shares

    def _is_on_the_dial(self, kart: KartState) -> bool:
        level = abs(kart.z - tuning.RIDE_HEIGHT - self.z) < _LEVEL_WITH_IT_M
        return level and math.hypot(kart.x - self.x, kart.y - self.y) < self.design.length

    def _beside_the_blade(self, x: float, y: float, seconds: float) -> tuple[float, float]:
        bearing = self.bearing(seconds)
        cos, sin = math.cos(bearing), math.sin(bearing)
        return x * cos + y * sin, y * cos - x * sin
