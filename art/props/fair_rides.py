"""The fair's rides: two landmarks, and the tall things that make its skyline."""

import numpy as np

from art.props.fair_kit import (
    AMBER,
    AQUA,
    BRASS,
    BULB,
    CANVAS,
    CHERRY,
    DOORWAY,
    LILAC,
    MIDNIGHT,
    NEONS,
    PLUM,
    ROSE,
    bulbs,
    gores,
    hoop,
    neon,
    ring,
    scallops,
    spangled_ring,
    star,
    striped,
)
from art.props.kit import TEAL, WHITE, block, panel, puff, strut, two_sided
from art.shapes import Node, Shape, join, lathe, loft, tube


def big_top() -> list[Node]:
    roof = [(17.2, 7.0), (11.5, 10.2), (6.0, 14.6), (2.2, 20.0), (0.0, 24.0)]
    canvas = striped([(16, -4), (16, 7)], 24, CHERRY) + striped(roof, 24, CHERRY)
    width = 2 * 17.2 * np.sin(np.pi / 24)
    blue, gold = scallops(width, 2, 1.7)
    canvas += (blue.coloured(MIDNIGHT) + gold.coloured(BRASS)).moved(0, -17.05, 7).ringed(24)
    turret = striped([(2.3, -4), (2.3, 9)], 8, MIDNIGHT) + striped([(3, 9), (1, 11.5), (0, 14)], 8, CHERRY)
    canvas += turret.moved(6, -15).paired() + block((9, 3, 12), MIDNIGHT, 0, -15.5, -4)
    canvas += panel([(-4.5, 8), (4.5, 8), (2.6, 10.6), (0, 11.4), (-2.6, 10.6)], MIDNIGHT, -17)
    strings = [
        (0, -radius, z + 0.45) for radius, z in np.linspace(roof[:-1], roof[1:], 2, False).reshape(-1, 2)
    ]
    round_the_door = [
        (3.8 * np.cos(turn), -17.3, 1 + 6.2 * np.sin(turn)) for turn in np.linspace(0, np.pi, 11)
    ]
    lights = bulbs(strings, 0.36).ringed(8) + bulbs(ring(17.4, 7.2, 32), 0.38, (BULB, AMBER))
    lights += bulbs(round_the_door, 0.3) + star(1.6, AMBER).moved(0, -17.3, 9.2)
    lights += panel([(-3, 0), (3, 0), (2.2, 3.6), (0, 6.2), (-2.2, 3.6)], DOORWAY, -17.1)
    lights += bulbs([(6, -15, 14.3)], 0.6, [ROSE]).paired()
    crown = star(3.2, BRASS).moved(z=27.4) + strut((0, 0, 23), (0, 0, 26), 0.2, BRASS)
    return [Node("body", canvas), Node("glow", lights), Node("rotor", crown, (0, 0, 24))]


def _galloper(coat: str, saddle: str) -> Shape:
    """A wooden horse that faces +X."""
    trunk = puff((1.3, 0.55, 0.62), (0, 0, 0), coat, 6, 4)
    head = tube([(0.7, 0, 0.1), (1.15, 0, 1.3), (1.95, 0, 0.85)], (0.45, 0.36, 0.2), coat, 5)
    legs = tube([(0.8, 0, -0.2), (1.6, 0, -0.55), (1.5, 0, -1.2)], (0.26, 0.17, 0.13), coat, 4)
    legs += tube([(-0.8, 0, -0.2), (-1.2, 0, -0.9), (-1.9, 0, -1.1)], (0.3, 0.17, 0.13), coat, 4)
    tail = tube([(-1.1, 0, 0.3), (-1.8, 0, 0.5), (-2.1, 0, -0.3)], (0.1, 0.24, 0.0), saddle, 3)
    mane = strut((0.45, 0, 0.55), (0.95, 0, 1.6), 0.2, saddle, 3)
    return trunk + head + legs + tail + mane + block((0.9, 1.16, 0.6), saddle, z=0.08)


def carousel() -> list[Node]:
    deck = lathe([(11.4, -4), (11.4, 0.5), (10.4, 0.5), (10.4, 1.1), (0, 1.1)], [CHERRY, CANVAS] * 2, 16, 30)
    roof = [(11.2, 9.4), (6.5, 11.2), (2.4, 13.6), (0, 16)]
    canopy = striped(roof, 16, TEAL) + striped([(11.2, 7.6), (11.2, 9.4)], 16, CHERRY, PLUM)
    gold, white = scallops(2 * 11.2 * np.sin(np.pi / 16), 3, 1.0)
    canopy += (gold.coloured(BRASS) + white).moved(0, -10.98, 7.6).ringed(16)
    lights = striped([(3, 1.1), (3, 6.2), (11.1, 7.7)], 16, DOORWAY, BULB)
    lights += bulbs(ring(11.4, 9.5, 32), 0.3) + star(0.72, BULB).moved(0, -11.1, 8.45).ringed(16)
    lights += bulbs([(0, -8.8, 10.6), (0, -6.4, 11.6), (0, -4.2, 12.9)], 0.28, (ROSE, AMBER)).ringed(8)
    lights += star(1.7, AMBER).moved(z=17.2)
    coats = ((WHITE, CHERRY), ("#ffd9a0", TEAL), (WHITE, PLUM))
    horses = join(
        (
            _galloper(*coats[n % 3]).scaled(1.15).moved(z=3.1 + 1.0 * (n % 2))
            + strut((0, 0, 1.1), (0, 0, 7.3), 0.11, BRASS, 3)
        )
        .moved(y=-8.6)
        .turned(z=36 * n)
        for n in range(10)
    )
    return [Node("body", deck + canopy), Node("glow", lights), Node("rotor", horses)]


