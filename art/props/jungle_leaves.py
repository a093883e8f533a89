"""The leaves that the jungle is made of. Each is white, to be tinted, and grows from the origin along +Y."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from art.mesh import Array, Colour, Vector, linear, unit
from art.props.kit import WHITE
from art.shapes import Shape, join, lathe

GLOOM = "#588488"  # multiplies the tint, deep among the leaves
_AT_THE_STALK, _SHADED_HALF, _UNDERSIDE = "#8fb0b0", "#d2e2e0", "#c4d8b0"
_GOLDEN_ANGLE = 137.5


def dyed(shape: Shape, colour: Colour) -> Shape:
    return replace(shape, colours=shape.colours * linear(colour))


def topside(shape: Shape) -> Shape:
    """For leaves that hang against something, which hides their backs. They take light from the sky."""
    return replace(shape, normals=unit(shape.normals + np.array([0, 0, 0.7])))


def sunlit(shape: Shape) -> Shape:
    """With an underside, which is nearly as bright, since light comes through a leaf."""
    top = topside(shape)
    under = Shape(shape.points[:, ::-1], top.normals[:, ::-1], shape.colours[:, ::-1])
    return top + dyed(under, _UNDERSIDE)


def _midrib(length: float, rise: float, droop: float, steps: int) -> Array:
    """It sets off `rise` degrees above level, and has bent down by `droop` at its tip."""
    angles = np.radians(np.linspace(rise, rise - droop, steps))
    strides = np.column_stack([np.zeros(steps), np.cos(angles), np.sin(angles)]) * length / steps
    return np.vstack([np.zeros(3), np.cumsum(strides, axis=0)])


def _from_half(rib: Array, edge: Array, faces: list[tuple[int, int, int]]) -> Shape:
    """Faces count the midrib's points and then the right edge's. The halves differ, so the fold shows."""
    half = Shape.from_faces(np.vstack([rib, edge]), faces, WHITE, 100)
    length = np.linalg.norm(rib[-1])
    half = half.blended(_AT_THE_STALK, lambda p: 1 - 1.4 * np.linalg.norm(p, axis=-1) / length)
    return half + dyed(half.scaled(-1, 1, 1), _SHADED_HALF)


def blade(length: float, widths: Sequence[float], rise: float, droop: float, lobes: float = 0.0) -> Shape:
    """`widths` are from the midrib, one for each stretch of it. `lobes` draws the first back into a heart."""
    count = len(widths)
    rib = _midrib(length, rise, droop, count)
    edge = (rib[:-1] + rib[1:]) / 2 + np.outer(widths, (1, 0, -0.22))
    edge[0] -= (rib[1] - rib[0]) * lobes
    faces = [(n, count + 1 + n, n + 1) for n in range(count)]
    faces += [(n, count + n, count + 1 + n) for n in range(1, count)]
    return _from_half(rib, edge, faces)


def frond(length: float, width: float, rise: float, droop: float, teeth: int = 5) -> Shape:
    rib = _midrib(length, rise, droop, teeth)
    widths = width * np.sin(np.linspace(0.9, 2.8, teeth))
    edge = rib[1:] + np.outer(widths, (1, 0, -0.25))
    return _from_half(rib, edge, [(n, teeth + 1 + n, n + 1) for n in range(teeth)])


def heart(length: float, rise: float) -> Shape:
    return blade(length, (0.4 * length, 0.3 * length), rise, 30, lobes=0.55)


def platter(length: float, rise: float) -> Shape:
    """A heart so large that it needs a rounder edge."""
    return blade(length, (0.3 * length, 0.42 * length, 0.27 * length), rise, 45, lobes=0.9)


def fan(radius: float) -> Shape:
    """Pleated, and lying flat round the end of its stalk."""
    angles, pleats = np.radians(np.linspace(-50, 230, 13)), np.arange(13) % 2
    reach = radius * (0.8 + 0.2 * pleats)
    rim = np.column_stack([reach * np.cos(angles), reach * np.sin(angles), 0.14 * radius * pleats])
    pleated = Shape.from_faces([(0, 0, 0), *rim], [(0, n, n + 1) for n in range(1, 13)], WHITE, 180)
    return pleated.graded(_AT_THE_STALK, 0.14 * radius, 0)


def spear(length: float, rise: float, breadth: float = 0.3) -> Shape:
    """The cheapest leaf: two triangles on four corners."""
    corners = np.array([(0, 0, 0), (breadth, 0.5, -0.07), (0, 1, 0), (-breadth, 0.5, -0.07)]) * length
    leaf = Shape.from_faces(corners, [(0, 1, 2), (0, 2, 3)], WHITE, 100)
    return leaf.graded(_AT_THE_STALK, 0.8 * length, 0, axis=1).turned(x=rise)


def spiral(leaves: Sequence[Shape]) -> Shape:
    """Each turned on from the last as a plant does it, so that none lies over another."""
    return join(leaf.turned(z=n * _GOLDEN_ANGLE) for n, leaf in enumerate(leaves))


def _dome(radius: float, height: float) -> Shape:
    profile = [(0, -0.1 * height), (0.85 * radius, 0.25 * height), (0, height)]
    return lathe(profile, WHITE, 5, 180).graded(GLOOM, height, -0.2 * height)


def mop(radius: float, height: float, at: Vector, leaves: int) -> Shape:
    """A cheap crown, for far away: one ring of leaves that hang, and a few that stand up."""
    hanging = spear(radius * 0.9, -44, 0.4).moved(0, radius * 0.5, height * 0.8).ringed(leaves)
    standing = spear(radius * 0.8, 12, 0.32).moved(z=height * 0.85).ringed(3)
    return (
        (_dome(radius, height) + topside(hanging) + sunlit(standing))
        .turned(z=float(np.sum(at)) * 50)
        .moved(*at)
    )


def crown(radius: float, height: float, at: Vector, leaves: int = 14) -> Shape:
    """A dome thatched with leaves, which give it a ragged outline. `at` is the middle of its underside."""
    thatch = spiral(
        [
            sunlit(spear(radius * 0.62, 24 - 78 * share, 0.36)).moved(
                0, radius * 0.72 * share**0.7, height * (0.98 - 0.72 * share**1.5)
            )
            for share in np.linspace(0.1, 1, leaves)
        ]
    )
    return (_dome(radius, height) + thatch).turned(z=float(np.sum(at)) * 50).moved(*at)


def creeper(top: Vector, length: float, leaf: float = 0.9) -> Shape:
    """A string of leaves that hangs down, facing along Y."""
    count = max(2, round(length / leaf / 0.8))
    hanging = sunlit(spear(leaf, -90, 0.36))
    return join(
        hanging.turned(y=20 * (-1) ** n, z=25 * (-1) ** n).moved(z=-n * (length - leaf) / (count - 1))
        for n in range(count)
    ).moved(*top)
