"""The items that work on the road's paint: the tin, the sponge, the rainbow and the sprinkler."""

import numpy as np

from art.item_model import ItemModel
from art.shapes import Shape, ellipsoid, join, lathe, loft, rounded_box, tube
from art.toybox import BLUE, GOLD, GREEN, ORANGE, RED, SLATE, STEEL, TINT, VIOLET, WHITE, drips

_SUDS = "#f2fbff"


def tin() -> ItemModel:
    """Standing, brim full. The game lays it on its side, where the runs of paint show it rolling."""
    radius, half = 0.64, 0.75
    rim = radius + 0.06
    wall = [(0, -half + 0.05), (radius - 0.06, -half + 0.05), (radius - 0.04, -half), (rim, -half)]
    wall += [
        (rim, -half + 0.12),
        (radius, -half + 0.14),
        (radius, half - 0.14),
        (rim, half - 0.12),
        (rim, half),
    ]
    can = lathe(wall, [STEEL, SLATE, STEEL, STEEL, STEEL, WHITE, STEEL, STEEL], 14, 50)
    lengths = [0.9, 0.45, 0.7, 0.3, 1.0, 0.55, 0.35] * 2
    brim = [(rim, half), (radius - 0.04, half + 0.08), (0.3, half + 0.13), (0, half + 0.14)]
    paint = lathe(brim, TINT, 14, 80) + drips(radius, half - 0.13, lengths, [TINT])
    turn = np.linspace(0, np.pi, 9)
    bail = np.c_[(rim + 0.04) * np.cos(turn), -0.84 * np.sin(turn), 0.5 - 0.6 * np.sin(turn)]
    grip = tube(bail[3:6], 0.085, RED, 6)
    lugs = ellipsoid(0.11, GOLD, 6, 3).moved(rim, 0, 0.5).paired()
    return ItemModel(can + tube(bail, 0.04, SLATE, 4) + grip + lugs, paint, occluded=False)


def _puffs(balls: list[tuple[float, float, float, float]], colour: str, shade: str) -> Shape:
    return join(
        ellipsoid(size, colour, 7, 4).graded(shade, 0.2 * size, -size).moved(x, y, z)
        for x, y, z, size in balls
    )


def sponge() -> ItemModel:
    """Scourer down, in its owner's colour, under a head of suds."""
    wide, deep = 2.8, 1.6
    foam = rounded_box((wide, deep, 0.95), 0.26, "#ffd83a", smooth=True).graded("#ffab14", 0.3, -0.6)
    scourer = rounded_box((wide + 0.08, deep + 0.08, 0.4), 0.12, TINT).moved(z=0.2)
    hole = lathe([(1, 0), (0, 0.02)], "#d9780a", 7).graded("#8f4206", 0, 0.02)
    holes = [
        (-0.9, 0.88, 0.17),
        (-0.45, 0.66, 0.11),
        (-0.1, 0.93, 0.12),
        (0.4, 0.74, 0.19),
        (0.92, 0.93, 0.12),
    ]
    back = join(
        hole.scaled(size, size, 1).aimed((0, -1, 0)).moved(x, -deep / 2 - 0.004, z) for x, z, size in holes
    )
    side = join(
        hole.scaled(size, size, 1).aimed((1, 0, 0)).moved(wide / 2 + 0.004, y, z)
        for y, z, size in ((-0.25, 0.85, 0.17), (0.25, 0.7, 0.12))
    )
    top = join(
        hole.scaled(size, size, 1).moved(x, y, 1.28)
        for x, y, size in ((0.45, -0.3, 0.17), (0.9, 0.2, 0.13), (0.2, 0.3, 0.1))
    )
    suds = [
        (-0.85, 0.0, 1.36, 0.4),
        (-0.35, 0.1, 1.36, 0.3),
        (-1.2, -0.3, 1.22, 0.26),
        (-0.55, -0.1, 1.78, 0.17),
    ]
    holed = foam.moved(z=0.8) + top + back + side + (back + side).turned(z=180)
    return ItemModel(holed + _puffs(suds, _SUDS, "#9fd8ff"), scourer, roughness=0.6, occluded=False)


def rainbow(inside: float = 1.02) -> ItemModel:
    """An arch from one cloud to another, big enough for a kart to sit under."""
    outside, half_depth = 1.56, 0.13
    colours = [VIOLET, BLUE, GREEN, "#ffe01e", ORANGE, RED]
    edges = np.linspace(inside, outside, len(colours) + 1)
    section = [(edge, -half_depth) for edge in edges] + [(edge, half_depth) for edge in edges[::-1]]
    turn = np.linspace(0, np.pi, 13)
    rings = [
        np.c_[r * np.cos(turn), np.full(len(turn), y), r * np.sin(turn)] for r, y in section + section[:1]
    ]
    bands = loft(np.array(rings)[:, ::-1], [*colours, RED, *colours[::-1], VIOLET], 50)
    arch = bands.only(np.ptp(bands.points[..., 0], axis=1) < inside)  # a loft closes each ring
    cloud = _puffs([(0, 0, 0.02, 0.33), (0.3, 0, -0.07, 0.23), (-0.25, -0.1, -0.1, 0.21)], WHITE, "#b9c8ff")
    return ItemModel(
        arch + cloud.scaled((outside - inside) / 0.5).moved((inside + outside) / 2).paired(),
        roughness=0.5,
        occluded=False,
    )


def sprinkler() -> ItemModel:
    """A white pot, which shows against its own spray, with three brass arms that turn on top."""
    foot = lathe([(0.86, 0), (0.86, 0.1), (0.66, 0.16), (0.66, 0.62)], [SLATE, SLATE, WHITE], 12, 50)
    dome = lathe([(0.66, 0.56), (0.7, 0.62), (0.5, 0.76), (0, 0.82)], TINT, 12, 80)
    paint = dome + drips(0.66, 0.58, [0.2, 0.02, 0.12] * 4, [TINT])
    stem = lathe([(0.26, 0.74), (0.24, 0.86), (0.12, 0.9), (0.12, 1.3)], [SLATE, SLATE, STEEL], 8)
    arm = tube([(0.1, 0, 1.35), (0.5, 0, 1.35), (0.72, 0, 1.44), (0.84, 0, 1.6)], 0.11, GOLD, 6)
    rose = lathe([(0.11, 0), (0.25, 0.22), (0.21, 0.28), (0, 0.3)], [RED, WHITE, SLATE], 8)
    hub = ellipsoid((0.27, 0.27, 0.24), RED, 10, 5).moved(z=1.4)
    rotor = hub + (arm + rose.aimed((0.6, 0, 0.8)).moved(0.81, 0, 1.56)).ringed(3)
    return ItemModel(foot + stem, paint, rotor, occluded=False)
