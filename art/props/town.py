"""Houses, boats and other things that somebody built."""

import numpy as np

from art.props.kit import (
    CREAM,
    DARK_WOOD,
    GLASS,
    GOLD,
    RED,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    block,
    finished,
    lit_from_above,
    pane,
    panel,
    strut,
    two_sided,
)
from art.shapes import Node, Shape, hull, join, lathe, linear

_FOOTING_M = 3.0
_TILE = "#e2603c"


def _walls(width: float, depth: float, eaves: float, ridge: float) -> Shape:
    """With the gable toward the road."""
    gable = [(-width / 2, 0), (width / 2, 0), (width / 2, eaves), (0, ridge), (-width / 2, eaves)]
    walls = hull([(x, y, z) for x, z in gable for y in (-depth / 2, depth / 2)], WHITE, 20)
    return walls.graded("#ead9dc", eaves, 0)


def _roof(width: float, depth: float, eaves: float, ridge: float, colour: str) -> Shape:
    drop = (ridge - eaves) * 1.2
    slope = [(0, ridge), (0, ridge + 0.55), (width * 0.6, ridge - drop), (width * 0.6, ridge - drop + 0.45)]
    return hull(
        [(x, y, z) for x, z in slope for y in (-depth / 2 - 0.5, depth / 2 + 0.5)], colour, 20
    ).paired()


def _window(x: float, z: float, y: float) -> Shape:
    glass = pane(x, z + 0.16, 0.95, 1.25, GLASS, y - 0.12)
    return pane(x, z, 1.3, 1.57, WHITE, y - 0.06) + glass


def _windows(width: float, depth: float, floors: list[float]) -> Shape:
    front = join(_window(side * width / 4.4, z, -depth / 2) for z in floors for side in (-1, 1))
    flank = join(_window(side * depth / 4.6, z, -width / 2) for z in floors for side in (-1, 1))
    return front + front.turned(z=180) + flank.turned(z=90).paired()


def _door(x: float, y: float, colour: str) -> Shape:
    arch = [(-0.7, 0), (0.7, 0), (0.7, 1.9), (0.35, 2.35), (-0.35, 2.35), (-0.7, 1.9)]
    return panel(arch, colour, y - 0.08).moved(x=x)


def _glazed(trim: Shape) -> tuple[Shape, Node]:
    """Takes the glass out of a house's trim, as a part of its own."""
    is_glass = np.isclose(trim.colours, linear(GLASS)).all(axis=(1, 2))
    glass = trim.only(is_glass)
    upper = glass.points[..., 2] > glass.points[..., 2].mean(axis=1, keepdims=True)
    return trim.only(~is_glass), Node("window", glass.blended("#8fd3f0", lambda _: 0.6 * upper))


def _house(width: float, depth: float, eaves: float, ridge: float, roof: str, trim: Shape) -> list[Node]:
    footing = block((width + 0.4, depth + 0.4, _FOOTING_M + 0.3), STONE, z=-_FOOTING_M)
    chimney = block((0.9, 0.9, 2.2), CREAM, width / 4, depth / 5, ridge - 1.3)
    trim, glass = _glazed(trim)
    body = footing + chimney + _roof(width, depth, eaves, ridge, roof) + trim
    return [Node("body", body), Node("paint", _walls(width, depth, eaves, ridge)), glass]


def town_house() -> list[Node]:
    trim = _windows(6, 6.5, [3.4, 6]) + _door(-1.3, -3.25, TEAL) + _window(1.3, 0.9, -3.25)
    return _house(6, 6.5, 8.2, 11.2, _TILE, trim)


def shop() -> list[Node]:
    stripe = two_sided(pane(0, -1.7, 1.0, 1.7, WHITE).turned(x=-62) + pane(0, -1.15, 1.0, 0.35, WHITE, -1.5))
    awning = join(stripe.coloured(WHITE if x % 2 else RED).moved(x, -3.25, 3.4) for x in range(-3, 4))
    front = pane(1.1, 0.8, 3.6, 1.7, GLASS, -3.33) + _door(-2.3, -3.25, DARK_WOOD)
    return _house(7.4, 6.5, 6.2, 8.8, "#3f7fc4", _windows(7.4, 6.5, [4]) + awning + front)


