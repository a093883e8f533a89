"""Streaks that rush outward from the edges of the picture under boost, and faintly with flow."""

import math
import random

import numpy as np
from panda3d.core import NodePath, TransparencyAttrib

from racer.view.colours import Colour
from racer.view.rendering.geoms import geom_node
from racer.view.style import WHITE

_LAYERS = 3
_LINES_A_LAYER = 16
_RUSHES_A_SECOND = 4.0
_ALPHA = 0.8
_HORIZON = 0.15  # above the middle of the picture


class SpeedLines:
    """A few rings of streaks take turns to swell and fade. The parent spans -1 to 1 both ways."""

    def __init__(self, parent: NodePath, chance: random.Random) -> None:
        self._root = parent.attach_new_node("speed lines")
        self._root.set_z(_HORIZON)
        self._root.set_transparency(TransparencyAttrib.M_alpha)
        self._root.set_two_sided(True)
        self._layers = [_make_layer(self._root, chance) for _ in range(_LAYERS)]
        self._colour = WHITE

    def update(self, now: float, strength: float, colour: Colour = WHITE) -> None:
        if strength < 0.05:
            self._root.hide()
            return
        self._root.show()
        if colour != self._colour:
            self._colour = colour
            self._root.set_color_scale(*colour, 1.0)
        for index, layer in enumerate(self._layers):
            rush, share = divmod(now * _RUSHES_A_SECOND + index / _LAYERS, 1.0)
            size = 1.0 + 0.5 * share
            layer.set_hpr_scale(0.0, 0.0, rush * 137.5 % 360.0, size, size, size)
            layer.set_alpha_scale(round(_ALPHA * min(strength, 1.0) * math.sin(math.pi * share), 2))


def _make_layer(parent: NodePath, chance: random.Random) -> NodePath:
    points = []
    for line in range(_LINES_A_LAYER):
        angle = (line + chance.random()) * math.tau / _LINES_A_LAYER
        start, spread = chance.uniform(0.55, 0.85), chance.uniform(0.006, 0.016)
        for radius, turn in (
            (start, 0.0),
            (start + 0.35, -spread),
            (start + 0.7, 0.0),
            (start + 0.35, spread),
        ):
            points.append((radius * math.cos(angle + turn), 0.0, radius * math.sin(angle + turn)))
    triangles = np.arange(_LINES_A_LAYER)[:, None] * 4 + (0, 1, 2, 0, 2, 3)
    colours = [(1.0, 1.0, 1.0, alpha) for alpha in (0.3, 0.7, 1.0, 0.7)] * _LINES_A_LAYER
    return parent.attach_new_node(geom_node("streaks", points, triangles.reshape(-1, 3), colours=colours))
