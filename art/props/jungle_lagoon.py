"""What stands in and beside the jungle's lagoons: flamingos, huts on stilts, and coconut palms."""

import numpy as np

from art.props.jungle_leaves import frond, spiral, sunlit
from art.props.jungle_plants import BARK, DARK_BARK
from art.props.kit import CREAM, GOLD, INK, LAMPLIGHT, WHITE, WOOD, block, pane, puff, strut
from art.shapes import Node, Shape, ellipsoid, join, lathe, tube

_PINK, _BLUSH, _CORAL, _STRAW = "#ff74a0", "#ffb0c4", "#f0447c", "#f4cc78"
_SHOULDER = (0.75, 0, 3.3)
# Each is the neck's path from the shoulder, and the degrees by which the head looks down.
_ALERT = (((0, 0), (0.6, 0.45), (0.55, 1.1), (0.1, 1.7), (0.1, 2.3), (0.5, 2.55)), 5)
_DOZING = (((0, 0), (0.55, 0.4), (0.35, 0.95), (-0.2, 1.2), (-0.25, 1.7), (0.15, 1.9)), 22)
_FEEDING = (((0, 0), (0.55, 0.5), (1.2, 0.5), (1.6, -0.1), (1.65, -0.9)), 65)

_Pose = tuple[tuple[tuple[float, float], ...], int]


def _neck_and_head(pose: _Pose, sides: int) -> Shape:
    """From the origin, looking along +X."""
    bends, nod = pose
    path = [(x, 0, z) for x, z in bends]
    neck = tube(path, np.linspace(0.34, 0.21, len(path)), _PINK, sides)
    beak = tube(
        [(0.25, 0, 0), (0.7, 0, -0.06), (0.92, 0, -0.55)], [0.24, 0.2, 0], [CREAM, INK], max(3, sides - 1)
    )
    white, pupil = (
        lathe([(radius, out), (0, out + 0.05)], colour, sides).turned(x=90).moved(0.08, 0, 0.08)
        for radius, out, colour in ((0.17, 0.31, WHITE), (0.1, 0.35, INK))
    )
    eye = white + pupil
    head = ellipsoid((0.46, 0.36, 0.38), _PINK, sides + 1, sides - 1) + beak + eye + eye.scaled(1, -1, 1)
    return neck + head.scaled(1.3).turned(y=nod).moved(*path[-1])


def _body_and_legs(sides: int) -> Shape:
    """It stands on one leg."""
    profile = [(0, -1.6), (0.5, -0.8), (0.74, 0.1), (0.52, 0.8), (0, 1.1)]
    body = lathe(profile, _PINK, sides + 2, 180).turned(y=100).graded(_BLUSH, 0, 0.9)
    wing = lathe([(0, -1.3), (0.48, 0), (0, 0.6)], _CORAL, sides, 180).scaled(1, 0.5, 1).turned(y=108)
    wings = join(wing.moved(-0.1, y, 0.1) for y in (-0.6, 0.6))
    legs = strut((0, 0.15, -0.8), (0, 0.15, 2.6), 0.11, _CORAL, sides - 1)
    legs += tube([(0, -0.2, 2.6), (-0.8, -0.2, 1.8), (0.25, -0.2, 1.45)], 0.11, _CORAL, sides - 1)
    return (body + wings).scaled(1.2).moved(z=3.1) + legs


def _flamingo(pose: _Pose) -> Shape:
    return _body_and_legs(4) + _neck_and_head(pose, 4).moved(*_SHOULDER)


def flamingos() -> list[Node]:
    """A pair. They look different ways, so that one is always seen from the side."""
    dozing = _flamingo(_DOZING).scaled(0.88).turned(z=-105).moved(-0.6, -1.4)
    return [Node("paint", _flamingo(_ALERT).moved(0, 1.6) + dozing)]


def coconut_palm() -> list[Node]:
    shares = np.array([-0.15, 0.2, 0.5, 0.78, 1])
    path = np.column_stack([2 * shares**2 - 1.4, np.zeros(5), 9 * shares])
    trunk = tube(path, np.linspace(0.55, 0.26, 5), [BARK, "#d8ac7c"] * 2, 4)
    nuts = puff((0.65, 0.65, 0.5), (0.6, 0, 8.6), DARK_BARK, 4, 2)
    fronds = sunlit(spiral([frond(4.8, 1.05, rise, 85, 4) for rise in np.linspace(68, 14, 6)]))
    return [Node("body", trunk + nuts), Node("paint", fronds.moved(*path[-1]))]


def stilt_hut() -> list[Node]:
    stilts = strut((2.4, 2.4, -1), (2.2, 2.2, 3), 0.22, DARK_BARK).ringed(4)
    thatch = lathe([(0, 5.7), (4.7, 5.5), (4.6, 5.9), (1.8, 7.7), (0, 9.8)], _STRAW, 8, 50)
    thatch = thatch.graded("#c08848", 8, 5) + puff(0.4, (0, 0, 9.8), GOLD, 4, 2)
    windows = pane(1.1, 4, 1.1, 1.2, LAMPLIGHT, -2.25).paired().ringed(4)
    return [
        Node("body", stilts + block((6.2, 6.2, 0.4), WOOD, z=2.7) + thatch),
        Node("paint", block((4.4, 4.4, 2.7), WHITE, z=3.1)),
        Node("glow", windows),
    ]


def great_flamingo() -> list[Node]:
    """It nods over its nest, with its flock round it."""
    size = 4.6
    nest = lathe([(6, -2), (4.6, 1.4), (3.6, 1.6), (0, 0.8)], _STRAW, 10).graded("#c08848", 1.5, -1)
    eggs = join(puff((1, 1, 1.35), (x, y, 2), CREAM) for x, y in ((-2, -1.2), (1.8, -1.6), (2, 1.4)))
    poses = (_ALERT, _DOZING, _ALERT, _FEEDING) * 2
    flock = join(
        _flamingo(pose)
        .scaled(1.0 + 0.15 * (n % 3))
        .turned(z=70 * n)
        .moved(0, 8.5 + 3 * (n % 2))
        .turned(z=45 * n)
        for n, pose in enumerate(poses)
    )
    shoulder = (_SHOULDER[0] * size, 0.0, _SHOULDER[2] * size)
    neck = _neck_and_head(_ALERT, 8) + ellipsoid(0.3, _PINK, 8, 4)
    return [
        Node("body", _body_and_legs(8).scaled(size) + nest + eggs + flock),
        Node("rotor", neck.scaled(size).moved(*shoulder), shoulder),
    ]


LAGOON = (flamingos, coconut_palm, stilt_hut, great_flamingo)
