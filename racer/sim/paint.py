"""The paint on the road: a grid in track coordinates for each route, one byte a cell."""

import math

from racer.sim.tuning import PAINT_CELL_WIDTH
from racer.track.route import Route
from racer.track.track import Place, Track

BARE = 0  # any other value is a paint colour plus one
ROWS_PER_SECTION = 2


class Sheet:
    """One route's cells, row after row along the road. Column 0 starts at offset `left`."""

    def __init__(self, route: Route) -> None:
        self.closed = route.closed
        self.rows = route.spans * ROWS_PER_SECTION
        self.row_length = route.length / self.rows
        self.left = float(route.road.min())
        self.columns = math.ceil((float(route.road.max()) - self.left) / PAINT_CELL_WIDTH)
        self.cells = bytearray(self.rows * self.columns)
        self.strokes = 0  # counts changes, so that the view can tell when to redraw

    def row_at(self, along: float) -> int | None:
        row = math.floor(along / self.row_length)
        return row % self.rows if self.closed or 0 <= row < self.rows else None

    def colour_at(self, along: float, offset: float) -> int | None:
        row, column = self.row_at(along), math.floor((offset - self.left) / PAINT_CELL_WIDTH)
        if row is None or not 0 <= column < self.columns:
            return None
        cell = self.cells[row * self.columns + column]
        return None if cell == BARE else cell - 1

    def stroke(self, along: float, offset: float, half_width: float, colour: int) -> None:
        row = self.row_at(along)
        first = max(0, round((offset - half_width - self.left) / PAINT_CELL_WIDTH))
        end = min(self.columns, round((offset + half_width - self.left) / PAINT_CELL_WIDTH))
        if row is not None and first < end:
            start = row * self.columns
            self.cells[start + first : start + end] = bytes([colour + 1]) * (end - first)
            self.strokes += 1

    def widest_stripe(self, along: float, colour: int) -> tuple[float, float] | None:
        """The middle offset and the width of the widest run of a colour across the road."""
        row = self.row_at(along)
        if row is None:
            return None
        cells, cell = self.cells[row * self.columns : (row + 1) * self.columns], bytes([colour + 1])
        start, count = -1, 0
        while (found := cells.find(cell * (count + 1))) >= 0:
            start, count = found, count + 1
        return (
            (self.left + (start + count / 2) * PAINT_CELL_WIDTH, count * PAINT_CELL_WIDTH) if count else None
        )


class PaintGrid:
    def __init__(self, track: Track) -> None:
        self.sheets = [Sheet(route) for route in track.routes]

    def colour_at(self, place: Place) -> int | None:
        return self.sheets[place.route].colour_at(place.along, place.offset)

    def splash(self, place: Place, radius: float, colour: int) -> None:
        sheet = self.sheets[place.route]
        reach = int(radius / sheet.row_length)
        for step in range(-reach, reach + 1):
            ahead = step * sheet.row_length
            sheet.stroke(place.along + ahead, place.offset, math.sqrt(radius**2 - ahead**2), colour)
