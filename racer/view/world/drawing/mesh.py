"""Triangles as numpy arrays, and ways to make many at once. Colours in this package are sRGB."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import BoundingBox, GeomNode, Point3

from racer.geometry import Flags, Floats
from racer.view.rendering.geoms import geom_node

UP = np.array([0.0, 0.0, 1.0])
GLOW = (1.0, 0.0)  # as a uv on scenery: never shaded. The second number is how far a vertex sways.
WINDOW = (-1.0, 0.0)  # likewise: glows only at dusk

_QUAD = np.array([(0, 1, 2), (0, 2, 3)])
_SCRAMBLE = np.random.default_rng(0).integers(2**62, size=11)  # turns a vertex's numbers into one


class Mesh(NamedTuple):
    points: NDArray[np.float32]
    normals: NDArray[np.float32]
    colours: NDArray[np.float32]
    uvs: NDArray[np.float32]  # two numbers whose meaning is up to the shader
    triangles: NDArray[np.int32]

    def node(self, name: str) -> GeomNode:
        return geom_node(
            name, self.points, self.triangles, normals=self.normals, colours=self.colours, uvs=self.uvs
        )

    def boxed(self, name: str, margin: float = 0.0) -> GeomNode:
        """Culled by a box, which fits something long or flat far better than Panda3D's usual sphere."""
        node = self.node(name)
        low, high = self.points.min(axis=0) - margin, self.points.max(axis=0) + margin
        node.modify_geom(0).set_bounds(BoundingBox(Point3(*low), Point3(*high)))
        node.set_bounds_type(BoundingBox.BT_box)
        return node

    def welded(self) -> "Mesh":
        """With one vertex wherever neighbouring faces had two that were nearly the same."""
        rows = np.hstack([self.points * 200, self.normals * 3, self.colours * 100, self.uvs * 200]).round()
        keys = rows.astype(np.int64) @ _SCRAMBLE
        _, kept, renumbered = np.unique(keys, return_index=True, return_inverse=True)
        # In their first order, since a graphics driver only remembers the last few that it has shaded.
        order = np.argsort(kept)
        kept, triangles = kept[order], np.argsort(order)[renumbered][self.triangles].astype(np.int32)
        return Mesh(self.points[kept], self.normals[kept], self.colours[kept], self.uvs[kept], triangles)

    def only(self, chosen: NDArray[Any]) -> "Mesh":
        """Some of the triangles, and just the vertices that they use."""
        used, renumbered = np.unique(self.triangles[chosen], return_inverse=True)
        triangles = renumbered.reshape(-1, 3).astype(np.int32)
        return Mesh(self.points[used], self.normals[used], self.colours[used], self.uvs[used], triangles)


def mesh_of(
    points: NDArray[Any],
    triangles: ArrayLike,
    colours: ArrayLike,
    normals: ArrayLike = UP,
    uvs: ArrayLike = (0.0, 0.0),
) -> Mesh:
    """Points may have any leading shape; colours, normals and uvs are broadcast to it."""

    def rows(values: ArrayLike, width: int) -> NDArray[np.float32]:
        table = np.empty((*points.shape[:-1], width), dtype=np.float32)
        table[:] = values
        return table.reshape(-1, width)

    indices = np.asarray(triangles, dtype=np.int32).reshape(-1, 3)
    return Mesh(rows(points, 3), rows(normals, 3), rows(colours, 3), rows(uvs, 2), indices)


def joined(meshes: Iterable[Mesh]) -> Mesh:
    parts = list(meshes)
    if len(parts) < 2:
        return parts[0] if parts else mesh_of(np.empty((0, 3)), [], 0.0)
    starts = np.cumsum([0, *(len(part.points) for part in parts)]).tolist()
    moved = (part._replace(triangles=part.triangles + at) for part, at in zip(parts, starts, strict=False))
    return Mesh(*(np.concatenate(column) for column in zip(*moved, strict=True)))


def unit(vectors: NDArray[np.floating[Any]]) -> Floats:
    lengths = np.sqrt(np.einsum("...i,...i", vectors, vectors))  # several times quicker than `norm`
    scaled: Floats = vectors / np.maximum(lengths, 1e-9)[..., None]
    return scaled


def level(vectors: Floats) -> Floats:
    """Plan vectors, with a z of 0."""
    return np.column_stack([vectors[:, :2], np.zeros(len(vectors))])


def quads(corners: Floats, colours: ArrayLike, uvs: ArrayLike = (0.0, 0.0)) -> Mesh:
    """Flat faces from (quad, corner, xyz), anticlockwise from the front."""
    normals = unit(np.cross(corners[:, 2] - corners[:, 0], corners[:, 3] - corners[:, 1]))
    return mesh_of(
        corners, _QUAD + 4 * np.arange(len(corners))[:, None, None], colours, normals[:, None], uvs
    )


def between(left: Floats, right: Floats) -> Floats:
    """Values along two rails, as the four corners of each quad between them."""
    return np.stack([left[:-1], right[:-1], right[1:], left[1:]], axis=1)


def band(
    left: Floats, right: Floats, colours: ArrayLike, keep: Flags | None = None, uvs: ArrayLike = (0.0, 0.0)
) -> Mesh:
    """Quads between two rails of points, facing whoever sees them as left and right while looking along.

    Colours and uvs broadcast to (quad, corner, value).
    """
    corners = between(left, right)
    kept = slice(None) if keep is None else keep
    count = len(corners)
    return quads(
        corners[kept],
        np.broadcast_to(colours, (count, 4, 3))[kept],
        np.broadcast_to(uvs, (count, 4, 2))[kept],
    )


def grid_triangles(rows: int, columns: int) -> NDArray[np.intp]:
    """For points in (row, column) order, facing up when rows run along +y and columns along +x."""
    corner = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).reshape(-1, 1, 1)
    triangles: NDArray[np.intp] = corner + np.array([0, 1, columns + 1, columns])[_QUAD]
    return triangles.reshape(-1, 3)


def alternating(colours: ArrayLike, count: int, run: int = 1) -> Floats:
    """A colour for each of `count` quads, going round a list and changing every `run`."""
    table = np.asarray(colours, dtype=float)
    chosen: Floats = table[np.arange(count) // run % len(table), None]
    return chosen


def columns(tops: Floats, bottoms: Floats, radius: float, colour: ArrayLike, sides: int = 6) -> Mesh:
    """Upright prisms, each from a point down to a height, and darker at the foot."""
    angles = np.linspace(0, 2 * np.pi, sides + 1)
    outward = np.column_stack([np.cos(angles), np.sin(angles), np.zeros(sides + 1)])
    rings = np.repeat((tops[:, None] + outward * radius)[:, None], 2, axis=1)
    rings[:, 0, :, 2] = bottoms[:, None]
    triangles = grid_triangles(2, sides + 1) + 2 * (sides + 1) * np.arange(len(tops))[:, None, None]
    return mesh_of(rings, triangles, np.array([0.7, 1.0])[:, None, None] * np.asarray(colour), outward)
