"""The tide comes in over the low floor, washes its paint away, and goes out again."""

import math
from typing import Final

import numpy as np

from racer.geometry import Flags, Floats, lerp
from racer.sim import tuning
from racer.sim.arena_pieces.piece import ArenaPiece
from racer.sim.events import Event
from racer.sim.grounds.arena import floor_paint_of
from racer.sim.kart import KartState
from racer.sim.set_pieces.piece import rising_to_the_end
from racer.sim.state import RaceState
from racer.track.arena.arena import Arena
from racer.track.arena.design import Tide
from racer.track.surfaces import SHALLOWS

FLOOD_S: Final = 14.0  # from when it begins to rise until it is out again
_WASHES_EVERY_TICKS: Final = 6


class WorkingTide(ArenaPiece[Tide]):
    def __init__(self, design: Tide, arena: Arena) -> None:
        super().__init__(design, arena)
        cells = np.flatnonzero(arena.takes_paint & (arena.heights < design.high))
        heights = arena.heights.reshape(-1)[cells]
        order = np.argsort(heights, kind="stable")
        self._cells, self._heights = cells[order], heights[order]

    def into_cycle(self, seconds: float) -> float:
        """Until the first flood it is as if just before one."""
        since = seconds - self.design.delay
        return since % self.design.period if since >= 0.0 else max(self.design.period + since, FLOOD_S)

    def level(self, seconds: float) -> float:
        into = self.into_cycle(seconds)
        risen = math.sin(math.pi * into / FLOOD_S) ** 2 if into < FLOOD_S else 0.0
        return lerp(self.design.low, self.design.high, risen)

    def warning(self, seconds: float) -> float:
        return rising_to_the_end(self.into_cycle(seconds), self.design.period)

    def touch(self, kart: KartState, state: RaceState, events: list[Event]) -> None:
        floor = kart.z - tuning.RIDE_HEIGHT
        if kart.grounded and floor < self.design.high and floor < self.level(state.time):
            kart.surface = SHALLOWS

    def mark_floor(self, state: RaceState) -> None:
        if state.tick % _WASHES_EVERY_TICKS == 0:
            covered = np.searchsorted(self._heights, np.float32(self.level(state.time)))
            floor_paint_of(state).wipe_cells(self._cells[:covered])

    def washes(self, x: Floats, y: Floats, z: Floats, seconds: float, until: float) -> Flags:
        highest = max(self.level(later) for later in np.arange(seconds, until + 1.0))
        return z < highest
