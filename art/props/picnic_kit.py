"""Colours and pieces that the picnic's props share."""

from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from art.mesh import Colour, Vector
from art.props.kit import GOLD, WHITE
from art.shapes import Shape, join, lathe, tube

JAM, BISCUIT, TEA, LEMON, LEAF, STEEL = "#e0203c", "#f0b860", "#c4742e", "#ffe03a", "#3fae48", "#e2eaf8"


def spot(radius: float, colour: Colour, at: Vector, normal: Vector, sides: int = 7) -> Shape:
    """A dot of glaze, a pip or a hole. It is domed, so that a curved surface does not come through it."""
    return lathe([(radius, 0), (0, 0.16 * radius)], colour, sides).aimed(normal).moved(*at)


def spots(
    size: float, colour: Colour, radius: float, z: float, lift: float, count: int, sides: int = 7
) -> Shape:
    """A ring of them round something turned on a lathe. `lift` is how far they look up."""
    return spot(size, colour, (0, radius, z), (0, 1, lift), sides).ringed(count)


def plate(radius: float, band: Colour, sides: int = 14) -> Shape:
    """Its well is at Z = 0.5, and its foot is deep enough for a slope."""
    shares = ((0.55, -2.6), (0.7, 0.0), (1.0, 0.9), (0.97, 1.15), (0.8, 0.65), (0.0, 0.5))
    return lathe([(share * radius, z) for share, z in shares], [WHITE, WHITE, GOLD, band, WHITE], sides, 50)


def striped(
    path: ArrayLike, radius: float, stripe_m: float, colours: tuple[str, str], sides: int = 6
) -> Shape:
    """A drinking straw."""
    corners = np.asarray(path, dtype=float)
    runs = [
        np.linspace(start, end, max(1, round(float(np.linalg.norm(end - start)) / stripe_m)), endpoint=False)
        for start, end in pairwise(corners)
    ]
    points = np.vstack([*runs, corners[-1:]])
    return tube(points, radius, [colours[band % 2] for band in range(len(points) - 1)], sides)


def checked(columns: int, rows: int, side: float, colours: tuple[str, str, str]) -> Shape:
    """Gingham, lying flat about the origin. The colours are for no stripe, one, and two that cross."""
    square = [(0, 0, 0), (side, 0, 0), (side, side, 0), (0, side, 0)]
    cloth = join(
        Shape.from_faces(square, [(0, 1, 2), (0, 2, 3)], colours[x % 2 + y % 2]).moved(x * side, y * side)
        for x in range(columns)
        for y in range(rows)
    )
    return cloth.moved(-columns * side / 2, -rows * side / 2)


RED_CHECK = (WHITE, "#ff9c90", "#ec3a34")
