"""The pulse of colour fringing at the start of a boost.

Splitting the picture's own colours would need a pass over every pixel. A thin rainbow round the edge of
the screen gives the same impression, and is hidden when it is not wanted.
"""

import math

import numpy as np
from panda3d.core import NodePath, TransparencyAttrib

from racer.view.rendering.geoms import geom_node

_PULSE_SECONDS = 0.45
_SIDES = 32
_SQUARENESS = 0.4  # 1 is an ellipse, and 0 the screen's own rectangle
_BANDS = (  # radius, then colour and alpha
    (0.9, (0.1, 0.9, 1.0, 0.0)),
    (0.98, (0.1, 0.9, 1.0, 0.22)),
    (1.05, (1.0, 0.2, 0.7, 0.34)),
    (1.3, (1.0, 0.7, 0.2, 0.5)),
)


class Fringe:
    """The parent spans -1 to 1 both ways."""

    def __init__(self, parent: NodePath) -> None:
        angles = np.linspace(0, math.tau, _SIDES + 1)
        circle = np.column_stack([np.cos(angles), np.zeros(len(angles)), np.sin(angles)])
        outline = np.sign(circle) * np.abs(circle) ** _SQUARENESS
        points = np.vstack([outline * radius for radius, _ in _BANDS])
        colours = np.repeat([colour for _, colour in _BANDS], len(outline), axis=0)
        row = len(outline)
        inner = (np.arange(len(_BANDS) - 1)[:, None] * row + np.arange(_SIDES)).reshape(-1, 1)
        triangles = inner + np.array([0, row, row + 1, 0, row + 1, 1])
        self._node = parent.attach_new_node(
            geom_node("fringe", points, triangles.reshape(-1, 3), colours=colours)
        )
        self._node.set_transparency(TransparencyAttrib.M_alpha)
        self._node.hide()

    def update(self, since_boost: float) -> None:
        share = since_boost / _PULSE_SECONDS
        if not 0.0 <= share < 1.0:
            self._node.hide()
            return
        self._node.show()
        self._node.set_scale(1.0 + 0.12 * share)
        self._node.set_alpha_scale(round(min(share * 8.0, 1.0) * (1.0 - share), 2))
