"""What the fair's props share: striped canvas, bulbs and neon."""

from collections.abc import Iterable, Sequence
from itertools import cycle

import numpy as np

from art.mesh import Vector
from art.props.kit import WHITE, panel, two_sided
from art.shapes import Shape, ellipsoid, join, lathe, tube

CHERRY, PLUM, MIDNIGHT, BRASS, CANVAS = "#e8323c", "#6a3aa8", "#2c2a6e", "#ffbe2e", "#fff3dc"
BULB, DOORWAY = "#fff0b4", "#ffc85a"
ROSE, AQUA, AMBER, LILAC = "#ff6ad0", "#5cf0ff", "#ffb43c", "#c08cff"
NEONS = (ROSE, AQUA, AMBER, LILAC)


def gores(profile: Sequence[tuple[float, float]], sides: int) -> tuple[Shape, Shape]:
    """A white lathe with a flat side to the front, as two sets of alternate stripes."""
    whole = lathe(profile, WHITE, sides, 35)
    x, y, _ = whole.points.mean(axis=1).T
    odd = np.floor(np.arctan2(-x, y) / (2 * np.pi) * sides) % 2 == 1
    return whole.only(odd).turned(z=180 / sides), whole.only(~odd).turned(z=180 / sides)


def striped(profile: Sequence[tuple[float, float]], sides: int, first: str, second: str = CANVAS) -> Shape:
    odd, even = gores(profile, sides)
    return odd.coloured(first) + even.coloured(second)


def bulbs(points: Iterable[Vector], radius: float, colours: Sequence[str] = (BULB,)) -> Shape:
    """Eight triangles each."""
    return join(ellipsoid(radius, tint, 4, 2).moved(*point) for point, tint in zip(points, cycle(colours)))


def spangles(points: Iterable[Vector], radius: float, colours: Sequence[str] = (BULB,)) -> Shape:
    """Bulbs of two triangles, for a wall that faces -Y."""
    diamond = [(-radius, 0.0), (0.0, -radius), (radius, 0.0), (0.0, radius)]
    return join(panel(diamond, tint).moved(*point) for point, tint in zip(points, cycle(colours)))


def spangled_ring(
    radius: float, z: float, count: int, size: float, colours: Sequence[str] = (BULB,)
) -> Shape:
    return join(
        spangles([(0, -radius, z)], size, [colours[n % len(colours)]]).turned(z=360 * n / count)
        for n in range(count)
    )


def ring(radius: float, z: float, count: int) -> list[Vector]:
    return [
        (radius * np.sin(turn), radius * np.cos(turn), z) for turn in np.arange(count) * 2 * np.pi / count
    ]


def hoop(radius: float, z: float, height: float, colour: str, sides: int) -> Shape:
    """A band of light that fits round `gores` of as many sides."""
    return lathe([(radius, z), (radius, z + height)], colour, sides).turned(z=180 / sides)


def neon(path: Sequence[Vector], radius: float, colour: str) -> Shape:
    return tube(np.array(path), radius, colour, 3)


def star(radius: float, colour: str) -> Shape:
    """Upright about its middle, and seen from both sides."""
    turns = np.arange(10) * np.pi / 5
    reach = radius * np.resize([1.0, 0.46], 10)
    rim = list(zip(-reach * np.sin(turns), reach * np.cos(turns), strict=True))
    return two_sided(panel([(0.0, 0.0), *rim, rim[0]], colour))


def scallops(width: float, count: int, drop: float) -> tuple[Shape, Shape]:
    """A white valance that hangs from Z = 0 and faces -Y, as two sets of alternate flaps."""
    half = width / count / 2
    flap = panel([(-half, 0), (-half, -drop * 0.6), (0, -drop), (half, -drop * 0.6), (half, 0)], WHITE)
    flaps = [flap.moved(x=(2 * n + 1) * half - width / 2) for n in range(count)]
    return join(flaps[::2]), join(flaps[1::2])