def helter_skelter() -> list[Node]:
    white, tinted = gores([(3.6, -3), (2.0, 17)], 8)
    roof_white, roof_tinted = gores([(3.2, 19.6), (1.2, 21.6), (0, 24)], 8)
    turns = np.linspace(0, 6.5 * np.pi, 34)
    heights = np.linspace(0.2, 15.6, len(turns))
    outward = np.column_stack([np.sin(turns), -np.cos(turns), 0 * turns])
    wall = outward * (3.1 - 0.08 * heights)[:, None] + np.outer(heights, (0, 0, 1))
    section = ((0.0, -0.7), (0.0, 0.1), (1.7, 0.8), (1.6, -0.1))
    chute = loft(np.stack([wall + outward * out + (0, 0, up) for out, up in section], axis=1), BRASS, 50)
    lights = neon(list(wall + outward * 1.72 + (0, 0, 0.85)), 0.13, BULB)
    lights += hoop(1.9, 17.6, 2.0, DOORWAY, 8) + star(1.2, AMBER).moved(z=24.9)
    gallery = lathe([(2, 16.2), (3, 17), (3, 18), (0, 18)], MIDNIGHT, 8, 30)
    return [
        Node("body", (white + roof_white).coloured(CANVAS) + chute + gallery),
        Node("paint", tinted + roof_tinted),
        Node("glow", lights),
    ]


def chair_ride() -> list[Node]:
    white, tinted = gores([(0.9, 10), (4.6, 11), (4.6, 12), (1.4, 13.4), (0, 15)], 12)
    column = lathe([(3, -3), (3, 0.6), (1, 1.2), (0.6, 10.2)], [PLUM, CANVAS, BRASS], 6, 30)
    chairs = join(
        (
            strut((0, -4.3, 11), (0, -7, 6.4), 0.06, CANVAS, 3)
            + lathe([(0, -0.5), (0.7, -0.2), (0.6, 0.6), (0, 0.3)], NEONS[n % 4], 4).moved(0, -7.2, 6.1)
        ).turned(z=45 * n)
        for n in range(8)
    )
    lights = spangled_ring(4.55, 11.5, 12, 0.4) + hoop(4.75, 10.8, 0.25, AQUA, 12) + chairs
    return [
        Node("body", white.coloured(CANVAS) + column),
        Node("paint", tinted),
        Node("glow", lights + star(0.9, BULB).moved(z=15.6)),
    ]


def rocket_tower() -> list[Node]:
    mast = lathe([(3.4, -4), (3.4, 1), (1.3, 3), (1.0, 30)], [CHERRY, CANVAS, PLUM], 6, 30)
    rocket = lathe(
        [(1.0, 29), (2.2, 32), (2.1, 35), (1.3, 37.5), (0, 40)], [CANVAS, CANVAS, CHERRY, CHERRY], 6
    )
    fins = two_sided(panel([(1.4, 30), (3.8, 27.5), (3.4, 31), (2, 33)], CHERRY)).ringed(3)
    cars = lathe([(1.2, 15), (3.6, 15.6), (3.6, 17.2), (1.2, 18)], BRASS, 6, 30)
    hoops = join(hoop(1.6, z, 0.8, NEONS[n % 2], 6) for n, z in enumerate(np.arange(4.5, 28, 2.1)))
    lights = hoops + spangled_ring(2.3, 33.5, 6, 0.75, [AQUA]) + spangled_ring(3.65, 16.4, 6, 0.6)
    return [Node("body", mast + rocket + fins + cars), Node("glow", lights)]


def star_wheel() -> list[Node]:
    """A big wheel drawn in neon, for the distance."""
    hub = (0, 0, 17.5)
    legs = join(strut((x, y, -4), (0, y / 4, hub[2]), 0.45, CANVAS, 3) for x in (-7, 7) for y in (-3, 3))
    turns = np.linspace(0, 2 * np.pi, 21)
    rim = np.column_stack([np.sin(turns), 0 * turns, np.cos(turns)])
    lights = (
        neon(list(rim * 14), 0.34, AMBER) + neon(list(rim[::2] * 8), 0.26, AQUA) + star(3.4, BULB).moved(y=-1)
    )
    lights += join(neon([(0, 0, 0), tip * 14], 0.2, (ROSE, LILAC)[n % 2]) for n, tip in enumerate(rim[:-1:2]))
    car = lathe([(0, -2.9), (1.3, -2.5), (1.4, -1.1), (0, 0)], [CHERRY, CHERRY, CANVAS], 4, 30)
    cars = join(car.moved(*(tip * 14.2)) for tip in rim[1::2])
    return [Node("body", legs + cars.moved(*hub)), Node("glow", lights.moved(*hub))]


def coaster() -> list[Node]:
    """A small roller-coaster, whose rail is lit all the way round."""
    turns = np.linspace(0, 2 * np.pi, 33)
    heights = 11 + 6.5 * np.cos(3 * turns) + 6 * np.sin(turns / 2) ** 2
    path = np.column_stack([17 * np.cos(turns), 8 * np.sin(turns), heights])
    trestle = join(strut((x, y, -6), (x, y, z - 0.3), 0.24, CANVAS, 3) for x, y, z in path[:-1])
    train = join(puff((1.2, 1.2, 0.9), point + np.array([0, 0, 1.1]), BRASS, 5, 3) for point in path[15:18])
    lights = neon(list(path), 0.45, ROSE) + neon(list(path[::2] * (1, 1, 0) + (0, 0, 4)), 0.2, AQUA)
    return [Node("body", trestle + train), Node("glow", lights + star(1.6, BULB).moved(-17, 0, 15.5))]


RIDES = (big_top, carousel, helter_skelter, chair_ride, rocket_tower, star_wheel, coaster)
