"""A built arena: its shapes, and a fine grid of the heights that they add up to.

There are two levels: the ground, with its hills, blocks and ramps; and the decks.
"""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from racer.track.arena.design import ArenaDesign, Placed, every_copy
from racer.track.arena.shapes import DECK_LEVEL, GROUND_LEVEL, Numbers, Outline, Slab, rise_of

CELL_M: Final = 1 / 3
SOLID: Final = 99.0  # the height of the ground in a pillar or beyond the wall, and of a deck where none is
FLUSH_M: Final = 0.05
_MARGIN_CELLS: Final = 6
_NUDGE_M: Final = 0.05

Heights = NDArray[np.float32]


class Post(NamedTuple):
    """A pillar or the hub of a set piece. It reaches the deck over it, or else is too tall to clear."""

    outline: Outline
    foot: float
    top: float
    is_a_hub: bool


class Arena:
    def __init__(self, design: ArenaDesign) -> None:
        self.design, self.name = design, design.name
        floor = design.floor
        self.wall = Outline.of(Placed(), floor.length, floor.width, floor.round)
        self.hills = list(every_copy(design.hills))
        self.slabs = [Slab.of(it) for it in every_copy((*design.blocks, *design.decks))]
        self.slabs += [Slab.of(it) for it in every_copy(design.ramps)]
        self.camps, self.boxes = list(every_copy(design.camps)), list(every_copy(design.boxes))
        self.set_pieces = list(every_copy(design.set_pieces))

        # Cells are counted from the south-west: level, then row going north, then column going east.
        self.rows, self.columns = (
            2 * (round(m / 2 / CELL_M) + _MARGIN_CELLS) for m in (floor.width, floor.length)
        )
        self.south, self.west = -self.rows * CELL_M / 2, -self.columns * CELL_M / 2
        self.ys = self.south + (np.arange(self.rows) + 0.5) * CELL_M
        self.xs = self.west + (np.arange(self.columns) + 0.5) * CELL_M
        self.heights: Heights = np.full((2, self.rows, self.columns), SOLID, np.float32)
        self._raise_the_floors()
        self.posts = [self._plant(it, it.radius, is_a_hub=False) for it in every_copy(design.pillars)]
        self.posts += [self._plant(it, it.hub_m, is_a_hub=True) for it in self.set_pieces if it.hub_m]
        self.takes_paint = self._find_what_takes_paint()
        self.floor_m2 = int(self.takes_paint.sum()) * CELL_M**2
        self.lowest = float(self.heights.min())

    def terrain(self, x: Numbers, y: Numbers) -> Numbers:
        """The height of the hills alone."""
        return sum((rise_of(hill, x, y) for hill in self.hills), 0.0 * (x + y))

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        """Its row and column. A point off the grid has the nearest cell, which is solid."""
        row, column = int((y - self.south) / CELL_M), int((x - self.west) / CELL_M)
        if 0 <= row < self.rows and 0 <= column < self.columns:
            return row, column
        return min(max(row, 0), self.rows - 1), min(max(column, 0), self.columns - 1)

    def floor_under(self, x: float, y: float, z: float) -> tuple[int, float]:
        """The level and height of the floor there: a deck's, unless that is over `z`. It may be `SOLID`."""
        row, column = self.cell_at(x, y)
        deck = self.heights.item(DECK_LEVEL, row, column)
        if deck <= z and deck != SOLID:
            return DECK_LEVEL, deck
        return GROUND_LEVEL, self.heights.item(GROUND_LEVEL, row, column)

    def top_at(self, x: float, y: float) -> tuple[int, float]:
        """The level and height of the floor that is seen from above."""
        return self.floor_under(x, y, SOLID)

    def footing(self, x: float, y: float, z: float) -> tuple[float, float, float]:
        """The exact height of the highest floor under a point, and how it rises to the east and the north."""
        height, on = self.terrain(x, y), None
        for slab in self.slabs:
            if slab.outline.holds(x, y) and height <= slab.height_at(x, y) <= z:
                height, on = slab.height_at(x, y), slab
        if on:
            return height, on.grade * on.outline.cos, on.grade * on.outline.sin
        east, north = self.terrain(x + _NUDGE_M, y), self.terrain(x, y + _NUDGE_M)
        return height, (east - height) / _NUDGE_M, (north - height) / _NUDGE_M

    def nearest_wall(self, x: float, y: float, z: float) -> tuple[float, float, float]:
        """How far a point is from whatever stands higher than it, and the way that leads clear."""
        beyond, out_x, out_y = self.wall.beyond(x, y)
        walls = [(-beyond, -out_x, -out_y)]
        walls += [post.outline.beyond(x, y) for post in self.posts if post.top > z]
        for slab in self.slabs:
            if slab.level == GROUND_LEVEL and z < min(slab.height_at(x, y), max(slab.low, slab.high)):
                walls.append(slab.outline.beyond(x, y))
        return min(walls)

    def window(self, x: float, y: float, reach_m: float) -> tuple[slice, slice]:
        """The rows and columns of a square that holds a disc."""
        first_row, first_column = self.cell_at(x - reach_m, y - reach_m)
        last_row, last_column = self.cell_at(x + reach_m, y + reach_m)
        return slice(first_row, last_row + 1), slice(first_column, last_column + 1)

    def cells_in(self, outline: Outline) -> NDArray[np.bool_]:
        """By row and column."""
        inside = np.zeros((self.rows, self.columns), bool)
        rows, columns = self.window(outline.x, outline.y, outline.half_length + outline.half_width)
        inside[rows, columns] = outline.holds(self.xs[columns], self.ys[rows, None])
        return inside

    def _raise_the_floors(self) -> None:
        ground, decks = self.heights
        ground[:] = self.terrain(self.xs, self.ys[:, None])
        for slab in self.slabs:
            inside = self.cells_in(slab.outline)
            if slab.level == DECK_LEVEL:
                decks[inside] = slab.high
            else:
                rows, columns = np.nonzero(inside)
                ground[inside] = np.maximum(ground[inside], slab.height_at(self.xs[columns], self.ys[rows]))
        outside = ~self.cells_in(self.wall)
        decks[outside | (ground > decks + FLUSH_M)] = ground[outside] = SOLID

    def _plant(self, at: Placed, radius: float, is_a_hub: bool) -> Post:
        outline, (ground, decks) = Outline.circle(at, radius), self.heights
        inside, top = self.cells_in(outline), float(decks[self.cell_at(at.x, at.y)])
        foot = float(ground[inside].min(initial=SOLID))
        ground[inside] = top - FLUSH_M if top < SOLID else SOLID
        if top == SOLID:
            decks[inside] = SOLID
        return Post(outline, foot, top, is_a_hub)

    def _find_what_takes_paint(self) -> NDArray[np.bool_]:
        """Only floor that can be seen: none that a deck lies on, and no machine's."""
        ground, decks = self.heights
        takes = self.heights < SOLID
        takes[GROUND_LEVEL] &= decks - ground > 2 * FLUSH_M
        for piece in self.set_pieces:
            if piece.deck_m:
                takes[GROUND_LEVEL] &= ~self.cells_in(Outline.circle(piece, piece.deck_m))
        return takes
