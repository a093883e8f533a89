"""Turns numpy arrays into something Panda3D can draw, with no Python loop over vertices."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
)

_COLUMNS: dict[str, tuple[int, Any]] = {
    "vertex": (3, Geom.C_point),
    "normal": (3, Geom.C_normal),
    "color": (4, Geom.C_color),
    "texcoord": (2, Geom.C_texcoord),
}


def geom_node(
    name: str,
    points: ArrayLike,
    triangles: ArrayLike,
    *,
    normals: ArrayLike | None = None,
    colours: ArrayLike | None = None,
    uvs: ArrayLike | None = None,
) -> GeomNode:
    """Triangles index the points, anticlockwise from the front.

    The other arrays have a row for each point, or one row for all. Colours are RGB or RGBA.
    """
    count = len(np.asarray(points))
    given = {"vertex": points, "normal": normals, "color": colours, "texcoord": uvs}
    columns = {column: np.asarray(values) for column, values in given.items() if values is not None}
    table = np.ones((count, sum(_COLUMNS[column][0] for column in columns)), dtype=np.float32)
    start = 0
    for column, values in columns.items():
        table[:, start : start + values.shape[-1]] = values
        start += _COLUMNS[column][0]

    vertices = GeomVertexData(name, vertex_format(*columns), Geom.UH_static)
    vertices.modify_array_handle(0).set_data(table.tobytes())
    primitive = GeomTriangles(Geom.UH_static)
    primitive.set_index_type(Geom.NT_uint32)
    primitive.modify_vertices().modify_handle().set_data(np.asarray(triangles, dtype=np.uint32).tobytes())
    geom = Geom(vertices)
    geom.add_primitive(primitive)
    node = GeomNode(name)
    node.add_geom(geom)
    return node


@cache
def vertex_format(*columns: str) -> GeomVertexFormat:
    """One array of 32-bit floats, with some of: vertex, normal, color, texcoord."""
    layout = GeomVertexArrayFormat()
    for column in columns:
        width, contents = _COLUMNS[column]
        layout.add_column(column, width, Geom.NT_float32, contents)
    return GeomVertexFormat.register_format(GeomVertexFormat(layout))
