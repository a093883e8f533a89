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

from racer.geometry import Floats, Ints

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


def arrays_of(geom: Geom) -> tuple[Floats, Floats, Floats, Ints]:
    """The points, normals, RGB colours and triangles of part of a model."""
    # From a copy, since vertices keep whatever they have been converted to.
    rows = GeomVertexData(geom.get_vertex_data()).convert_to(vertex_format("vertex", "normal", "color"))
    table = np.frombuffer(rows.get_array(0).get_handle().get_data(), np.float32).reshape(-1, 10).astype(float)
    indices = [np.asarray(each.get_vertices()) for each in geom.decompose().get_primitives()]
    return table[:, :3], table[:, 3:6], table[:, 6:9], np.concatenate(indices).astype(np.intp).reshape(-1, 3)


@cache
def vertex_format(*columns: str) -> GeomVertexFormat:
    """One array of 32-bit floats, with some of: vertex, normal, color, texcoord."""
    layout = GeomVertexArrayFormat()
    for column in columns:
        width, contents = _COLUMNS[column]
        layout.add_column(column, width, Geom.NT_float32, contents)
    return GeomVertexFormat.register_format(GeomVertexFormat(layout))
