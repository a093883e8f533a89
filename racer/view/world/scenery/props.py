"""Props as arrays, so that hundreds of copies can be merged into one mesh without a node for each."""

from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import GeomNode, NodePath

from racer.geometry import Flags, Floats
from racer.view.rendering.geoms import arrays_of
from racer.view.rendering.models import read_model
from racer.view.world.drawing.mesh import GLOW, WINDOW, Mesh, joined, mesh_of, unit

_TINTED_PARTS = ("paint", "flag", "lantern")
_FLUTTER = 0.22  # metres of sway for each metre from the pole
_SEAT_M = (1.6, 1.5)  # each spectator keeps within one cell of this grid
_OUT_OF_STEP = (0.38, 0.61)
_SMALL_M = 2.6


class PropPart(NamedTuple):
    mesh: Mesh
    origin: Floats


@dataclass(frozen=True, eq=False)
class Prop:
    mesh: Mesh
    tinted: Flags  # for each vertex
    radius: float
    height: float
    burning: Flags  # for each vertex


@cache
def load_parts(prop: str) -> dict[str, PropPart]:
    """The named parts of a model in models/props, each about its own origin."""
    return _read_parts(prop)


def _read_parts(prop: str) -> dict[str, PropPart]:
    model = NodePath(read_model(f"props/{prop}"))
    parts = {}
    for path in model.find_all_matches("**/+GeomNode"):
        node = path.node()
        assert isinstance(node, GeomNode)
        name = path.name.removesuffix("_mesh")
        parts[name] = PropPart(_mesh_from(node, name), np.array(path.get_pos(model)))
    return parts


def _mesh_from(node: GeomNode, part: str) -> Mesh:
    meshes = []
    for geom in node.get_geoms():
        points, normals, colours, triangles = arrays_of(geom)
        uvs = np.zeros((len(points), 2))
        if part in ("glow", "lantern", "flame"):
            uvs[:] = GLOW
        elif part == "window":
            uvs[:] = WINDOW
        elif part == "flag":
            uvs[:, 1] = points[:, 0] * _FLUTTER
        elif part == "crowd":
            uvs[:, 1] = -1.0 - np.round(points[:, :2] / _SEAT_M) @ _OUT_OF_STEP % 1.0
        meshes.append(mesh_of(points, triangles, colours ** (1 / 2.2), normals, uvs))
    return joined(meshes)


@cache
def load_prop(name: str) -> Prop:
    parts = _read_parts(name)
    mesh = joined(part.mesh for part in parts.values())
    part_names = np.repeat(list(parts), [len(part.mesh.points) for part in parts.values()])
    tinted = np.isin(part_names, _TINTED_PARTS)
    radius = float(np.linalg.norm(mesh.points[:, :2], axis=1).max())
    return Prop(mesh, tinted, radius, float(mesh.points[:, 2].max()), part_names == "flame")


@dataclass(frozen=True, eq=False)
class Copies:
    """Where one prop stands. Arrays have a row a copy."""

    name: str
    points: Floats
    facing: Floats  # the unit direction in plan of the prop's +Y, which is its back
    scales: Floats
    tints: Floats
    bobbing: float = 0.0

    @staticmethod
    def of(
        name: str,
        points: Floats,
        facing: ArrayLike,
        scales: ArrayLike = 1.0,
        tints: ArrayLike = 1.0,
        bobbing: float = 0.0,
    ) -> "Copies":
        def rows(values: ArrayLike, width: int) -> Floats:
            return np.broadcast_to(np.asarray(values, dtype=float), (len(points), width))

        return Copies(name, points, rows(facing, 2), rows(scales, 3), rows(tints, 3), bobbing)

    @property
    def radii(self) -> Floats:
        radii: Floats = load_prop(self.name).radius * np.abs(self.scales[:, :2]).max(axis=1)
        return radii

    @property
    def heights(self) -> Floats:
        return load_prop(self.name).height * self.scales[:, 2]

    @property
    def small(self) -> Flags:
        """Which are too low to hide anything, or to be missed from a distance."""
        return self.heights < _SMALL_M

    def only(self, chosen: NDArray[Any]) -> "Copies":
        columns = (self.points, self.facing, self.scales, self.tints)
        points, facing, scales, tints = (column[chosen] for column in columns)
        return Copies(self.name, points, facing, scales, tints, self.bobbing)

    def merged(self) -> Mesh:
        prop, count = load_prop(self.name), len(self.points)
        model = prop.mesh
        turns = np.zeros((count, 3, 3))
        turns[:, 0, :2], turns[:, 1, :2], turns[:, 2, 2] = self.facing[:, ::-1] * (1, -1), self.facing, 1
        points = (model.points * self.scales[:, None]) @ turns + self.points[:, None]
        normals = unit((model.normals / self.scales[:, None]) @ turns)
        colours = model.colours * np.where(prop.tinted[:, None], self.tints[:, None], 1.0)
        mirrored = (self.scales[:, 0] < 0)[:, None, None]  # a mirror turns faces inside out
        triangles = np.where(mirrored, model.triangles[:, ::-1], model.triangles)
        triangles += len(model.points) * np.arange(count, dtype=np.int32)[:, None, None]
        return mesh_of(points, triangles, colours, normals, model.uvs + np.array([0.0, self.bobbing]))
