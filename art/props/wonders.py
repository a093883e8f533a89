"""The landmarks of the forest, the snowfield and the dunes. Each has a `rotor`."""

import numpy as np

from art.props.kit import (
    CREAM,
    DARK_WOOD,
    GOLD,
    INK,
    LAMPLIGHT,
    PAINTS,
    RED,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    block,
    finished,
    pane,
    panel,
    puff,
    strut,
    two_sided,
)
from art.shapes import Node, Shape, capsule, ellipsoid, hull, join, lathe, torus, tube

_ICE, _DEEP_ICE, _SNOW_SHADE = "#c9f2ff", "#5fb9f0", "#c3d2f5"
_FUR, _DARK_FUR = "#f2b05e", "#b8703a"


def _doorway(width: float, height: float, colour: str, y: float) -> Shape:
    top = [(width / 2 * np.cos(a), height + width / 2 * (np.sin(a) - 1)) for a in np.linspace(0, np.pi, 6)]
    return panel([(-width / 2, 0), (width / 2, 0), *top], colour, y)


def great_toadstool() -> list[Node]:
    """A house, with a swing ride under its cap."""
    stalk = lathe([(6.4, -3), (6, 2), (4.6, 9), (3.8, 20)], CREAM, 12).graded("#e3c9a0", 10, -2)
    cap = lathe([(3, 19.5), (14, 18), (15, 19.5)], ["#f0d2a8", RED], 16)
    dome = np.linspace(0, np.pi / 2, 6)
    cap += lathe([(15 * np.cos(a), 19.5 + 10 * np.sin(a)) for a in dome], RED, 16)

    def spots(angle: float, radius: float, count: int) -> Shape:
        at = (15 * np.cos(angle), 0, 19.5 + 10 * np.sin(angle))
        spot = lathe([(radius, -0.6), (radius * 0.7, 0.15), (0, 0.35)], WHITE, 8)
        return spot.aimed((10 * np.cos(angle), 0, 15 * np.sin(angle))).moved(*at).ringed(count)

    cap += spots(0.38, 2.2, 8) + spots(0.92, 2.5, 5).turned(z=20)
    windows = join(_doorway(1.8, 2.6, LAMPLIGHT, y).moved(z=z) for y, z in ((-5.1, 7.5), (-4.4, 13)))
    swing = strut((10, 0, 18.6), (13, 0, 11), 0.1, INK, 3)
    swings = join(
        (swing + puff((1.1, 1.4, 0.9), (13.2, 0, 10.5), PAINTS[n % 4], 6)).turned(z=n * 45) for n in range(8)
    )
    body = stalk + cap + _doorway(3, 4.6, TEAL, -6.3)
    return [Node("body", body), Node("glow", windows.ringed(3)), Node("rotor", swings)]


def _hut(width: float, height: float, walls: str, roof: str) -> Shape:
    half = width / 2
    slope = [(0, height + half), (0, height + half + 0.7), (half + 1, height - 1), (half + 1, height - 0.3)]
    gable = [(-half, 0), (half, 0), (half, height), (0, height + half), (-half, height)]
    house = hull([(x, y, z) for x, z in gable for y in (-half, half)], walls, 20)
    return house + hull([(x, y, z) for x, z in slope for y in (-half - 0.7, half + 0.7)], roof, 20).paired()


def treehouse() -> list[Node]:
    trunk = lathe([(5.5, -3), (3.4, 2), (2.6, 9), (2.4, 24)], DARK_WOOD, 8)
    trunk += tube([(0, 0, 15), (6, 1, 19), (10, 2, 25)], [1.6, 1.2, 0.8], DARK_WOOD, 5).paired()
    crown = puff((11, 10, 7.5), (0, 2, 30), "#ffc233", 10, 6)
    crown += puff((7.5, 7, 5.5), (10.5, 2, 25.5), "#ffa22e", 9, 5).paired()
    deck = lathe([(2, 8), (8.5, 10.5), (8.5, 11), (0, 11)], WOOD, 10, 30) + torus(
        8.3, 0.18, CREAM, 10, 3
    ).moved(z=12.4)
    deck += strut((0, 8.3, 11), (0, 8.3, 12.4), 0.16, CREAM, 3).ringed(10)
    ladder = strut((0.8, -10.5, -2), (0.8, -8.3, 11), 0.16, WOOD, 3).paired()
    ladder += join(
        strut((-0.8, z * 0.17 - 10.2, z), (0.8, z * 0.17 - 10.2, z), 0.12, CREAM, 3) for z in range(1, 11)
    )
    hut = _hut(7, 4.5, TEAL, RED).moved(0, -3, 11)
    vane = two_sided(panel([(0, 0), (2.4, 2.4), (0, 4.6)], WHITE))
    hub = (9, -6, 17)
    pinwheel = join(vane.coloured(colour).turned(y=n * 90) for n, colour in enumerate(PAINTS))
    body = trunk + crown.graded("#d9622e", 31, 19) + deck + ladder + hut
    return [
        Node("body", body + strut((6.5, -4.5, 11), (9, -5.7, 17), 0.2, CREAM)),
        Node("glow", _doorway(1.7, 2.4, LAMPLIGHT, -6.6).moved(1.6, 0, 12.6).paired()),
        Node("rotor", pinwheel.moved(*hub), hub),
    ]


