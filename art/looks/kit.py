"""What the looks are built from."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from art.mesh import Colour
from art.shapes import NOTHING, Shape, hull, join

YELLOW, SKY, MINT, ROSE, NIGHT = "#ffd21f", "#5cd0ff", "#5fe6a8", "#ff8fb8", "#2c2450"
FACING_BACK = (0, -1, 0)  # toward the chase camera


class Piece(NamedTuple):
    body: Shape
    paint: Shape = NOTHING  # takes the kart's colour

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> "Piece":
        return Piece(*(part.turned(x, y, z) for part in self))

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Piece":
        return Piece(*(part.moved(x, y, z) for part in self))

    def scaled(self, times: float) -> "Piece":
        return Piece(*(part.scaled(times) for part in self))


def slab(outline: ArrayLike, colour: Colour, thickness: float = 0.03) -> Shape:
    """A convex outline of (x, z) points, standing upright."""
    return hull([(x, y, z) for x, z in np.asarray(outline) for y in (-thickness / 2, thickness / 2)], colour)


def star(radius: float, colour: Colour, thickness: float) -> Shape:
    """Five faceted points, standing upright."""
    (across, up), half = radius * 0.5 * np.array([np.sin(np.pi / 5), np.cos(np.pi / 5)]), thickness / 2
    corners = [(0, 0, radius), (across, 0, up), (-across, 0, up), (0, half, 0), (0, -half, 0)]
    point = Shape.from_faces(corners, [(0, 1, 3), (0, 3, 2), (0, 4, 1), (0, 2, 4)], colour, 0)
    return join(point.turned(y=72 * step) for step in range(5))


def in_sectors(shape: Shape, sides: int, colours: list[str], run: int = 1) -> Shape:
    """A lathed shape with its sides coloured in turn, `run` at a time."""
    x, y, _ = shape.points.mean(axis=1).T
    sector = np.floor(np.arctan2(-x, y) % (2 * np.pi) / (2 * np.pi) * sides) // run % len(colours)
    return join(shape.only(sector == index).coloured(colour) for index, colour in enumerate(colours))
