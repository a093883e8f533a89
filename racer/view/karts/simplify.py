"""Makes a one-piece, low-detail copy of a model, for when it is a few pixels high."""

from functools import cache
from typing import cast

import numpy as np
from panda3d.core import Geom, GeomNode, GeomVertexArrayFormat, GeomVertexFormat, NodePath

from racer.geometry import Floats, Ints
from racer.view.geoms import geom_node
from racer.view.shapes import make_glossy


def simplified(model: NodePath, cell_m: float) -> NodePath:
    """Vertices in the same cell of a grid move to their mean, and triangles that collapse are dropped."""
    vertices, triangles = _merged(model)
    _, cell = np.unique(np.round(vertices[:, :3] / cell_m) @ (1e6, 1e3, 1.0), return_inverse=True)
    for axis in range(3):
        vertices[:, axis] = (np.bincount(cell, vertices[:, axis]) / np.bincount(cell))[cell]
    a, b, c = cell[triangles].T
    used, kept = np.unique(triangles[(a != b) & (b != c) & (c != a)], return_inverse=True)
    points, normals, colours = np.hsplit(vertices[used], 3)
    copy = NodePath(geom_node("far", points, kept.reshape(-1, 3), normals=normals, colours=colours))
    make_glossy(copy)
    return copy


def _merged(model: NodePath) -> tuple[Floats, Ints]:
    """Rows of point, normal and colour in the model's coordinates, and the triangles that index them."""
    tables: list[Floats] = []
    triangles: list[Ints] = []
    for part in model.find_all_matches("**/+GeomNode"):
        tint = np.prod([tuple(above.get_color_scale().xyz) for above in part.get_ancestors()], axis=0)
        for original in cast(GeomNode, part.node()).get_geoms():
            geom = original.decompose()
            geom.transform_vertices(part.get_mat(model))
            rows = geom.get_vertex_data().convert_to(_plain_format()).get_array(0).get_handle().get_data()
            table = np.frombuffer(rows, np.float32).reshape(-1, 9).astype(np.float64)
            table[:, 6:] *= tint
            first = sum(len(earlier) for earlier in tables)
            triangles += [np.array(each.get_vertex_list()) + first for each in geom.get_primitives()]
            tables.append(table)
    return np.vstack(tables), np.concatenate(triangles).reshape(-1, 3)


@cache
def _plain_format() -> GeomVertexFormat:
    layout = GeomVertexArrayFormat()
    layout.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
    layout.add_column("normal", 3, Geom.NT_float32, Geom.C_normal)
    layout.add_column("color", 3, Geom.NT_float32, Geom.C_color)
    return GeomVertexFormat.register_format(GeomVertexFormat(layout))
