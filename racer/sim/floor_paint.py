"""The paint on an arena's floor: a byte for each cell of the arena's grid, on both levels.

A cell holds its colour and who laid it, so each kart's share is known. The score is a count of these very
cells, which are also what is drawn.
"""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from racer.geometry import Flags, Ints
from racer.sim.paint import BARE, PaintGrid
from racer.sim.tuning import PAINT_COLOURS
from racer.track.arena.arena import CELL_M, SOLID, Arena
from racer.track.arena.shapes import Outline
from racer.track.track import Place

MOST_PAINTERS: Final = 15
COLOUR_BITS: Final = 7  # of a cell: its colour plus one. Above them is its painter's id plus one
_KINDS_OF_CELL: Final = (MOST_PAINTERS + 1) * (COLOUR_BITS + 1)
_EVERY_CELL: Final = bytes(it for it in range(_KINDS_OF_CELL) if it & COLOUR_BITS <= PAINT_COLOURS)
_SPLASHES_UP_M: Final = 1.0  # and down, with more for a wider splash, so that paint follows a slope
_SPLASH_SLOPE: Final = 0.3
_MOST_SPLASHES_UP_M: Final = 2.6


class FloorPaint(PaintGrid):
    def __init__(self, arena: Arena) -> None:
        super().__init__(())
        self.arena = arena
        self._stores = [bytearray(arena.heights.size), bytearray(8 * _KINDS_OF_CELL)]
        self.cells = np.frombuffer(self._stores[0], np.uint8).reshape(arena.heights.shape)
        self._counts = np.frombuffer(self._stores[1], "<i8")  # of each kind of cell, kept as they change
        self._counts[BARE] = arena.takes_paint.sum()
        self._heights = np.where(arena.takes_paint, arena.heights, np.float32(SOLID))

    def stores(self) -> list[bytearray]:
        return self._stores

    def is_sound(self) -> bool:
        return not self._stores[0].translate(None, _EVERY_CELL) and bool(abs(self._counts).max() < 2**31)

    def colour_at(self, place: Place) -> int | None:
        return self.colour_on(place.route, place.offset, place.along + self.arena.south)

    def colour_on(self, level: int, x: float, y: float) -> int | None:
        cell: int = self.cells.item(level, *self.arena.cell_at(x, y))
        return None if cell == BARE else (cell & COLOUR_BITS) - 1

    def splash(self, place: Place, radius: float, colour: int, painter: int | None = None) -> float:
        x, y = place.offset, place.along + self.arena.south
        z = self.arena.heights.item(place.route, *self.arena.cell_at(x, y))
        return 0.0 if z == SOLID else self.stroke(x, y, z, radius, colour, painter)

    def stroke(
        self,
        x: float,
        y: float,
        z: float,
        radius: float,
        colour: int,
        painter: int | None,
        back: tuple[float, float] = (0.0, 0.0),
    ) -> float:
        """Paints a disc of the floor at about that height, dragged by `back`. Gives the square metres won."""
        arena, (back_x, back_y) = self.arena, back
        dragged = back_x * back_x + back_y * back_y
        rows, columns = arena.window(x + back_x / 2, y + back_y / 2, radius + dragged**0.5 / 2)
        east, north = arena.xs[columns] - x, arena.ys[rows, None] - y
        if dragged:
            share = np.minimum(np.maximum(east * (back_x / dragged) + north * (back_y / dragged), 0.0), 1.0)
            east, north = east - share * back_x, north - share * back_y
        cells = self.cells[:, rows, columns]
        up = min(_SPLASHES_UP_M + _SPLASH_SLOPE * radius, _MOST_SPLASHES_UP_M)
        won = np.abs(self._heights[:, rows, columns] - z) < up
        won &= east * east + north * north <= radius * radius
        won &= cells & COLOUR_BITS != colour + 1
        lost = cells[won]
        if lost.size:
            cell = colour + 1 + (0 if painter is None else (painter + 1) * (COLOUR_BITS + 1))
            cells[won] = cell
            self._recount(lost, cell)
        return len(lost) * CELL_M**2

    def wipe_cells(self, numbers: Ints) -> None:
        """Each by its place in the flattened grid, and none twice."""
        cells = self.cells.reshape(-1)
        self._recount(cells[numbers], BARE)
        cells[numbers] = BARE

    def numbers_of(self, cells: Flags) -> Ints:
        """For `wipe_cells`: of those that take paint."""
        return np.flatnonzero(cells & self.arena.takes_paint)

    def cells_by_colour(self) -> list[int]:
        by_colour: list[int] = self._counts.reshape(-1, COLOUR_BITS + 1).sum(axis=0).tolist()
        return by_colour[1 : PAINT_COLOURS + 1]

    def cells_by_painter(self) -> list[int]:
        """By the kart's id. What a set piece has poured is its colour's, and no kart's."""
        by_painter: list[int] = self._counts.reshape(-1, COLOUR_BITS + 1).sum(axis=1).tolist()
        return by_painter[1:]

    def area_by_colour(self) -> list[float]:
        return [cells * CELL_M**2 for cells in self.cells_by_colour()]

    def colours_in(self, disc: Outline, level: int) -> list[int]:
        """How many cells of each."""
        rows, columns = self.arena.window(disc.x, disc.y, disc.round)
        inside = disc.holds(self.arena.xs[columns], self.arena.ys[rows, None])
        cells = self.cells[level, rows, columns][inside] & COLOUR_BITS
        counts: list[int] = np.bincount(cells, minlength=PAINT_COLOURS + 1).tolist()
        return counts[1:]

    def _recount(self, lost: NDArray[np.uint8], cell: int) -> None:
        self._counts -= np.bincount(lost, minlength=_KINDS_OF_CELL)
        self._counts[cell] += lost.size
