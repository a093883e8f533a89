"""Draws many small parts that move by themselves in one call.

The parts stay where they are in the scene graph, unseen, and are moved, tinted, hidden and removed as usual.
What is drawn is one copy of them all, in which Panda3D hands the shader each part's matrix.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    BitMask32,
    BoundingSphere,
    ColorScaleAttrib,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    MaterialAttrib,
    NodePath,
    NodeVertexTransform,
    PandaNode,
    PTA_LVecBase4f,
    RenderAttrib,
    RenderState,
    ShaderAttrib,
    TextureAttrib,
    TransformTable,
    Vec4,
)

from racer.view.cadence import Cadence
from racer.view.rendering import glsl
from racer.view.rendering.geoms import vertex_format
from racer.view.rendering.jointed import MOST_JOINTS, jointed
from racer.view.rendering.shadows import CASTER, JOINTED

A = TypeVar("A", bound=RenderAttrib)

_COLUMNS = "vertex", "normal", "color", "texcoord"
_LEFT_OUT = "left out of batches"  # a tag
_SHOWN_PARTS = "**/+GeomNode;-h"
_CAMERAS = ~PandaNode.get_overall_bit()
_DRAWINGS_KEPT = 12  # so that a lamp which blinks is not put together anew each time
_LOOKS_A_SECOND = 21.0
_UNTINTED = Vec4(1.0)


class PartLook(NamedTuple):
    """A part's render state, taken apart."""

    shared: RenderState  # parts with the same are drawn together
    finish: Any  # what else the shader is told of it: see `Batch.look_of`
    tint: Vec4


class _BatchedPart:
    def __init__(self, path: NodePath, root: NodePath) -> None:
        node = cast(GeomNode, path.node())
        self.path, self.own_state = path, node.get_geom_state(0)
        self.rows, self.corners = _arrays(node.get_geom(0))
        self.unseen_by = BitMask32()
        joint: Any = None
        self._line = path.get_nodes()[: path.get_num_nodes() - root.get_num_nodes() + 1][
            ::-1
        ]  # from the root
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


class _Drawing(NamedTuple):
    node: NodePath
    tints: PTA_LVecBase4f


