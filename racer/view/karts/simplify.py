"""Makes one-piece, low-detail copies of a model, for when it is small on the screen."""

from collections.abc import Sequence
from typing import cast

import numpy as np
from panda3d.core import GeomNode, NodePath

from racer.geometry import Floats, Ints
from racer.view.rendering.geoms import arrays_of, geom_node
from racer.view.rendering.shapes import make_glossy

# Vertices that share a cell become one only if their normals and colours are about this alike.
_STEPS = np.repeat([0.9, 0.2], 3)
_DIGITS = 8.0 ** np.arange(len(_STEPS) + 1)


def simplified(model: NodePath, cells_m: Sequence[float]) -> list[NodePath]:
    """A copy for each size of cell."""
    vertices, triangles = _merged(model)
    return [_clustered(vertices, triangles, cell_m) for cell_m in cells_m]


def coarsen(model: NodePath, cell_m: float) -> None:
    """Simplifies each part where it is, so that they can still move."""
    for part in model.find_all_matches("**/+GeomNode"):
        node = cast(GeomNode, part.node())
        for index, geom in enumerate(node.get_geoms()):
            points, normals, colours, triangles = arrays_of(geom)
            coarse = _clustered(np.hstack([points, normals, colours]), triangles, cell_m).node()
            node.set_geom(index, cast(GeomNode, coarse).modify_geom(0))


def _clustered(vertices: Floats, triangles: Ints, cell_m: float) -> NodePath:
    """Vertices in the same cell of a grid move to their mean, and triangles that collapse are dropped."""
    cell = _groups(np.round(vertices[:, :3] / cell_m) @ (1e6, 1e3, 1.0))
    alike = _groups(np.column_stack([np.round(vertices[:, 3:] / _STEPS), cell]) @ _DIGITS)
    table = np.hstack([_means(vertices[:, :3], cell)[cell], vertices[:, 3:]])
    a, b, c = cell[triangles].T
    used, kept = np.unique(alike[triangles[(a != b) & (b != c) & (c != a)]], return_inverse=True)
    points, normals, colours = np.hsplit(_means(table, alike)[used], 3)
    copy = NodePath(geom_node("simplified", points, kept.reshape(-1, 3), normals=normals, colours=colours))
    make_glossy(copy)
    return copy


def _groups(keys: Floats) -> Ints:
    return np.unique(keys, return_inverse=True)[1]


def _means(rows: Floats, groups: Ints) -> Floats:
    return np.column_stack([np.bincount(groups, column) for column in rows.T]) / np.bincount(groups)[:, None]


def _merged(model: NodePath) -> tuple[Floats, Ints]:
    """Rows of point, normal and colour in the model's coordinates, and the triangles that index them."""
    tables: list[Floats] = []
    triangles: list[Ints] = []
    for part in model.find_all_matches("**/+GeomNode"):
        tint = np.prod([tuple(above.get_color_scale().xyz) for above in part.get_ancestors()], axis=0)
        matrix = np.array(part.get_mat(model))
        for geom in cast(GeomNode, part.node()).get_geoms():
            points, normals, colours, indices = arrays_of(geom)
            triangles.append(indices + sum(len(earlier) for earlier in tables))
            turned = points @ matrix[:3, :3] + matrix[3, :3], normals @ matrix[:3, :3]
            tables.append(np.hstack([*turned, colours * tint]))
    return np.vstack(tables), np.vstack(triangles)
