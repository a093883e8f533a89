"""The big things that a track is remembered by. Most have a `rotor`."""

import numpy as np

from art.mesh import Field
from art.props.kit import (
    CREAM,
    DARK_WOOD,
    GLASS,
    GOLD,
    INK,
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
from art.shapes import Node, Shape, join, lathe, rounded_box, torus, tube


def _footing(radius: float) -> Shape:
    return lathe([(radius + 0.8, -6), (radius, 0.8), (0, 0.8)], STONE, 12, 40)


def _lattice(base: float, top: float, height: float, bays: int, radius: float, colour: str) -> Shape:
    """A four-legged tower with a zigzag of braces up each face."""
    half, z = np.linspace(base, top, bays + 1), np.linspace(0, height, bays + 1)
    face = strut((base, base, -2), (top, top, height), radius * 1.6, colour)
    for bay in range(bays):
        lean = (-1) ** bay
        low, high = (lean * half[bay], half[bay], z[bay]), (-lean * half[bay + 1], half[bay + 1], z[bay + 1])
        face += strut(low, high, radius, colour, 3)
    return face.ringed(4)


def _above(height: float) -> Field:
    return lambda points: points[..., 2] - height


def lighthouse() -> list[Node]:
    tower = lathe([(4.4 - 0.3 * n, 4.2 * n) for n in range(7)], [WHITE, RED] * 3, 14)
    gallery = lathe([(2.6, 24.2), (4, 25.4), (4, 26.4), (3.7, 26.4), (3.7, 25.8), (0, 25.8)], INK, 14, 40)
    cap = lathe([(0, 29.4), (3, 29.4), (2, 31.2), (0, 32.4)], RED, 14) + puff(0.5, (0, 0, 32.7), GOLD)
    openings = pane(0, 0.8, 1.7, 3, TEAL, -4.45)
    openings += join(pane(0, z, 1, 1.6, GLASS, -4.5 + z * 0.072) for z in (9.5, 18))
    lenses = lathe([(0.6, 1.2), (1.4, 3.4), (0, 3.9)], GOLD, 8).turned(y=90).paired().moved(z=27.7)
    lantern = lathe([(2, 25.8), (2, 29.4)], "#fff3b8", 10)
    return [
        *finished(body=_footing(6) + tower + gallery + cap + openings, glow=lantern),
        Node("rotor", lenses, (0, 0, 27.7)),
    ]


def windmill() -> list[Node]:
    tower = lathe([(4.6, 0), (4.2, 4), (4.15, 4.6), (3, 15)], [CREAM, TEAL, CREAM], 10)
    cap = lathe([(3, 14.6), (3.7, 14.8), (3.2, 17.2), (1.7, 19), (0, 19.6)], RED, 10)
    openings = pane(0, 0.8, 1.8, 2.8, DARK_WOOD, -4.62) + pane(0, 8, 1.1, 1.5, GLASS, -3.85)
    cloth = join(pane(1.35, 2.4 + 2.1 * n, 2.4, 2.1, (WHITE, GOLD)[n % 2]) for n in range(4))
    sail = strut((0, 0, 0), (0, 0, 11.2), 0.22, DARK_WOOD) + two_sided(cloth)
    sails = join(sail.turned(y=90 * n) for n in range(4)) + strut((0, 2.5, 0), (0, 0, 0), 0.4, DARK_WOOD)
    hub = (0, -5, 16)
    return [
        *finished(body=_footing(5.6) + tower + cap + openings),
        Node("rotor", (sails + puff(0.8, (0, 0, 0), RED)).moved(*hub), hub),
    ]


def crane() -> list[Node]:
    cab = rounded_box((4.2, 5, 3.6), 0.4, RED).moved(z=19.8) + block((4.3, 2.4, 1.3), GLASS, 0, -1.4, 19.9)
    jib = _lattice(0.9, 0.3, 16, 6, 0.13, GOLD).turned(x=62).moved(0, -1.5, 21)
    tip = (0, -15.6, 28.5)
    rigging = strut((0, 1.5, 21), (0, 2, 27), 0.25, GOLD) + strut((0, 2, 27), tip, 0.08, INK)
    load = strut(tip, (0, -15.6, 17), 0.08, INK) + rounded_box((5.5, 2.6, 2.6), 0.15, TEAL).moved(
        0, -15.6, 15.8
    )
    weight = block((3.4, 2.4, 2.4), INK, 0, 3.6, 18.6)
    return [
        Node("body", _footing(5) + _lattice(2.8, 1.5, 18, 5, 0.2, GOLD)),
        Node("rotor", cab + jib + rigging + load + weight, (0, 0, 18)),
    ]


def windpump() -> list[Node]:
    tank = lathe([(2.6, -2), (2.6, 1.6), (2.6, 2.1), (2.6, 4), (0, 5.2)], [WOOD, INK, WOOD, RED], 10, 40)
    tail = two_sided(panel([(2.5, -0.3), (6.5, -1.7), (6.5, 1.7), (2.5, 0.3)], RED)).turned(z=70).moved(z=21)
    tail += strut((0, -1.6, 21), (1, 2.7, 21), 0.22, INK)
    blade = two_sided(panel([(-0.2, 1.3), (0.2, 1.3), (0.9, 5.4), (-0.9, 5.4)], WHITE)).turned(z=18)
    wheel = join(blade.coloured((WHITE, TEAL)[n % 2]).turned(y=n * 360 / 14) for n in range(14))
    wheel += torus(3.6, 0.09, INK, 14, 3).turned(x=90) + puff((1.4, 0.5, 1.4), (0, 0, 0), RED)
    hub = (0, -1.8, 21)
    body = _lattice(2.8, 0.4, 21, 6, 0.15, DARK_WOOD) + tank.moved(5.6, 1) + tail
    return [Node("body", body), Node("rotor", wheel.moved(*hub), hub)]


def ferris_wheel() -> list[Node]:
    hub = (0, 0, 16.5)
    legs = join(strut((x, y, -3), (0, y / 2, 16.5), 0.4, WHITE, 6) for x in (-7, 7) for y in (-4, 4))
    spokes = join(
        (
            strut((0, 0, 0), (0, 0, 13), 0.14, WHITE, 3) + puff((1.6, 1.2, 1.6), (0, 0, 13), PAINTS[n % 4])
        ).turned(y=n * 30)
        for n in range(12)
    )
    rims = (torus(13, 0.28, RED, 24, 4) + torus(7.5, 0.2, GOLD, 24, 3)).turned(x=90)
    axle = strut((0, -2.2, 16.5), (0, 2.2, 16.5), 0.6, RED, 8)
    return [
        Node("body", legs + axle),
        Node("rotor", (spokes + rims + puff(1.4, (0, 0, 0), GOLD)).moved(*hub), hub),
    ]


def balloon() -> list[Node]:
    profile = [(1.2, 4), (3.6, 7), (6.2, 10.5), (7, 13.5), (6.2, 16.8), (3.6, 19.2), (0, 20)]
    envelope = lathe(profile, WHITE, 16, 100)
    middle = envelope.points.mean(axis=1)
    gore = (np.arctan2(middle[:, 1], middle[:, 0]) % (2 * np.pi) // (np.pi / 8)).astype(int) % 4
    gores = join(
        envelope.only(gore == n).coloured(colour) for n, colour in enumerate((RED, CREAM, TEAL, GOLD))
    )
    basket = lathe([(0, 0), (1.1, 0), (1.35, 1.6), (0, 1.5)], WOOD, 6, 40)
    ropes = strut((1.2, 0, 1.5), (1.2, 0, 4.1), 0.06, INK, 3).ringed(4)
    return [Node("rotor", gores + basket + ropes)]


def arch() -> list[Node]:
    """Natural sandstone. It leaves 24 m clear between its feet; the game scales it to the road."""
    angles = np.linspace(0, np.pi, 15)
    curve = np.column_stack([18 * np.sign(np.cos(angles)) * np.abs(np.cos(angles)) ** 0.6, 0 * angles])
    path = np.vstack([(19, 0, -10), np.column_stack([curve, 3 + 16 * np.sin(angles) ** 0.8]), (-19, 0, -10)])
    random = np.random.default_rng(5)
    radii = 5.2 - 0.13 * path[:, 2] + random.uniform(-0.35, 0.35, len(path))
    rock = tube(path, radii, "#d4663f", 7).creased(30)
    for height, colour in (
        (2.5, "#e98a4e"),
        (6, "#f6b877"),
        (8, "#d4663f"),
        (13, "#e98a4e"),
        (18, "#f6b877"),
    ):
        rock = rock.painted(colour, _above(height))
    return finished(5, body=rock)


PROPS = (lighthouse, windmill, crane, windpump, ferris_wheel, balloon, arch)
