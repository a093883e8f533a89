"""Draws many small parts that move by themselves in one call.

The parts stay where they are in the scene graph, unseen, and are moved, tinted, hidden and removed as usual.
What is drawn is one copy of them all, in which Panda3D hands the shader each part's matrix.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeVar, cast

from panda3d.core import (
    BoundingSphere,
    ColorScaleAttrib,
    GeomNode,
    MaterialAttrib,
    NodePath,
    PTA_LVecBase4f,
    RenderAttrib,
    RenderState,
    ShaderAttrib,
    TextureAttrib,
    Vec4,
)

from racer.view.cadence import Cadence
from racer.view.rendering import glsl
from racer.view.rendering.batched_part import BatchedPart, PartLook, geom_of
from racer.view.rendering.jointed import MOST_JOINTS, jointed
from racer.view.rendering.shadows import CASTER, JOINTED

A = TypeVar("A", bound=RenderAttrib)

_LEFT_OUT = "left out of batches"  # a tag
_SHOWN_PARTS = "**/+GeomNode;-h"
_DRAWINGS_KEPT = 12  # so that a lamp which blinks is not put together anew each time
_LOOKS_A_SECOND = 21.0
_UNTINTED = Vec4(1.0)


class _Drawing(NamedTuple):
    node: NodePath
    tints: PTA_LVecBase4f


class PartBatch:
    """For all that is under a node. It leaves alone whatever has a texture or a special shader."""

    def __init__(self, root: NodePath) -> None:
        self._root = root
        root.node().set_final(True)  # its parts' bounds stand for those of the copy
        self._drawn = root.attach_new_node("batch", sort=-1)
        self.leave_out(self._drawn)
        self._parts: dict[NodePath, BatchedPart | None] = {}
        self._drawings: dict[tuple[object, ...], _Drawing] = {}
        self._cadence = Cadence(_LOOKS_A_SECOND)
        self._found: list[NodePath] = []
        self._shown: list[BatchedPart] = []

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
            self._shown = sorted(filter(None, map(self._part_at, found)), key=BatchedPart.order)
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

    def _part_at(self, path: NodePath) -> BatchedPart | None:
        if path not in self._parts:
            node = cast(GeomNode, path.node())
            is_taken = (
                node.get_num_geoms() == 1
                and not path.has_net_tag(_LEFT_OUT)
                and self.takes(path.get_state(self._root).compose(node.get_geom_state(0)))
            )
            self._parts[path] = BatchedPart(path, self._root) if is_taken else None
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

    def _calls(self) -> Iterator[tuple[RenderState, list[BatchedPart]]]:
        alike: dict[tuple[RenderState, int], list[BatchedPart]] = {}
        for part in self._shown:
            alike.setdefault((cast(PartLook, part.look).shared, part.unseen_by.get_word()), []).append(part)
        for (shared, _), parts in alike.items():
            call: list[BatchedPart] = []
            finishes: set[Any] = set()
            for part in parts:
                finishes.add(finish := cast(PartLook, part.look).finish)
                if len(call) == MOST_JOINTS or not self.fits(finishes):
                    yield shared, call
                    call, finishes = [], {finish}
                call.append(part)
            yield shared, call

    def _put_together(self, shared: RenderState, parts: list[BatchedPart], looks: list[PartLook]) -> _Drawing:
        node, tints = GeomNode("parts"), PTA_LVecBase4f.empty_array(MOST_JOINTS)
        path = NodePath(node)
        path.set_state(shared)
        path.hide(parts[0].unseen_by)
        finishes = self.dress(path, [look.finish for look in looks])
        path.set_shader_input("part_tints", tints)
        geom = geom_of(parts, finishes)
        # Only its middle matters, by which things that can be seen through are sorted.
        geom.set_bounds(BoundingSphere(parts[0].path.get_pos(self._root), 0.0))
        node.add_geom(geom)
        return _Drawing(path, tints)


def attrib_of(state: RenderState, kind: type[A]) -> A | None:
    return cast("A | None", state.get_attrib(kind))


def tint_of(state: RenderState) -> Vec4:
    scale = attrib_of(state, ColorScaleAttrib)
    return _UNTINTED if scale is None else Vec4(scale.get_scale())
