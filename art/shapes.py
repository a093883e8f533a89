"""The modelling kit: rounded solids to build toys from.

    stalk = capsule((0, 0, 0), (0, 0, 1), 0.2, "#fff0d0")
    cap = ellipsoid((0.7, 0.7, 0.35), "#e8321e").moved(z=1).graded("#ff8a3c", 1.0, 1.35)
    write_glb(path, [Node("body", shaded(trimmed(stalk + cap), ground=0))])

Solids are centred on the origin unless they take points. `len(shape)` counts triangles.
"""

from collections.abc import Sequence

import numpy as np
from manifold3d import Manifold
from numpy.typing import ArrayLike

from art.glb import Node, write_glb
from art.mesh import NOTHING, Array, Colour, Shape, Vector, frame, join, linear, unit
from art.occlusion import shaded, trimmed

__all__ = [
    "NOTHING",
    "Node",
    "Shape",
    "box",
    "capsule",
    "ellipsoid",
    "hull",
    "join",
    "lathe",
    "linear",
    "loft",
    "rounded_box",
    "rounded_hull",
    "shaded",
    "torus",
    "trimmed",
    "tube",
    "write_glb",
]

Colours = Colour | list[str]  # one for the whole, or one for each band


def loft(rings: ArrayLike, colour: Colours, crease: float = 65) -> Shape:
    """A skin over equal loops of points, each anticlockwise seen from the next.

    A list of colours gives one to each band between two loops.
    """
    rings = np.asarray(rings, dtype=float)
    count, sides = rings.shape[:2]
    here = np.arange((count - 1) * sides)
    beside = here - here % sides + (here + 1) % sides
    faces = np.stack([here, beside, beside + sides, here, beside + sides, here + sides], axis=1)
    if not isinstance(colour, list):
        return Shape.from_faces(rings.reshape(-1, 3), faces.reshape(-1, 3), colour, crease)
    bands = zip(faces.reshape(count - 1, -1, 3), colour, strict=True)
    return join(Shape.from_faces(rings.reshape(-1, 3), band, tint) for band, tint in bands).creased(crease)


def _circle(sides: int) -> Array:
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    return np.stack([-np.sin(angles), np.cos(angles), np.zeros(sides)], axis=1)


def lathe(
    profile: Sequence[tuple[float, float]], colour: Colours, sides: int = 12, crease: float = 65
) -> Shape:
    """(radius, z) points from bottom to top, spun round Z. A radius of 0 closes an end."""
    return loft([_circle(sides) * radius + (0, 0, z) for radius, z in profile], colour, crease)


def ellipsoid(radii: float | Vector, colour: Colour, sides: int = 10, rings: int = 6) -> Shape:
    """2 * sides * (rings - 1) triangles."""
    angles = np.linspace(0, np.pi, rings + 1)
    ball = lathe(list(zip(np.sin(angles), -np.cos(angles), strict=True)), colour, sides)
    return Shape(ball.points, unit(ball.points), ball.colours).scaled(*np.broadcast_to(radii, 3))


def torus(radius: float, thickness: float, colour: Colour, sides: int = 12, rings: int = 6) -> Shape:
    """Lying flat; `thickness` is the radius of its section."""
    angles = np.linspace(0, 2 * np.pi, rings + 1)
    return lathe(
        [(radius + thickness * np.cos(a), thickness * np.sin(a)) for a in angles], colour, sides, 100
    )


def tube(path: ArrayLike, radii: float | Vector, colour: Colours, sides: int = 8) -> Shape:
    """A pipe along a path, with one radius or one a point. A radius of 0 closes an end."""
    path = np.asarray(path, dtype=float)
    steps = unit(np.diff(path, axis=0))
    tangents = unit(np.vstack([steps[:1], steps]) + np.vstack([steps, steps[-1:]]))
    basis, rings = np.eye(3), []
    for point, tangent, radius in zip(path, tangents, np.broadcast_to(radii, len(path)), strict=True):
        basis = basis @ frame(tangent @ basis)  # carried along, so the pipe does not twist
        rings.append(point + radius * _circle(sides) @ basis.T)
    return loft(rings, colour, 100)


def capsule(
    start: Vector, end: Vector, radius: float, colour: Colour, sides: int = 8, end_radius: float | None = None
) -> Shape:
    """A sausage whose round ends are centred on two points."""
    along = np.subtract(end, start)
    length, tip = float(np.linalg.norm(along)), radius if end_radius is None else end_radius
    low = [(0, -radius), (0.7 * radius, -0.7 * radius), (radius, 0)]
    high = [(tip, length), (0.7 * tip, length + 0.7 * tip), (0, length + tip)]
    return lathe(low + high, colour, sides, 100).aimed(along).moved(*start)


def hull(points: ArrayLike, colour: Colour, crease: float = 40) -> Shape:
    """The convex hull of some points."""
    mesh = Manifold.hull_points(np.asarray(points, dtype=float).reshape(-1, 3)).to_mesh()
    return Shape.from_faces(mesh.vert_properties[:, :3], mesh.tri_verts, colour, crease)


def rounded_hull(
    centres: ArrayLike, radii: float | Vector, colour: Colour, sides: int = 8, rings: int = 4
) -> Shape:
    """A skin stretched over balls: any convex form with bevelled edges."""
    centres = np.asarray(centres, dtype=float)
    ball = np.unique(ellipsoid(1, colour, sides, rings).points.reshape(-1, 3).round(9) + 0.0, axis=0)
    points = centres[:, None] + np.broadcast_to(radii, len(centres))[:, None, None] * ball
    skin = hull(points, colour)
    # Normals come from the balls, which keeps flat panels flat and bevels round.
    nearest = np.linalg.norm(skin.points[:, :, None] - points.reshape(-1, 3), axis=-1).argmin(axis=-1)
    return Shape(skin.points, ball[nearest % len(ball)], skin.colours)


def _corners(size: ArrayLike) -> Array:
    return np.array([(x, y, z) for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (-0.5, 0.5)]) * size


def box(size: Vector, colour: Colour) -> Shape:
    """12 triangles."""
    return hull(_corners(size), colour)


def rounded_box(size: Vector, bevel: float, colour: Colour, smooth: bool = False) -> Shape:
    """44 triangles, or 108 with a second facet on each bevel when `smooth`."""
    corners = _corners(np.maximum(np.subtract(size, 2 * bevel), 1e-4))
    return rounded_hull(corners, bevel, colour, *((8, 4) if smooth else (4, 2)))
