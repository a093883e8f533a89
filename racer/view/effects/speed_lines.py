"""Streaks that rush outward from the edges of the picture under boost, and faintly with flow."""

import math
import random
from functools import cache

import numpy as np
from panda3d.core import GeomNode, NodePath, PTA_float, Shader, TransparencyAttrib

from racer.view.colours import Colour
from racer.view.rendering.geoms import geom_node
from racer.view.style import WHITE

_LAYERS = 3
_LINES_A_LAYER = 16
_RUSHES_A_SECOND = 4.0
_ALPHA = 0.8
_HORIZON = 0.15  # above the middle of the picture
_REPEATS_AFTER = 144.0  # rushes, which is a whole number of turns

# uv: how far ahead of the others its ring is, as a share of a rush.
_SHADER = (
    """#version 120
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform float rushing[2];  // rushes so far, and their alpha
uniform vec4 p3d_ColorScale;
attribute vec4 p3d_Vertex, p3d_Color;
attribute vec2 p3d_MultiTexCoord0;
varying vec4 colour;
void main() {
    float rushes = rushing[0] + p3d_MultiTexCoord0.x, share = fract(rushes);
    float turn = radians(mod(floor(rushes) * 137.5, 360.0));
    vec2 at = mat2(cos(turn), -sin(turn), sin(turn), cos(turn)) * p3d_Vertex.xz * (1.0 + 0.5 * share);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(at.x, 0.0, at.y, 1.0);
    colour = p3d_Color * p3d_ColorScale * vec4(1.0, 1.0, 1.0, rushing[1] * sin(3.1416 * share));
}
""",
    """#version 120
varying vec4 colour;
void main() { gl_FragColor = colour; }
""",
)


class SpeedLines:
    """A few rings of streaks take turns to swell and fade. The parent spans -1 to 1 both ways."""

    def __init__(self, parent: NodePath, chance: random.Random) -> None:
        self._root = parent.attach_new_node(_make_streaks(chance))
        self._root.set_z(_HORIZON)
        self._root.set_transparency(TransparencyAttrib.M_alpha)
        self._root.set_two_sided(True)
        self._rushing, self._colour = PTA_float([0.0, 0.0]), WHITE
        self._root.set_shader(_shader())
        self._root.set_shader_input("rushing", self._rushing)

    def update(self, now: float, strength: float, colour: Colour = WHITE) -> None:
        if strength < 0.05:
            self._root.hide()
            return
        self._root.show()
        if colour != self._colour:
            self._colour = colour
            self._root.set_color_scale(*colour, 1.0)
        self._rushing[0] = now * _RUSHES_A_SECOND % _REPEATS_AFTER
        self._rushing[1] = _ALPHA * min(strength, 1.0)


@cache
def _shader() -> Shader:
    return Shader.make(Shader.SL_GLSL, *_SHADER)


def _make_streaks(chance: random.Random) -> GeomNode:
    points, lines = [], _LAYERS * _LINES_A_LAYER
    for line in range(lines):
        angle = (line + chance.random()) * math.tau / _LINES_A_LAYER
        start, spread = chance.uniform(0.55, 0.85), chance.uniform(0.006, 0.016)
        for radius, turn in (
            (start, 0.0),
            (start + 0.35, -spread),
            (start + 0.7, 0.0),
            (start + 0.35, spread),
        ):
            points.append((radius * math.cos(angle + turn), 0.0, radius * math.sin(angle + turn)))
    triangles = np.arange(lines)[:, None] * 4 + (0, 1, 2, 0, 2, 3)
    colours = [(1.0, 1.0, 1.0, alpha) for alpha in (0.3, 0.7, 1.0, 0.7)] * lines
    leads = np.repeat(np.arange(_LAYERS) / _LAYERS, 4 * _LINES_A_LAYER)[:, None]
    return geom_node("speed lines", points, triangles.reshape(-1, 3), colours=colours, uvs=leads)
