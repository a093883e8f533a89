"""Strings of a rival's paint, which stretch from the floor to a kart's tyres and snap."""

from functools import cache

import numpy as np
from panda3d.core import LMatrix4f, NodePath

from racer.sim.kart import KartState
from racer.view import style
from racer.view.colours import PAINT, mixed
from racer.view.rendering.renderer import Renderer
from racer.view.rendering.shapes import lathe

_TYRE_TOP = (0.68, -0.95, 0.5)
_PULLS_A_SECOND = 4.0
_SHORTEST_M, _LONGEST_M = 0.3, 1.7
_SLOWEST = 3.0
# From its foot on the floor to its grip on the tyre: the radius, the height, and how light it is.
_STRING = (
    (0.34, 0.0, 0.78),
    (0.15, 0.12, 0.92),
    (0.06, 0.5, 1.0),
    (0.12, 0.85, 0.9),
    (0.22, 1.0, 0.8),
    (0.0, 1.15, 1.0),
)


class Goo:
    def __init__(self, parent: NodePath) -> None:
        self.root = parent.attach_new_node("goo")
        self._pairs = [_pair(splay).copy_to(self.root) for splay in (-0.15, 0.42)]
        for pair in self._pairs:
            pair.set_y(_TYRE_TOP[1])

    @staticmethod
    def holds(kart: KartState) -> bool:
        return kart.is_sticking and kart.grounded and kart.speed > _SLOWEST

    def tint(self, colour: int) -> None:
        self.root.set_color_scale(*mixed(PAINT[colour], style.WHITE, 0.12), 1.0)

    def update(self, now: float) -> None:
        for number, pair in enumerate(self._pairs):
            pulled = (now * _PULLS_A_SECOND + number / len(self._pairs)) % 1.0
            pair.set_sy(_SHORTEST_M + (_LONGEST_M - _SHORTEST_M) * pulled)


@cache
def _pair(splay: float) -> NodePath:
    """One from each tyre, with its foot a metre behind and that much further out."""
    pair, (out, _, high) = NodePath("strings"), _TYRE_TOP
    for side in (-1.0, 1.0):
        string = lathe([point[:2] for point in _STRING], np.array(_STRING)[:, [2, 2, 2]], sides=6)
        string.reparent_to(pair)
        string.set_mat(
            LMatrix4f(1, 0, 0, 0, 0, 1, 0, 0, -side * splay, 1, high, 0, side * (out + splay), -1, 0.02, 1)
        )
    pair.flatten_strong()
    Renderer.make_unlit(pair, textured=False)
    pair.clear_transparency()
    return pair
