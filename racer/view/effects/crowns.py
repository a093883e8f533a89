"""The crown of paint that stands up round a splash, and runs out to its edge."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
from panda3d.core import LVecBase3f, NodePath, Point3, Vec3

from racer.view.colours import Colour
from racer.view.motion import stand
from racer.view.rendering import glsl
from racer.view.rendering.geoms import geom_node
from racer.view.rendering.renderer import Renderer

CROWN_SECONDS = 0.42
_MOST = 14  # the oldest makes way
_POINTS = 13
_FIRST_SIZE = 0.35
_TALLEST_M = 1.5
# Round one point: the share of the way to the next, and the height of the rim there.
_RIM = (
    (0.0, 0.36),
    (0.2, 0.42),
    (0.33, 0.66),
    (0.36, 0.92),
    (0.5, 1.0),
    (0.64, 0.92),
    (0.67, 0.66),
    (0.8, 0.42),
)

# It lies low near a camera, which would otherwise see nothing else as it passes through.
_CROWN = (
    """
varying vec4 colour;
void main() {
    float tall = mix(0.15, 1.0, smoothstep(3.0, 11.0, length(to_eye())));
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(p3d_Vertex.xy, p3d_Vertex.z * tall, 1.0);
    colour = vec4(from_display(p3d_Color.rgb * p3d_ColorScale.rgb), 1.0);
}
""",
    glsl.VERTEX_LIT[1],
)


class _Crown(NamedTuple):
    node: NodePath
    born: float
    radius: float


class Crowns:
    def __init__(self, parent: NodePath, renderer: Renderer) -> None:
        self._parent = parent.attach_new_node("crowns")
        self._parent.set_shader(renderer.shader(_CROWN))
        self._parent.set_two_sided(True)
        renderer.cast_no_shadow(self._parent)
        self._standing: list[_Crown] = []

    def copy_its_look(self, parent: NodePath) -> None:
        _crown().copy_to(self._parent.copy_to(parent))

    def add(self, colour: Colour, when: float, at: LVecBase3f, up: Vec3, radius: float) -> None:
        if len(self._standing) == _MOST:
            self._standing.pop(0).node.remove_node()
        node = _crown().copy_to(self._parent)
        stand(node, Point3(at), when * 7.0, up)
        node.set_color_scale(*colour, 1.0)
        self._standing.append(_Crown(node, when, radius))

    def update(self, now: float) -> None:
        for crown in self._standing[:]:
            share = (now - crown.born) / CROWN_SECONDS
            if not -0.1 < share < 1.0:
                crown.node.remove_node()
                self._standing.remove(crown)
                continue
            share = max(share, 0.01)
            wide = crown.radius * (1.0 - (1.0 - _FIRST_SIZE) * (1.0 - share) ** 3)
            tall = min(0.5 + 0.22 * crown.radius, _TALLEST_M) * math.sin(math.pi * share**0.6)
            crown.node.set_scale(wide, wide, max(tall, 0.01))


@cache
def _crown() -> NodePath:
    """A metre in radius and in height, flaring outward. It is dark below, to show against its own paint."""
    shares, rim = np.tile(np.array(_RIM).T, _POINTS)
    point = np.arange(len(rim)) // len(_RIM)
    angles = (point + shares) * math.tau / _POINTS
    rim = np.where(rim > 0.5, rim * (0.7 + 0.3 * (point * 5 % 4) / 3), rim)
    heights = np.stack([np.full_like(rim, -0.1), rim * 0.7, rim])
    out = 0.8 + 0.2 * heights
    points = np.stack([out * np.cos(angles), out * np.sin(angles), heights], axis=-1).reshape(-1, 3)
    shade = np.repeat([0.62, 0.95, 1.12], len(rim))[:, None].repeat(3, axis=1)
    here = np.arange(2 * len(rim))
    beside = here - here % len(rim) + (here + 1) % len(rim)
    triangles = np.stack([here, beside, beside + len(rim), here, beside + len(rim), here + len(rim)], axis=1)
    return NodePath(geom_node("crown", points, triangles.reshape(-1, 3), colours=shade))
