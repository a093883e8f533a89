"""One part of a batch, and the Geom that many of them make together."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    BitMask32,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    NodeVertexTransform,
    PandaNode,
    PTA_LVecBase4f,
    RenderState,
    TransformTable,
    Vec4,
)

from racer.view.rendering.geoms import vertex_format

_COLUMNS = "vertex", "normal", "color", "texcoord"
_CAMERAS = ~PandaNode.get_overall_bit()


class PartLook(NamedTuple):
    """A part's render state, taken apart."""

    shared: RenderState  # parts with the same are drawn together
    finish: Any  # what else the shader is told of it: see `PartBatch.look_of`
    tint: Vec4


class BatchedPart:
    def __init__(self, path: NodePath, root: NodePath) -> None:
        node = cast(GeomNode, path.node())
        self.path, self.own_state = path, node.get_geom_state(0)
        self.rows, self.corners = _arrays(node.get_geom(0))
        self.unseen_by = BitMask32()  # which cameras
        joint: Any = None
        self._line = path.get_nodes()[::-1][root.get_num_nodes() - 1 :]  # from the root down
        for step in self._line[1:]:
            joint = NodeVertexTransform(step, joint)
            self.unseen_by |= step.draw_control_mask & ~step.draw_show_mask & _CAMERAS
        self.joint: NodeVertexTransform = joint
        self.state: RenderState | None = None
        self.look: PartLook | None = None
        self.tints, self.index = PTA_LVecBase4f.empty_array(1), 0  # where its tint is kept
        self._masks = node.draw_show_mask, node.draw_control_mask
        path.hide(_CAMERAS)

    def order(self) -> list[int]:
        """As Panda3D would have drawn it."""
        return [parent.find_child(child) for parent, child in pairwise(self._line)]

    def release(self) -> None:
        """It is drawn by itself again."""
        shown, controlled = self._masks
        self.path.node().adjust_draw_mask(shown & controlled & _CAMERAS, BitMask32(), ~controlled & _CAMERAS)


def _arrays(geom: Geom) -> tuple[NDArray[np.float32], NDArray[np.uint32]]:
    """Its vertices, with room for the part's two numbers, and its triangles' corners."""
    vertices = geom.get_vertex_data().convert_to(_format())
    rows = np.frombuffer(vertices.get_array(0).get_handle().get_data(), np.float32)
    indexed = geom.decompose()
    corners = [
        np.asarray(each.get_vertices() if each.is_indexed() else each.get_vertex_list(), np.uint32)
        for each in indexed.get_primitives()
    ]
    return rows.reshape(vertices.get_num_rows(), -1), np.concatenate(corners)


def geom_of(parts: Sequence[BatchedPart], finishes: Sequence[float]) -> Geom:
    """Each vertex is told its part's number and finish."""
    counts = [len(part.rows) for part in parts]
    rows = np.concatenate([part.rows for part in parts])
    rows[:, -2:] = np.repeat(list(enumerate(finishes)), counts, axis=0)
    corners = np.concatenate([part.corners for part in parts])
    corners += np.repeat(np.cumsum([0, *counts[:-1]], dtype=np.uint32), [len(it.corners) for it in parts])

    joints = TransformTable()
    for part in parts:
        joints.add_transform(part.joint)
    vertices = GeomVertexData("parts", _format(), Geom.UH_static)
    vertices.modify_array_handle(0).set_data(rows.tobytes())
    vertices.set_transform_table(TransformTable.register_table(joints))
    triangles = GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint32)
    triangles.modify_vertices().modify_handle().set_data(corners.tobytes())
    geom = Geom(vertices)
    geom.add_primitive(triangles)
    return geom


@cache
def _format() -> GeomVertexFormat:
    layout = GeomVertexArrayFormat(vertex_format(*_COLUMNS).get_array(0))
    layout.add_column("part", 2, Geom.NT_float32, Geom.C_other)
    return GeomVertexFormat.register_format(GeomVertexFormat(layout))