def watermill() -> list[Node]:
    mill = block((13, 13, 7), STONE, z=-3) + _hut(12, 9, CREAM, "#3f7fc4").moved(z=4)
    mill += block((1.8, 1.8, 6), RED, 3.5, 2, 15) + block((19, 5, 4), STONE, -3, -8.6, -3)
    water = "#5fdcc8"
    race = block((18, 4, 0.2), water, -3, -8.6, 1)
    # A spring falls from a crag into the race, which runs out into a pond.
    mill += puff((3.4, 3.6, 7.5), (-10.6, -2.5, 3.5), STONE) + puff((2.6, 3, 3.6), (-12.6, -4, 1), STONE)
    fall = [(-10.6, -3, 10), (-11, -5.6, 9.4), (-11.4, -7.2, 6.5), (-11.5, -7.9, 1)]
    race += tube(fall, [0.7, 1, 1.1, 1.3], water, 6)
    race += join(
        puff(size, (x, y, 1.3)) for size, x, y in ((1.2, -12, -9), (0.9, -10.4, -9.4), (0.8, 6.6, -9))
    )
    mill += torus(4.6, 0.7, STONE, 12, 4).moved(9.4, -7, 0.4)
    race += lathe([(4.6, -1), (4.6, 0.7), (0, 0.7)], water).moved(9.4, -7, 0)
    windows = _doorway(1.7, 2.8, LAMPLIGHT, -6.1)
    windows = join(windows.moved(x, 0, z) for x, z in ((3.8, 5.5), (3.8, 9.8), (0, 14)))
    hub = (-4, -8.6, 7.5)
    rims = join(torus(6.6, 0.35, DARK_WOOD, 12, 4).turned(x=90).moved(y=y) for y in (-1.2, 1.2))
    paddle = block((0.3, 2.6, 2), RED, z=5.6) + strut((0, -1.2, 0), (0, -1.2, 6.5), 0.22, WOOD, 3)
    wheel = rims + join(paddle.turned(y=n * 30) for n in range(12))
    wheel += strut((0, 2.8, 0), (0, -1.4, 0), 0.6, INK, 6) + puff(1.1, (0, -1.4, 0), GOLD)
    return [Node("body", mill + race), Node("glow", windows.ringed(4)), Node("rotor", wheel.moved(*hub), hub)]


def snow_giant() -> list[Node]:
    """It waves a mitten."""
    balls = (((9, 9, 8), 5), ((6.8, 6.8, 6.2), 16), ((5.2, 5.2, 4.8), 25))
    snow = join(
        ellipsoid(radii, WHITE, 14, 8).graded(_SNOW_SHADE, 2, -radii[2]).moved(z=z) for radii, z in balls
    )
    hat = lathe(
        [(0, 28.2), (5.8, 28.2), (3.6, 29), (3.6, 30.4), (3.9, 34.5), (0, 34.5)], [INK, INK, TEAL, INK, INK]
    )
    scarf = torus(4.4, 1.2, RED, 12, 5).moved(z=21.2)
    scarf += tube(
        [(2.4, -4.4, 21), (3.4, -6.2, 17.5), (3.6, -6.2, 14), (3.6, -6.2, 13.8)], [1, 1, 1, 0], RED, 5
    )
    face = puff(0.62, (1.8, -4.6, 26.6), INK, 6).paired()
    face += tube([(0, -4.8, 25.2), (0, -9.5, 25)], [0.95, 0], "#ff8a2a", 7)
    face += join(puff(0.36, (x, x * x * 0.1 - 4.85, 23.1 + x * x * 0.16), INK, 5, 3) for x in range(-2, 3))
    buttons = join(
        puff(0.8, (0, y, z), PAINTS[n], 6) for n, (y, z) in enumerate(((-6.6, 17), (-6.4, 14), (-8, 8.5)))
    )

    def arm(hand: tuple[float, float, float]) -> Shape:
        return strut((0, 0, 0), hand, 0.5, DARK_WOOD, 5) + puff((1.8, 1.1, 2), hand, RED)

    shoulder = (5.6, 0, 18)
    body = snow + hat + scarf + face + buttons + arm((-7, -1, -3)).moved(-5.6, 0, 18)
    return [Node("body", body), Node("rotor", arm((7, 0, 7)).moved(*shoulder), shoulder)]


