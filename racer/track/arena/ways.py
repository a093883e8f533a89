"""The ways through an arena: a coarse grid of nodes, gathered into districts, and the drive to each district.

A way may be one way only, since a kart can drop off an edge that it cannot climb.
"""

import math
from typing import Final

import numpy as np
from numpy.typing import NDArray

from racer.geometry import Flags, Floats, Ints
from racer.track.arena.arena import CELL_M, SOLID, Arena, Heights
from racer.track.arena.shapes import DECK_LEVEL, GROUND_LEVEL
from racer.track.venue_cache import venue_cache

NODE_CELLS: Final = 9  # between one node and the next
NODE_M: Final = NODE_CELLS * CELL_M
NO_WAY_M: Final = 2000.0
STEP_UP_M: Final = 0.8  # the most that a kart climbs in a metre or so
_ROOM_CELLS: Final = 4  # that a kart needs to each side
_LEANING_M: Final = 1.0  # how much higher a steep slope is at that distance
_DISTRICT_NODES: Final = 5  # along each side
_DISTRICT_HEIGHT_M: Final = 3.0
_FEWEST_NODES: Final = 6
_DIRECTIONS: Final = [(north, east) for north in (-1, 0, 1) for east in (-1, 0, 1) if north or east]


class Ways:
    def __init__(self, arena: Arena) -> None:
        self.arena = arena
        self.crowding = _highest_nearby(arena.heights[GROUND_LEVEL])
        middle = NODE_CELLS // 2
        is_floor = arena.takes_paint[:, middle::NODE_CELLS, middle::NODE_CELLS]
        is_open = (arena.heights < SOLID)[:, middle::NODE_CELLS, middle::NODE_CELLS].copy()
        ground, decks = arena.heights[:, middle::NODE_CELLS, middle::NODE_CELLS]
        is_open[GROUND_LEVEL] &= decks - ground > _LEANING_M

        self.levels, rows, columns = np.nonzero(is_open)
        self.rows, self.columns = rows * NODE_CELLS + middle, columns * NODE_CELLS + middle
        self.x, self.y = arena.xs[self.columns], arena.ys[self.rows]
        self.z = arena.heights[self.levels, self.rows, self.columns]
        self.count = len(self.x)  # which is also the number that stands for no node
        self._numbers = np.full(
            (2, arena.rows // NODE_CELLS + 1, arena.columns // NODE_CELLS + 1), self.count
        )
        self._numbers[self.levels, rows, columns] = np.arange(self.count)

        has_room = self.crowding[self.rows, self.columns] <= self.z + _LEANING_M
        self.is_roomy: Flags = has_room
        self._is_floor: Flags = has_room & is_floor[self.levels, rows, columns]
        self.district_of, self.hearts = self._gather_districts(rows, columns)
        self.neighbours = np.array([self._neighbours(*way) for way in _DIRECTIONS])  # by way, then node
        self.drives_m = self._measure_drives()  # by node, then district

    def nodes_at(self, levels: Ints, rows: Ints, columns: Ints) -> Ints:
        """Of those cells."""
        nodes: Ints = self._numbers[levels, rows // NODE_CELLS, columns // NODE_CELLS]
        return nodes

    def node_under(self, x: float, y: float, z: float) -> int:
        """On the floor that is under that point. Close to a wall or an edge, it is the nearest with room."""
        level, floor = self.arena.floor_under(x, y, z)
        row, column = self.arena.cell_at(x, y)
        node: int = self._numbers.item(level, row // NODE_CELLS, column // NODE_CELLS)
        if node < self.count and self.is_roomy[node] and abs(self.z[node] - floor) < _LEANING_M:
            return node
        apart = (self.x - x) ** 2 + (self.y - y) ** 2 + 9.0 * (self.z - min(floor, z)) ** 2
        return int(np.argmin(apart + NO_WAY_M * ~self.is_roomy))

    def _gather_districts(self, rows: Ints, columns: Ints) -> tuple[Ints, Ints]:
        """Each node's district, and the node at the heart of each. Scraps join the nearest district."""
        storeys = np.round(self.z / _DISTRICT_HEIGHT_M).astype(int)
        keys = np.column_stack([self.levels, rows // _DISTRICT_NODES, columns // _DISTRICT_NODES, storeys])
        groups = np.unique(keys, axis=0, return_inverse=True)[1].ravel()
        points, hearts = np.column_stack([self.x, self.y, 3.0 * self.z]), []
        for group in np.flatnonzero(np.bincount(groups, self._is_floor) >= _FEWEST_NODES):
            nodes = np.flatnonzero((groups == group) & self._is_floor)
            hearts.append(nodes[np.argmin(((points[nodes] - points[nodes].mean(axis=0)) ** 2).sum(axis=1))])
        apart = ((points[:, None] - points[hearts]) ** 2).sum(axis=2)
        return (apart.argmin(axis=1) if hearts else groups), np.array(hearts, int)

    def _neighbours(self, north: int, east: int) -> Ints:
        """The node that a drive that way leads to from each, if nothing stops it."""
        arena, z = self.arena, self.z
        is_clear, highest = np.ones(self.count, bool), self.z
        for cells in (3, 6, NODE_CELLS):
            rows = np.clip(self.rows + north * cells, 0, arena.rows - 1)
            columns = np.clip(self.columns + east * cells, 0, arena.columns - 1)
            ground, decks = arena.heights[:, rows, columns]
            on_deck = decks <= z + STEP_UP_M
            before, z = z, np.where(on_deck, decks, ground)
            highest = np.maximum(highest, z)
            is_clear &= z <= before + STEP_UP_M
            if cells > 3:  # a node may be tight against a wall, and still be left
                is_clear &= self.crowding[rows, columns] <= highest + _LEANING_M
        reached = self.nodes_at(np.where(on_deck, DECK_LEVEL, GROUND_LEVEL), rows, columns)
        return np.where(is_clear, reached, self.count)

    def _measure_drives(self) -> NDArray[np.float32]:
        """All districts at once: each node takes its best neighbour's drive, until none can do better."""
        steps = [np.float32(NODE_M * math.hypot(*way)) for way in _DIRECTIONS]
        drives = np.full((self.count + 1, len(self.hearts)), NO_WAY_M, np.float32)
        drives[self.hearts, np.arange(len(self.hearts))] = 0.0
        while True:
            before = drives.copy()
            for neighbours, metres in zip(self.neighbours, steps, strict=True):
                np.minimum(drives[:-1], drives[neighbours] + metres, out=drives[:-1])
            if np.array_equal(before, drives):
                return drives


@venue_cache()
def ways_through(arena: Arena) -> Ways:
    return Ways(arena)


def _highest_nearby(heights: Heights) -> Floats:
    """Within an octagon, grown by a cell at a time."""
    for step in range(_ROOM_CELLS):
        wider = np.maximum(heights, np.maximum(np.roll(heights, 1, 0), np.roll(heights, -1, 0)))
        source = wider if step % 2 else heights
        heights = np.maximum(wider, np.maximum(np.roll(source, 1, 1), np.roll(source, -1, 1)))
    return heights.astype(float)
