"""Flat shapes with soft edges, gathered into one mesh. Points are rows of x and y in aspect2d's units."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import NodePath, TransparencyAttrib

from racer import geometry
from racer.geometry import Floats
from racer.view import style
from racer.view.colours import Colour
from racer.view.rendering.geoms import geom_node

ON_TOP = 1e9
_RIM = np.array([(np.cos(angle), np.sin(angle)) for angle in np.linspace(0, 2 * np.pi, 17)])
_MOST_LABELS = 80


class Canvas:
    """Shapes are painted by rising `order`, then as they were added. Colours are RGB or RGBA, one or many."""

    def __init__(self, parent: NodePath) -> None:
        self.root = parent.attach_new_node("canvas")
        self.root.set_transparency(TransparencyAttrib.M_alpha)
        self.root.set_two_sided(True)
        self._mesh = self.root.attach_new_node("mesh")
        self._quads: list[tuple[NDArray[np.float32], Floats]] = []
        self._labels: list[style.Text] = []
        self._labels_used = 0

    def quads(self, corners: ArrayLike, colour: ArrayLike, order: ArrayLike = ON_TOP) -> None:
        """With hard edges."""
        shaped = np.asarray(corners, dtype=float).reshape(-1, 4, 2)
        self._add(shaped, colour, order, (1, 1, 1, 1))

    def bands(self, left: Floats, right: Floats, colour: ArrayLike, order: ArrayLike = ON_TOP) -> None:
        """Pieces of ribbon. `left` and `right` hold the start and the end of each piece's two sides."""
        across = right - left
        soft = across / np.maximum(np.linalg.norm(across, axis=-1, keepdims=True), 1e-9) * style.SOFT_EDGE / 2
        for one, other, alphas in (
            (left + soft, right - soft, (1, 1, 1, 1)),
            (left + soft, left - soft, (1, 1, 0, 0)),
            (right - soft, right + soft, (1, 1, 0, 0)),
        ):
            self._add(np.concatenate([one, other[:, ::-1]], axis=1), colour, order, alphas)

    def strokes(self, ends: ArrayLike, width: float, colour: ArrayLike, order: ArrayLike = ON_TOP) -> None:
        """A straight line between each pair of points."""
        pairs = np.asarray(ends, dtype=float).reshape(-1, 2, 2)
        step = pairs[:, 1:] - pairs[:, :1]
        side = step[..., ::-1] * (1, -1) / np.maximum(np.linalg.norm(step, axis=-1, keepdims=True), 1e-9)
        self.bands(pairs - side * width / 2, pairs + side * width / 2, colour, order)

    def path(self, points: Floats, width: float, colour: ArrayLike, order: ArrayLike = ON_TOP) -> None:
        if len(points) > 1:
            side = geometry.directions(points, closed=False)[:, ::-1] * (1, -1) * width / 2
            self.bands(pieces(points - side), pieces(points + side), colour, order)

    def discs(self, centres: ArrayLike, radius: float, colour: ArrayLike, hole: float = 0.0) -> None:
        middles = np.asarray(centres, dtype=float).reshape(-1, 1, 1, 2)
        inner, outer = ((middles + pieces(_RIM) * reach).reshape(-1, 2, 2) for reach in (hole, radius))
        self.bands(inner if hole else inner - (outer - inner) / radius * style.SOFT_EDGE, outer, colour)

    def label(self, text: str, at: Floats, colour: Colour = style.WHITE, size: float = 0.04) -> None:
        if self._labels_used == _MOST_LABELS:
            return
        if self._labels_used == len(self._labels):
            self._labels.append(style.make_text(self.root, "", size, align=style.CENTRE))
        label = self._labels[self._labels_used]
        self._labels_used += 1
        label.set(text)
        label.set_colour(colour)
        label.node.set_pos(float(at[0]), 0.0, float(at[1]) - size * style.CAP_MIDDLE)
        label.node.set_scale(size)
        label.node.show()

    def show(self) -> None:
        """Replaces the picture with what has been added since the last call."""
        for label in self._labels[self._labels_used :]:
            label.node.hide()
        self._labels_used = 0
        self._mesh.get_children().detach()
        if any(len(orders) for _, orders in self._quads):
            quads, orders = (np.concatenate(part) for part in zip(*self._quads, strict=True))
            triangles = 4 * np.argsort(orders, kind="stable")[:, None] + np.array([0, 1, 2, 0, 2, 3])
            vertices = quads.reshape(-1, 7)
            self._mesh.attach_new_node(
                geom_node("shapes", vertices[:, :3], triangles, colours=vertices[:, 3:])
            )
        self._quads.clear()

    def _add(self, corners: Floats, colour: ArrayLike, order: ArrayLike, alphas: tuple[int, ...]) -> None:
        given = np.atleast_2d(np.asarray(colour, dtype=float))
        vertices = np.zeros((len(corners), 4, 7), dtype=np.float32)  # x, y, z, then RGBA
        vertices[..., 0:3:2] = corners
        vertices[..., 3:6] = given[:, None, :3]
        vertices[..., 6] = given[:, 3:] * alphas if given.shape[1] > 3 else alphas
        self._quads.append((vertices, np.full(len(corners), order, dtype=float)))


def pieces(points: Floats) -> Floats:
    """Each point paired with the next."""
    return np.stack([points[:-1], points[1:]], axis=1)
