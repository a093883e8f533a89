"""The paint on the road: a grid in track coordinates for each route, one byte a cell."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from mypy_extensions import mypyc_attr

from racer.sim.tuning import PAINT_CELL_WIDTH, PAINT_COLOURS
from racer.track.route import Route
from racer.track.track import Place

BARE: Final = 0  # any other value is a paint colour plus one
ROWS_PER_SECTION: Final = 2
_CELL_OF: Final = [bytes([colour + 1]) for colour in range(PAINT_COLOURS)]
_BARE_CELL: Final = bytes([BARE])
_EVERY_CELL: Final = bytes(range(PAINT_COLOURS + 1))
_RUN: Final = re.compile(rb"([^\0])\1+")


@dataclass(slots=True)
class Stripe:
    colour: int
    offset: float
    half_width: float


class Sheet:
    """One route's cells, row after row along the road. Column 0 starts at offset `left`."""

    def __init__(self, route: Route) -> None:
        self.closed = route.closed
        self.rows = route.spans * ROWS_PER_SECTION
        self.row_length = route.length / self.rows
        self.left = float(route.road.min())
        self.columns = math.ceil((float(route.road.max()) - self.left) / PAINT_CELL_WIDTH)
        self.cell_m2 = self.row_length * PAINT_CELL_WIDTH
        self.cells = bytearray(self.rows * self.columns)
        self._last_read: dict[int, tuple[bytearray, list[Stripe]]] = {}  # by row

    def row_at(self, along: float) -> int | None:
        row = math.floor(along / self.row_length)
        return row % self.rows if self.closed or 0 <= row < self.rows else None

    def colour_at(self, along: float, offset: float) -> int | None:
        row, column = self.row_at(along), math.floor((offset - self.left) / PAINT_CELL_WIDTH)
        if row is None or not 0 <= column < self.columns:
            return None
        cell = self.cells[row * self.columns + column]
        return None if cell == BARE else cell - 1

    def has(self, along: float, offset: float, half_width: float, colour: int) -> bool:
        """Whether any of that colour is within `half_width`, across the road."""
        first, end = self._span(along, offset, half_width)
        return colour + 1 in self.cells[first:end]

    def stroke(self, along: float, offset: float, half_width: float, colour: int) -> float:
        """Paints across one row, and gives the square metres that were not that colour before."""
        return self._fill(along, offset, half_width, _CELL_OF[colour])

    def wipe(self, along: float, offset: float, half_width: float) -> float:
        return self._fill(along, offset, half_width, _BARE_CELL)

    def disc(self, along: float, radius: float) -> list[tuple[float, float]]:
        """How far along each row of a disc is, and its half width."""
        reach = int(radius / self.row_length)
        aheads = [step * self.row_length for step in range(-reach, reach + 1)]
        return [(along + ahead, math.sqrt(max(radius**2 - ahead**2, 0.0))) for ahead in aheads]

    def _fill(self, along: float, offset: float, half_width: float, cell: bytes) -> float:
        first, end = self._span(along, offset, half_width)
        changed = end - first - self.cells.count(cell, first, end)
        if changed:
            self.cells[first:end] = cell * (end - first)
        return changed * self.cell_m2

    def _span(self, along: float, offset: float, half_width: float) -> tuple[int, int]:
        """Indices into `cells`. Off the sheet, the span is empty."""
        row = self.row_at(along)
        first = round((offset - half_width - self.left) / PAINT_CELL_WIDTH)
        end = round((offset + half_width - self.left) / PAINT_CELL_WIDTH)
        if first < 0 or end > self.columns:
            first, end = max(0, first), min(self.columns, end)
        if row is None or first >= end:
            return 0, 0
        return row * self.columns + first, row * self.columns + end

    def stripes(self, along: float) -> list[Stripe]:
        """Each run of one colour across the road. Whoever asks gets the same list, until the row changes."""
        row = self.row_at(along)
        if row is None:
            return []
        cells, known = self.cells[row * self.columns : (row + 1) * self.columns], self._last_read.get(row)
        if known is None or known[0] != cells:
            known = self._last_read[row] = cells, self._stripes_in(cells)
        return known[1]

    def _stripes_in(self, cells: bytearray) -> list[Stripe]:
        return [
            Stripe(
                cells[first] - 1,
                self.left + (first + end) / 2 * PAINT_CELL_WIDTH,
                (end - first) * PAINT_CELL_WIDTH / 2,
            )
            for first, end in map(re.Match.span, _RUN.finditer(cells))
        ]


@mypyc_attr(allow_interpreted_subclasses=True)
class PaintGrid:
    def __init__(self, routes: Sequence[Route]) -> None:
        self.sheets = [Sheet(route) for route in routes]

    def stores(self) -> list[bytearray]:
        """All that it holds, for a snapshot or a checksum."""
        return [sheet.cells for sheet in self.sheets]

    def is_sound(self) -> bool:
        """Whether every cell is one that the rules could have left."""
        return not any(store.translate(None, _EVERY_CELL) for store in self.stores())

    def colour_at(self, place: Place) -> int | None:
        return self.sheets[place.route].colour_at(place.along, place.offset)

    def splash(self, place: Place, radius: float, colour: int, painter: int | None = None) -> float:
        """Gives the square metres that were not that colour before. A road forgets who painted it."""
        sheet = self.sheets[place.route]
        return sum(
            [
                sheet.stroke(along, place.offset, half, colour)
                for along, half in sheet.disc(place.along, radius)
            ]
        )

    def wipe(self, place: Place, radius: float) -> float:
        """Leaves a disc bare, and gives the square metres that had paint on them."""
        sheet = self.sheets[place.route]
        return sum([sheet.wipe(along, place.offset, half) for along, half in sheet.disc(place.along, radius)])

    def area_by_colour(self) -> list[float]:
        """Square metres of each."""
        return [sum([sheet.cells.count(cell) * sheet.cell_m2 for sheet in self.sheets]) for cell in _CELL_OF]
