"""Shape: coloured triangles that can be moved, painted and added together.

Axes are Panda3D's: +X right, +Y forward, +Z up, in metres. Every method returns a new shape.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Vector = Sequence[float] | Array
Colour = str | Vector  # "#rrggbb" in sRGB, or three linear numbers
Field = Callable[[Array], Array]  # points (..., 3) to one number each


def linear(colour: Colour) -> Array:
    """A colour as linear RGB, which is what glTF stores."""
    if not isinstance(colour, str):
        return np.asarray(colour, dtype=float)
    srgb = np.array(list(bytes.fromhex(colour.removeprefix("#")))) / 255
    return np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)


def unit(vectors: ArrayLike) -> Array:
    vectors = np.asarray(vectors, dtype=float)
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Array:
    """The right-handed turn about X, then Y, then Z, in degrees."""
    (cx, cy, cz), (sx, sy, sz) = np.cos(np.radians([x, y, z])), np.sin(np.radians([x, y, z]))
    about_x = np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
    about_y = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    about_z = np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]])
    return about_z @ about_y @ about_x


def frame(direction: Vector) -> Array:
    """The shortest turn that takes +Z to `direction`."""
    x, y, z = unit(direction)
    if z < -0.999999:
        return rotation(x=180)
    cross = np.array([[0, 0, x], [0, 0, y], [-x, -y, 0]])
    return np.eye(3) + cross + cross @ cross / (1 + z)


def face_normals(points: Array) -> Array:
    """One normal a triangle, twice its area long."""
    return np.cross(points[:, 1] - points[:, 0], points[:, 2] - points[:, 0])


def crease_normals(points: Array, crease: float) -> Array:
    """Corner normals, smooth wherever faces meet at less than `crease` degrees."""
    faces = np.repeat(unit(face_normals(points)), 3, axis=0)
    after, before = unit(np.roll(points, -1, axis=1) - points), unit(np.roll(points, 1, axis=1) - points)
    angles = np.arccos(np.clip((after * before).sum(-1), -1, 1)).ravel()
    vertex = np.unique(points.reshape(-1, 3).round(5) + 0.0, axis=0, return_inverse=True)[1].ravel()
    order = np.argsort(vertex, kind="stable")
    normals = np.empty_like(faces)
    for corners in np.split(order, np.flatnonzero(np.diff(vertex[order])) + 1):
        alike = faces[corners] @ faces[corners].T >= np.cos(np.radians(crease)) - 1e-6
        normals[corners] = (alike * angles[corners]) @ faces[corners]
    return unit(normals).reshape(-1, 3, 3)


@dataclass(frozen=True, eq=False)
class Shape:
    """Each array is (triangle, corner, 3). Corners are not shared, so colours can have hard edges."""

    points: Array
    normals: Array
    colours: Array

    @staticmethod
    def from_faces(vertices: ArrayLike, faces: ArrayLike, colour: Colour, crease: float = 65) -> Shape:
        """Faces index the vertices anticlockwise, seen from outside. A crease of 0 is flat shading."""
        points = np.asarray(vertices, dtype=float)[np.asarray(faces, dtype=int)]
        points = points[np.linalg.norm(face_normals(points), axis=1) > 1e-10]
        return Shape(points, crease_normals(points, crease), np.ones_like(points) * linear(colour))

    def __len__(self) -> int:
        return len(self.points)

    def __add__(self, other: Shape) -> Shape:
        return join([self, other])

    def only(self, triangles: ArrayLike) -> Shape:
        return Shape(self.points[triangles], self.normals[triangles], self.colours[triangles])

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> Shape:
        return replace(self, points=self.points + np.array([x, y, z]))

    def transformed(self, matrix: Array) -> Shape:
        order = [0, 1, 2] if np.linalg.det(matrix) > 0 else [0, 2, 1]  # a mirror turns faces inside out
        points, normals = self.points @ matrix.T, unit(self.normals @ np.linalg.inv(matrix))
        return Shape(points[:, order], normals[:, order], self.colours[:, order])

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> Shape:
        """Turned about the origin: about X, then Y, then Z, in degrees."""
        return self.transformed(rotation(x, y, z))

    def aimed(self, direction: Vector) -> Shape:
        """Turned so that its +Z points along `direction`."""
        return self.transformed(frame(direction))

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> Shape:
        """One number scales every axis."""
        return self.transformed(np.diag([x, x if y is None else y, x if z is None else z]).astype(float))

    def paired(self) -> Shape:
        """The shape and its mirror image across X = 0."""
        return self + self.scaled(-1, 1, 1)

    def ringed(self, count: int) -> Shape:
        """Copies spaced evenly round Z."""
        return join(self.turned(z=360 * i / count) for i in range(count))

    def creased(self, crease: float) -> Shape:
        return replace(self, normals=crease_normals(self.points, crease))

    def warped(self, warp: Callable[[Array], Array], crease: float = 65) -> Shape:
        """Every point put through `warp`, for tapers, bends and lumps."""
        return replace(self, points=warp(self.points.copy())).creased(crease)

    def coloured(self, colour: Colour) -> Shape:
        return replace(self, colours=np.ones_like(self.points) * linear(colour))

    def blended(self, colour: Colour, amount: Field) -> Shape:
        """Faded softly towards `colour` by `amount` (0 to 1) at each point."""
        share = np.clip(amount(self.points), 0, 1)[..., None]
        return replace(self, colours=self.colours * (1 - share) + linear(colour) * share)

    def graded(self, colour: Colour, start: float, end: float, axis: int = 2) -> Shape:
        """Its own colour at `start` along an axis, fading to `colour` at `end`."""
        return self.blended(colour, lambda p: (p[..., axis] - start) / (end - start))

    def split(self, where: Field) -> tuple[Shape, Shape]:
        """The parts where the field is positive and where it is not, cut along the line between."""
        values = where(self.points)
        above = (values > 0).sum(axis=1)
        corners = np.concatenate([self.points, self.normals, self.colours], axis=2)
        sides = {True: list(corners[above == 3]), False: list(corners[above == 0])}
        for index in np.flatnonzero(above % 3):
            lone_is_above = bool(above[index] == 1)
            lone = int(np.argmax((values[index] > 0) == lone_is_above))
            (a, b, c), (va, vb, vc) = np.roll(corners[index], -lone, axis=0), np.roll(values[index], -lone)
            ab, ac = a + (b - a) * va / (va - vb), a + (c - a) * va / (va - vc)
            sides[lone_is_above].append(np.array([a, ab, ac]))
            sides[not lone_is_above] += [np.array([ab, b, c]), np.array([ab, c, ac])]
        return _unpacked(sides[True]), _unpacked(sides[False])

    def painted(self, colour: Colour, where: Field) -> Shape:
        """A hard-edged patch of colour where the field is positive."""
        inside, outside = self.split(where)
        return inside.coloured(colour) + outside


def _unpacked(triangles: list[Array]) -> Shape:
    corners = np.array(triangles).reshape(-1, 3, 9)
    corners = corners[np.linalg.norm(face_normals(corners[..., :3]), axis=1) > 1e-8]
    return Shape(corners[..., :3], unit(corners[..., 3:6]), corners[..., 6:])


def join(shapes: Iterable[Shape]) -> Shape:
    parts = [NOTHING, *shapes]
    return Shape(
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.normals for part in parts]),
        np.concatenate([part.colours for part in parts]),
    )


NOTHING = Shape(np.empty((0, 3, 3)), np.empty((0, 3, 3)), np.empty((0, 3, 3)))
