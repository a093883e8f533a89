"""Colours and cheap pieces that the props share. Hundreds of props are in view, so triangles are dear."""

import numpy as np

from art.mesh import Colour, Vector
from art.shapes import Node, Shape, box, ellipsoid, join, shaded, trimmed, tube

WHITE, CREAM, RED, TEAL, GOLD = "#ffffff", "#fff4dc", "#f0483a", "#1fa9b8", "#ffc233"
WOOD, DARK_WOOD, INK, GLASS, STONE = "#c98c52", "#85512f", "#33305a", "#3f6fae", "#d9c7ad"
LAMPLIGHT = "#ffdf8a"
PAINTS = ("#ff3d8b", "#ffd21f", "#2548e8", "#19cf9c")


def finished(reach: float = 1.5, **parts: Shape) -> list[Node]:
    """Named parts, less their buried triangles, with ambient occlusion baked in."""
    nodes = []
    for name, shape in parts.items():
        others = join(other for key, other in parts.items() if key != name)
        if name in ("body", "paint"):
            shape = shaded(trimmed(shape, others), others, reach=reach, strength=0.6, rays=32)
        nodes.append(Node(name, shape))
    return nodes


def block(size: Vector, colour: Colour, x: float = 0, y: float = 0, z: float = 0) -> Shape:
    """A box whose underside is centred on a point."""
    return box(size, colour).moved(x, y, z + size[2] / 2)


def strut(start: Vector, end: Vector, radius: float, colour: Colour, sides: int = 4) -> Shape:
    return tube(np.array([start, end]), radius, colour, sides)


def panel(outline: list[tuple[float, float]], colour: Colour, y: float = 0) -> Shape:
    """A flat convex outline in XZ, anticlockwise seen from -Y, which is the side that shows."""
    fan = [(0, corner, corner + 1) for corner in range(1, len(outline) - 1)]
    return Shape.from_faces([(x, y, z) for x, z in outline], fan, colour)


def pane(x: float, z: float, width: float, height: float, colour: Colour, y: float = 0) -> Shape:
    left, right = x - width / 2, x + width / 2
    return panel([(left, z), (right, z), (right, z + height), (left, z + height)], colour, y)


def two_sided(shape: Shape) -> Shape:
    return shape + Shape(shape.points[:, ::-1], -shape.normals[:, ::-1], shape.colours[:, ::-1])


def lit_from_above(shape: Shape) -> Shape:
    """Thin things, such as grass and cloth, are as bright as the ground whichever way they face."""
    return Shape(shape.points, np.broadcast_to([0.0, 0.0, 1.0], shape.points.shape), shape.colours)


def puff(radii: float | Vector, at: Vector, colour: Colour = WHITE, sides: int = 7, rings: int = 4) -> Shape:
    return ellipsoid(radii, colour, sides, rings).turned(z=float(np.sum(at)) * 50).moved(*at)
