"""Cuts what is drawn into square chunks, and keeps nodes only for the chunks near the camera.

A chunk is merged into one mesh when it first comes into range. Its shader lets things sink out of sight
as they near the end of the range, so a chunk never pops. A layer that is drawn whole has just one chunk.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from panda3d.core import LODNode, NodePath, Point3, Shader, Vec2

from racer.geometry import Floats, Ints
from racer.view.rendering.renderer import Quality, Renderer
from racer.view.world.drawing.mesh import Mesh, joined
from racer.view.world.drawing.sieve import Sieve
from racer.view.world.scenery.props import Copies

Cell = tuple[int, int]

_SWAY_M = 2.0  # the most that a shader moves a vertex
_SINKING_SHARE = 0.2  # of the range
_KEPT_BEYOND_RANGE_M = 500.0  # so that a short lap is merged only once


class Tier(NamedTuple):
    """Bigger things are drawn further away, in bigger chunks."""

    size_m: float
    range_m: float
    chunk_m: float
    least_range_m: float = 0.0  # however small the view

    @property
    def is_whole(self) -> bool:
        return self.chunk_m == math.inf

    def shortened(self, share: float) -> "Tier":
        return self if self.is_whole else self._replace(range_m=self.range_m * share)


class Tiers(NamedTuple):
    small: Tier
    roadside: Tier
    large: Tier
    huge: Tier


_AS_FAR_AS_THE_LAND = Tier(90.0, 640.0, 160.0)
TIERS: dict[Quality, Tiers] = {
    "low": Tiers(Tier(2.6, 62, 40), Tier(7.5, 135, 50, 80), Tier(24, 230, 70), Tier(90, 500, 160, 320)),
    "medium": Tiers(Tier(2.6, 110, 50), Tier(7.5, 220, 70), Tier(24, 420, 100), _AS_FAR_AS_THE_LAND),
    "high": Tiers(Tier(2.6, 120, 50), Tier(7.5, 230, 70), Tier(24, 440, 100), _AS_FAR_AS_THE_LAND),
}
ALL_AT_ONCE = Tier(90.0, 640.0, math.inf, 640.0)
WHOLE_WORLD = Tiers(*[ALL_AT_ONCE] * 4)


def by_cell(points: Floats, size: float) -> Iterator[tuple[Cell, Ints]]:
    """Each square of a grid that has points in it, and which they are."""
    if len(points):
        cells = np.floor(points[:, :2] / size).astype(np.intp)
        order = np.lexsort(cells.T)
        for group in np.split(order, np.flatnonzero(np.diff(cells[order], axis=0).any(axis=1)) + 1):
            yield (int(cells[group[0], 0]), int(cells[group[0], 1])), group


def cells_within(point: Point3, reach: float, size: float) -> Iterator[Cell]:
    x, y = point.x / size, point.y / size
    steps = reach / size
    for i in range(math.floor(x - steps), math.floor(x + steps) + 1):
        across = math.sqrt(max(0.0, steps**2 - max(0.0, abs(i + 0.5 - x) - 0.5) ** 2))
        for j in range(math.floor(y - across), math.floor(y + across) + 1):
            yield i, j


def within(range_m: float, middle: Point3) -> NodePath:
    """A node whose one child is drawn only for the cameras that are that close."""
    node = LODNode("within range")
    node.add_switch(range_m, 0.0)
    node.set_center(middle)
    return NodePath(node)


def _merged(copies: Copies, chosen: Ints) -> Mesh:
    return copies.only(chosen).merged()


class Layer:
    """Everything that shares a shader and a range."""

    def __init__(self, parent: NodePath, shader: Shader, tier: Tier) -> None:
        self.root = parent.attach_new_node("layer")
        self.root.set_shader(shader)
        Renderer.cast_still_shadow(self.root)
        self._tier = tier
        self._sources: list[tuple[Floats, Callable[[Ints], Mesh]]] = []  # places, and the maker of some
        self._recipes: defaultdict[Cell, list[Callable[[], Mesh]]] = defaultdict(list)
        self._nodes: dict[Cell, NodePath] = {}
        self._sieves: dict[Cell, Sieve] = {}
        self._backs_within_m: float | None = None
        self._detail = 0.0
        self.set_detail(1.0)

    def set_detail(self, detail: float) -> None:
        """Draw to a share of the tier's range, in chunks to match."""
        if detail == self._detail:
            return
        self._detail = detail
        self._range_m = max(self._tier.range_m * detail, self._tier.least_range_m)
        # Land has so few vertices that smaller chunks would cost more in draw calls than they saved.
        self._chunk_m = self._tier.chunk_m * (
            1.0 if self._tier.size_m == _AS_FAR_AS_THE_LAND.size_m else detail
        )
        sinking_m = self._range_m * _SINKING_SHARE
        self.root.set_shader_input(
            "sinking", Vec2(self._range_m - sinking_m, self._tier.size_m / sinking_m**2)
        )
        if not self._tier.is_whole:
            self._recipes.clear()
            for source in self._sources:
                self._cut(*source)
            self._drop_chunks()

    def sift(self, backs_within_m: float | None) -> None:
        """From now on, chunks draw only what a `Sieve` lets through; with None, they are whole."""
        self._backs_within_m = backs_within_m
        self._drop_chunks()

    def add(self, *meshes: Mesh) -> None:
        for mesh in meshes:
            self._add(mesh.points[mesh.triangles[:, 0], :2], mesh.only)

    def add_copies(self, copies: Copies) -> None:
        self._add(copies.points, partial(_merged, copies))

    def show_round(self, *eyes: Point3) -> None:
        if self._tier.is_whole and self._nodes:
            return
        near = (cell for eye in eyes for cell in cells_within(eye, self._range_m, self._chunk_m))
        wanted = self._recipes.keys() & near
        for cell in wanted - self._nodes.keys():
            self._nodes[cell] = self._build(cell)
        places = [(eye.x / self._chunk_m, eye.y / self._chunk_m) for eye in eyes]
        kept = (self._range_m + _KEPT_BEYOND_RANGE_M) / self._chunk_m
        for cell, node in list(self._nodes.items()):
            if cell in wanted:
                if not node.has_parent():
                    node.reparent_to(self.root)
                if cell in self._sieves:
                    self._sieves[cell].choose_for(eyes)
            elif all(math.dist(cell, place) > kept for place in places):
                self._nodes.pop(cell).remove_node()
                self._sieves.pop(cell, None)
            else:
                node.detach_node()

    def _drop_chunks(self) -> None:
        while self._nodes:
            self._nodes.popitem()[1].remove_node()
        self._sieves.clear()

    def _add(self, places: NDArray[Any], make: Callable[[Ints], Mesh]) -> None:
        self._sources.append((places, make))
        self._cut(places, make)

    def _cut(self, places: Floats, make: Callable[[Ints], Mesh]) -> None:
        for cell, chosen in by_cell(places, self._chunk_m):
            self._recipes[cell].append(partial(make, chosen))

    def _build(self, cell: Cell) -> NodePath:
        mesh = joined(make() for make in self._recipes[cell])
        low, high = mesh.points.min(axis=0), mesh.points.max(axis=0)
        node = mesh.boxed("chunk", _SWAY_M)
        if self._tier.is_whole:
            return NodePath(node)
        chunk = within(self._range_m + math.dist(low, high) / 2, Point3(*(low + high) / 2))
        chunk.attach_new_node(node)
        if self._backs_within_m is not None:
            self._sieves[cell] = Sieve(node, mesh, self._range_m, self._backs_within_m)
        return chunk