class Batch:
    """For all that is under a node. It leaves alone whatever has a texture or a special shader."""

    def __init__(self, root: NodePath) -> None:
        self._root = root
        root.node().set_final(True)  # its parts' bounds stand for those of the copy
        self._drawn = root.attach_new_node("batch", sort=-1)
        self.leave_out(self._drawn)
        self._parts: dict[NodePath, _BatchedPart | None] = {}
        self._drawings: dict[tuple[object, ...], _Drawing] = {}
        self._cadence = Cadence(_LOOKS_A_SECOND)
        self._found: list[NodePath] = []
        self._shown: list[_BatchedPart] = []

    @staticmethod
    def leave_out(node: NodePath) -> None:
        """For something whose vertices change. It is drawn after the rest."""
        node.set_tag(_LEFT_OUT, "")

    def refresh(self) -> None:
        """Call after parts have been added, removed, shown, hidden or tinted. A move needs no call."""
        root = self._root
        self._drawn.stash(-1)
        found = list(root.find_all_matches(_SHOWN_PARTS))
        self._drawn.unstash(-1)
        if has_changed := found != self._found:
            self._found = found
            self._shown = sorted(filter(None, map(self._part_at, found)), key=_BatchedPart.order)
        for part in self._shown:
            if (state := part.path.get_state(root)) != part.state:
                before, part.state = part.look, state
                part.look = look = self.look_of(state.compose(part.own_state))
                part.tints[part.index] = look.tint
                has_changed = has_changed or before is None or before[:2] != look[:2]
        if has_changed:
            self._draw_anew()

    def keep_up(self, now: float) -> None:
        """Call it in every frame in place of `refresh`, where a change may show a frame or two late."""
        if self._cadence.is_due(now):
            self.refresh()

    def start_again(self) -> None:
        """Call after a part has gone to another parent."""
        for part in filter(None, self._parts.values()):
            part.release()
        self._drawn.get_children().detach()
        self._parts, self._drawings, self._found, self._shown = {}, {}, [], []

    def takes(self, state: RenderState) -> bool:
        shading, textures = attrib_of(state, ShaderAttrib), attrib_of(state, TextureAttrib)
        is_plain = shading is None or shading.shader in (None, glsl.compiled(glsl.UNLIT_AND_UNTEXTURED))
        return is_plain and not (textures and textures.get_num_on_stages())

    def look_of(self, state: RenderState) -> PartLook:
        """The finish is its roughness, which is all that the models' materials differ in."""
        material = attrib_of(state, MaterialAttrib)
        shared = (
            state.remove_attrib(ColorScaleAttrib).remove_attrib(TextureAttrib).remove_attrib(MaterialAttrib)
        )
        return PartLook(shared, material.get_material().roughness if material else 1.0, tint_of(state))

    def fits(self, finishes: set[Any]) -> bool:
        """Whether parts with all of those can be in one call."""
        return True

    def dress(self, node: NodePath, finishes: Sequence[Any]) -> Sequence[float]:
        """Gives a call its shader, and returns the number that the shader gets for each part."""
        shading = attrib_of(self._root.get_net_state().compose(node.get_state()), ShaderAttrib)
        assert shading is not None
        node.set_shader(jointed(shading.shader))
        node.set_tag(CASTER, JOINTED)
        return finishes

    def _part_at(self, path: NodePath) -> _BatchedPart | None:
        if path not in self._parts:
            node = cast(GeomNode, path.node())
            is_taken = (
                node.get_num_geoms() == 1
                and not path.has_net_tag(_LEFT_OUT)
                and self.takes(path.get_state(self._root).compose(node.get_geom_state(0)))
            )
            self._parts[path] = _BatchedPart(path, self._root) if is_taken else None
        return self._parts[path]

    def _draw_anew(self) -> None:
        self._drawn.get_children().detach()
        for shared, parts in self._calls():
            looks = [cast(PartLook, part.look) for part in parts]
            key = shared, *parts, *(look.finish for look in looks)
            drawing = self._drawings.pop(key, None) or self._put_together(shared, parts, looks)
            self._drawings[key] = drawing
            drawing.node.reparent_to(self._drawn)
            for index, (part, look) in enumerate(zip(parts, looks, strict=True)):
                part.tints, part.index, drawing.tints[index] = drawing.tints, index, look.tint
        for key in list(self._drawings)[: -_DRAWINGS_KEPT - self._drawn.get_num_children()]:
            del self._drawings[key]
        if len(self._parts) > 2 * len(self._found) + MOST_JOINTS:
            self._parts = {path: it for path, it in self._parts.items() if self._root.is_ancestor_of(path)}

    def _calls(self) -> Iterator[tuple[RenderState, list[_BatchedPart]]]:
        alike: dict[tuple[RenderState, int], list[_BatchedPart]] = {}
        for part in self._shown:
            alike.setdefault((cast(PartLook, part.look).shared, part.unseen_by.get_word()), []).append(part)
        for (shared, _), parts in alike.items():
            call: list[_BatchedPart] = []
            finishes: set[Any] = set()
            for part in parts:
                finishes.add(finish := cast(PartLook, part.look).finish)
                if len(call) == MOST_JOINTS or not self.fits(finishes):
                    yield shared, call
                    call, finishes = [], {finish}
                call.append(part)
            yield shared, call

    def _put_together(
        self, shared: RenderState, parts: list[_BatchedPart], looks: list[PartLook]
    ) -> _Drawing:
        node, tints = GeomNode("parts"), PTA_LVecBase4f.empty_array(MOST_JOINTS)
        path = NodePath(node)
        path.set_state(shared)
        path.hide(parts[0].unseen_by)
        finishes = self.dress(path, [look.finish for look in looks])
        path.set_shader_input("part_tints", tints)
        geom = _joined(parts, finishes)
        # Only its middle matters, by which things that can be seen through are sorted.
        geom.set_bounds(BoundingSphere(parts[0].path.get_pos(self._root), 0.0))
        node.add_geom(geom)
        return _Drawing(path, tints)


def attrib_of(state: RenderState, kind: type[A]) -> A | None:
    return cast("A | None", state.get_attrib(kind))


def tint_of(state: RenderState) -> Vec4:
    scale = attrib_of(state, ColorScaleAttrib)
    return _UNTINTED if scale is None else Vec4(scale.get_scale())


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


def _joined(parts: Sequence[_BatchedPart], finishes: Sequence[float]) -> Geom:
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