def ice_castle() -> list[Node]:
    def tower(radius: float, height: float) -> Shape:
        profile = [
            (radius, -4),
            (radius * 0.9, height),
            (radius * 1.3, height + 0.8),
            (0, height + radius * 3),
        ]
        walls = lathe(profile[:3], _ICE, 7, 20).graded(_DEEP_ICE, height, -4)
        return walls + lathe(profile[2:], "#ff7fb4", 7, 20).graded(WHITE, height, height + radius * 3.4)

    def lit(radius: float, z: float) -> Shape:
        return _doorway(1.2, 2.4, LAMPLIGHT, -radius * 0.96).moved(z=z).ringed(3)

    wall = block((15, 1.6, 12), _ICE, 0, -7.5, -4).graded(_DEEP_ICE, 9, -4)
    wall += join(block((1.5, 1.7, 1.3), WHITE, x, -7.5, 8) for x in (-3, 0, 3))
    corners = tower(2.8, 13).moved(7.5, 7.5).ringed(4)
    body = wall.ringed(4) + corners + tower(4.2, 22) + tower(2.2, 19).moved(5, 0).paired()
    windows = lit(2.8, 8.5).moved(7.5, -7.5).paired() + lit(4.2, 16) + _doorway(4, 6, LAMPLIGHT, -8.4)
    ray = two_sided(panel([(0, 0), (0.9, 1.3), (0, 3.6), (-0.9, 1.3)], GOLD))
    star = join(ray.turned(y=n * 72) for n in range(5)).moved(z=37)
    return [*finished(3, body=body, glow=windows), Node("rotor", star, (0, 0, 37))]


def camel() -> list[Node]:
    """A wooden toy as tall as a house. It stands side on, and nods."""
    legs = join(
        capsule((x, y, -1), (x * 0.9, y, 11), 1.2, _FUR, 7, 1.7).graded(_DARK_FUR, 3, 0)
        for x in (-5.5, 5.5)
        for y in (-2.2, 2.2)
    )
    body = ellipsoid((9.5, 4.8, 4.8), _FUR, 16, 8).moved(z=13.5)
    body = body.painted(GOLD, lambda points: 3.4 - np.abs(points[..., 0]))
    body = body.painted(TEAL, lambda points: 2.6 - np.abs(points[..., 0]))
    humps = ellipsoid((3, 3, 4.4), _FUR, 10, 6).moved(3.7, 0, 18).graded(_DARK_FUR, 19, 23).paired()
    tail = tube([(-9, 0, 14.5), (-10.8, 0, 13), (-11, 0, 9), (-11, 0, 8)], [0.5, 0.4, 0.8, 0], _DARK_FUR, 5)
    neck = tube([(7, 0, 13.5), (11.5, 0, 14), (13.5, 0, 18), (13.8, 0, 23)], [2.8, 2.1, 1.7, 1.6], _FUR, 8)
    head = ellipsoid((3.2, 2.6, 2.5), _FUR).moved(14.6, 0, 24.2) + ellipsoid((2.4, 2, 1.7), CREAM).moved(
        17.4, 0, 23.5
    )
    for side in (-1, 1):
        head += puff(0.55, (15.6, side * 2.2, 25.1), INK, 6) + puff(
            (0.6, 0.6, 1.2), (12.6, side * 2, 26), _DARK_FUR
        )
    head += lathe([(1.3, 26.3), (1, 28.2), (0, 28.2)], RED, 8, 40).moved(14.2)
    sign = pane(0, 0.2, 5, 0.8, GOLD, -5.05)
    plinth = block((18, 10, 5), STONE, z=-3.8) + sign
    return [Node("body", legs + body + humps + tail + plinth), Node("rotor", neck + head, (7, 0, 13.5))]


PROPS = (great_toadstool, treehouse, watermill, snow_giant, ice_castle, camel)
