"""The crown of paint that stands up round a splash, and runs out to its edge."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
from panda3d.core import LVecBase3f, NodePath, Point3, Vec3

from racer.view.colours import Colour
from racer.view.motion import stand
from racer.view.rendering.geoms import geom_node
from racer.view.rendering.renderer import Renderer

CROWN_SECONDS = 0.42
_MOST = 14  # the oldest makes way
_POINTS = 13
_FIRST_SIZE = 0.25
_TALLEST_M = 1.7  # any more would hide the floor ahead from a camera inside it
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


class _Crown(NamedTuple):
    node: NodePath
    born: float
    radius: float


class Crowns:
    def __init__(self, parent: NodePath) -> None:
        self._parent = parent
        self._standing: list[_Crown] = []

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
    shade = np.repeat([0.5, 0.88, 1.0], len(rim))[:, None].repeat(3, axis=1)
    here = np.arange(2 * len(rim))
    beside = here - here % len(rim) + (here + 1) % len(rim)
    triangles = np.stack([here, beside, beside + len(rim), here, beside + len(rim), here + len(rim)], axis=1)
    crown = NodePath(geom_node("crown", points, triangles.reshape(-1, 3), colours=shade))
    Renderer.make_unlit(crown, textured=False)
    crown.clear_transparency()
    crown.set_two_sided(True)
    return crown
