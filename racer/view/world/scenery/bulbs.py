"""Finds the lights in a prop: its flames, or if it has none, each small, separate piece of it that glows."""

from functools import cache
from typing import NamedTuple

import numpy as np

from racer.geometry import Floats, Ints
from racer.view.world.scenery.props import Copies, load_prop

_LARGEST_M = 1.25  # anything bigger is a sign or a tube
_FLAME_WIDTH = 0.5  # as a share of its height


class Lights(NamedTuple):
    """A row for each."""

    points: Floats
    colours: Floats
    sizes: Floats  # metres across


def lights_of(copies: Copies) -> Lights:
    bulbs, tinted = _bulbs(copies.name)
    x, y, z = (bulbs.points * copies.scales[:, None]).transpose(2, 0, 1)
    east, north = copies.facing.T[..., None]
    points = np.stack([x * north + y * east, y * north - x * east, z], axis=-1) + copies.points[:, None]
    colours = bulbs.colours * (1 + tinted[:, None] * (copies.tints[:, None] - 1))
    return Lights(points.reshape(-1, 3), colours.reshape(-1, 3), (bulbs.sizes * copies.scales[:, 2:]).ravel())


@cache
def _bulbs(name: str) -> tuple[Lights, Floats]:
    """In the prop's own space; and 1 for each that takes a copy's tint."""
    prop = load_prop(name)
    mesh = prop.mesh
    burning = prop.burning.any()
    shining = prop.burning if burning else mesh.uvs[:, 0] > 0
    glowing = mesh.triangles[shining[mesh.triangles[:, 0]]]
    pieces = _pieces(mesh.points[glowing].astype(float))
    rows: Floats = np.empty((0, 8))
    for piece in np.unique(pieces):
        corners = glowing[pieces == piece].ravel()
        low, high = mesh.points[corners].min(axis=0), mesh.points[corners].max(axis=0)
        size = (high - low).max() * (_FLAME_WIDTH if burning else 1.0)
        if burning or size <= _LARGEST_M:
            colour = mesh.colours[corners].mean(axis=0)
            rows = np.vstack([rows, [*(low + high) / 2, *colour, size, prop.tinted[corners[0]]]])
    return Lights(rows[:, :3], rows[:, 3:6], rows[:, 6]), rows[:, 7]


def _pieces(corners: Floats) -> Ints:
    """For each triangle, a number that it shares with all that are joined to it."""
    places, triangles = np.unique(corners.reshape(-1, 3).round(3), axis=0, return_inverse=True)
    triangles, numbers = triangles.reshape(-1, 3), np.arange(len(places))
    while np.ptp(numbers[triangles], axis=1).any():
        np.minimum.at(numbers, triangles, numbers[triangles].min(axis=1, keepdims=True))
    pieces: Ints = numbers[triangles[:, 0]]
    return pieces