def cottage() -> list[Node]:
    trim = _windows(7.6, 6, [1.1]) + _door(0, -3, RED) + _window(0, 3.7, -3)
    return _house(7.6, 6, 3.6, 6.8, "#ef8040", trim)


def chalet() -> list[Node]:
    trim = _windows(7.6, 7, [1.1]) + _door(0, -3.5, DARK_WOOD) + _window(0, 3.8, -3.5)
    return _house(7.6, 7, 3.4, 7.4, WHITE, trim)


def adobe() -> list[Node]:
    walls = block((7, 6, 7), WHITE, z=-3) + block((4, 4.4, 3), WHITE, -1.2, 0.6, 4)
    beams = join(block((0.3, 0.9, 0.3), DARK_WOOD, x, -3.3, 3.2) for x in (-2.6, -0.9, 0.9, 2.6))
    trim, glass = _glazed(_windows(7, 6, [1]) + _door(0, -3, TEAL) + _window(-1.2, 4.8, -1.6) + beams)
    return [Node("body", trim), Node("paint", walls.graded("#cdb5b5", 5, -2)), glass]


def _hull(length: float, beam: float) -> Shape:
    deck = np.array([(-0.4, -0.5), (0.4, -0.5), (0.5, 0), (0.36, 0.3), (0, 0.55), (-0.36, 0.3), (-0.5, 0)])
    plan = deck * (beam, length)
    return hull([(x, y, 0.95) for x, y in plan] + [(x * 0.7, y * 0.82, -0.5) for x, y in plan], WHITE, 50)


def sailboat() -> list[Node]:
    mainsail = panel([(0.1, 1.9), (3.6, 1.9), (0.1, 9)], WHITE)
    jib = panel([(-3, 1.5), (-0.2, 1.8), (-0.2, 8)], GOLD)
    sails = lit_from_above(two_sided(mainsail + jib).turned(z=-70).moved(y=0.5))
    rig = strut((0, 0.5, 0.9), (0, 0.5, 9.3), 0.1, WOOD) + block((1.5, 2.4, 0.6), CREAM, 0, -1, 0.9)
    return [Node("body", rig + sails), Node("paint", _hull(7.5, 2.9))]


def tugboat() -> list[Node]:
    cabin = block((2.4, 2.8, 2), CREAM, 0, 0.6, 0.9) + block((2.8, 3.2, 0.25), RED, 0, 0.6, 2.9)
    cabin += block((2.46, 2.2, 0.7), GLASS, 0, 0.95, 1.9)
    funnel = lathe([(0.55, 0.9), (0.55, 3.6), (0.55, 4.2), (0, 4.2)], [GOLD, "#33305a", "#33305a"], 6)
    return [Node("body", cabin + funnel.moved(y=-1.7)), Node("paint", _hull(8.5, 4))]


def buoy() -> list[Node]:
    return [Node("body", lathe([(0.8, -0.4), (0.8, 0.4), (0.35, 1.2), (0, 2.1)], [RED, WHITE, RED], 6))]


def parasol() -> list[Node]:
    shade = lathe([(1.7, 2.3), (0, 3.1)], WHITE, 8, 20)
    table = lathe([(0.1, -0.5), (0.1, 0.8), (0.8, 0.9), (0, 0.95)], CREAM, 5)
    body = table + strut((0, 0, 0.9), (0, 0, 3), 0.05, CREAM, 3) + two_sided(shade.only(range(0, 8, 2)))
    return [Node("body", body), Node("paint", two_sided(shade.only(range(1, 8, 2))))]


def cargo() -> list[Node]:
    barrel = lathe([(0.5, -0.3), (0.65, 0.7), (0.5, 1.4), (0, 1.4)], DARK_WOOD, 6).moved(-1.7, -0.4)
    crates = block((1.7, 1.7, 2), WOOD, z=-0.4) + block((1.3, 1.3, 1.6), "#e0ad6b", 1.6, 0.2, -0.4)
    return finished(1, body=crates + barrel, paint=block((1.2, 1.2, 1.1), WHITE, z=1.6).turned(z=25))


PROPS = (town_house, shop, cottage, chalet, adobe, sailboat, tugboat, buoy, parasol, cargo)
