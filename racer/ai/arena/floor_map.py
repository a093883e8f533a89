"""The live map as the AIs read it: how much of each district is in each colour. One serves them all."""

from collections import deque
from typing import Final

import numpy as np

from racer.geometry import Floats
from racer.sim import tuning
from racer.sim.arena_pieces.table import pieces_in
from racer.sim.floor_paint import COLOUR_BITS
from racer.sim.grounds.arena import arena_of, floor_paint_of
from racer.sim.modes.battle import score
from racer.sim.state import RaceState
from racer.track.arena.ways import NODE_M, ways_through

READ_EVERY_TICKS: Final = 20
_REMEMBERS_S: Final = 6.0
_WASH_WITHIN_S: Final = 30.0  # paint that lasts longer than this is worth laying
_TRAFFIC_S: Final = 25.0  # over which it judges how busy a district is
_GLANCES: Final = ((-2, -2), (-2, 2), (2, -2), (2, 2))  # cells from each node
_KINDS: Final = tuning.PAINT_COLOURS + 1


class FloorMap:
    def __init__(self, state: RaceState) -> None:
        self._state, arena = state, arena_of(state)
        self.ways = ways = ways_through(arena)
        self.x, self.y, self.z = ways.x[ways.hearts], ways.y[ways.hearts], ways.z[ways.hearts].astype(float)
        rows = np.concatenate([np.clip(ways.rows + north, 0, arena.rows - 1) for north, _ in _GLANCES])
        columns = np.concatenate([np.clip(ways.columns + east, 0, arena.columns - 1) for _, east in _GLANCES])
        cells = np.ravel_multi_index(
            (np.tile(ways.levels, len(_GLANCES)), rows, columns), arena.heights.shape
        )
        counts = arena.takes_paint.reshape(-1)[cells]
        self._cells, self._districts = cells[counts], np.tile(ways.district_of, len(_GLANCES))[counts]

        self.m2 = self._count()  # by district: bare, then each colour
        self.will_be_washed = np.zeros(len(ways.hearts), bool)
        self._changing = np.zeros(len(ways.hearts))  # the share of each that changes hands in a second
        self.order: list[int] = []  # of the colours, as last shown
        self._earlier = deque([self.m2], maxlen=tuning.ticks(_REMEMBERS_S) // READ_EVERY_TICKS)
        self._read()

    def update(self) -> None:
        if self._state.tick % READ_EVERY_TICKS == 0:
            self._read()

    def lately_lost_m2(self, colour: int) -> Floats:
        """By district."""
        lost: Floats = self._earlier[0][:, colour + 1] - self.m2[:, colour + 1]
        return lost

    def lasts(self, seconds: float) -> Floats:
        """By district, the chance that paint laid now is still there after that long."""
        chance: Floats = 1.0 / (1.0 + self._changing * seconds)
        return chance

    def _count(self) -> Floats:
        kinds = floor_paint_of(self._state).cells.reshape(-1)[self._cells] & COLOUR_BITS
        counts = np.bincount(self._districts * _KINDS + kinds, minlength=len(self.x) * _KINDS)
        m2: Floats = counts.reshape(-1, _KINDS).astype(float) * (NODE_M**2 / len(_GLANCES))
        return m2

    def _read(self) -> None:
        state = self._state
        self.m2 = self._count()
        changed = np.abs(self.m2 - self._earlier[-1]).sum(axis=1) / 2 / np.maximum(self.m2.sum(axis=1), 1.0)
        self._changing += (changed - self._changing * READ_EVERY_TICKS * tuning.DT) / _TRAFFIC_S
        self._earlier.append(self.m2)
        if not (self.order and score.is_hidden(state)):
            self.order = list(score.floor_shares(state))
        until = state.time + min(_WASH_WITHIN_S, score.seconds_left(state))
        self.will_be_washed[:] = False
        for piece in pieces_in(self.ways.arena):
            self.will_be_washed |= piece.washes(self.x, self.y, self.z, state.time, until)
