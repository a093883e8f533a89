"""What stands beside the road and over it: posts, flags, signs, the grandstand and the start gantry."""

from itertools import pairwise

import numpy as np

from art.props.crowd import ROW_M, SEAT_M, spectator
from art.props.kit import (
    CREAM,
    GOLD,
    INK,
    PAINTS,
    RED,
    STONE,
    TEAL,
    WHITE,
    block,
    finished,
    lit_from_above,
    pane,
    panel,
    puff,
    strut,
    two_sided,
)
from art.shapes import Node, Shape, capsule, join, lathe, rounded_box, tube

# Strokes on a grid two units wide and four high.
_LETTERS: dict[str, list[list[tuple[float, float]]]] = {
    "W": [[(-0.3, 4), (0.3, 0), (1, 2.6), (1.7, 0), (2.3, 4)]],
    "E": [[(1.9, 4), (0.2, 4), (0.2, 0), (1.9, 0)], [(0.2, 2), (1.5, 2)]],
    "T": [[(0, 4), (2, 4)], [(1, 4), (1, 0)]],
    "P": [[(0.2, 0), (0.2, 4), (1.4, 4), (2, 2.9), (1.4, 1.8), (0.2, 1.8)]],
    "A": [[(-0.1, 0), (1, 4), (2.1, 0)], [(0.4, 1.2), (1.6, 1.2)]],
    "I": [[(1, 0), (1, 4)]],
    "N": [[(0, 0), (0, 4), (2, 0), (2, 4)]],
}


def post() -> list[Node]:
    pole = lathe([(0.2, -0.4), (0.2, 1.15), (0, 1.3)], WHITE, 4, 100).turned(z=45)
    return [Node("paint", pole.graded("#b3a6bd", 1.1, -0.2))]


def flagpole() -> list[Node]:
    pole = strut((0, 0, -1), (0, 0, 6.6), 0.08, WHITE) + puff(0.18, (0, 0, 6.65), GOLD, 4, 2)
    steps = [(0.05, 0.7), (0.7, 0.55), (1.4, 0.32), (2.2, 0.02)]
    cloth = join(
        panel([(x0, 5.7 - h0), (x1, 5.7 - h1), (x1, 5.7 + h1), (x0, 5.7 + h0)], WHITE)
        for (x0, h0), (x1, h1) in pairwise(steps)
    )
    return [Node("body", pole), Node("flag", lit_from_above(two_sided(cloth)))]


def lamp() -> list[Node]:
    pole = lathe([(0.28, -1), (0.24, 0.9), (0.1, 1.2), (0.08, 4.4)], "#2d5f7c", 5, 100)
    cap = lathe([(0, 5.1), (0.55, 5.1), (0, 5.6)], "#2d5f7c", 5)
    return [Node("body", pole + cap), Node("glow", lathe([(0, 4.35), (0.25, 4.4), (0.4, 5.1)], "#ffeaa6", 5))]


def lantern() -> list[Node]:
    """Of paper, with a radius of 1 about its middle."""
    return [Node("lantern", puff(1, (0, 0, 0), WHITE, 6, 3))]


def mast() -> list[Node]:
    """Holds one end of a string of bunting, 8 m up."""
    pole = lathe([(0.2, -2), (0.18, 2), (0.16, 4), (0.14, 6), (0.12, 8.2)], [WHITE, RED] * 2, 5, 100)
    return [Node("body", pole + puff(0.3, (0, 0, 8.3), GOLD, 5, 3))]


def chevron() -> list[Node]:
    """Points to +X, and is mirrored for a left turn."""
    legs = strut((0.8, 0.15, -2.5), (0.8, 0.15, 1.5), 0.08, INK).paired()
    board = block((2.5, 0.16, 1.9), CREAM, z=1.3)
    upper = panel([(0.05, 2.25), (0.8, 2.25), (0, 2.95), (-0.75, 2.95)], WHITE, -0.16)
    lower = panel([(-0.75, 1.55), (0, 1.55), (0.8, 2.25), (0.05, 2.25)], WHITE, -0.16)
    return [Node("body", legs + board), Node("glow", pane(0, 1.4, 2.3, 1.7, RED, -0.12) + upper + lower)]


def grandstand() -> list[Node]:
    random = np.random.default_rng(3)
    tiers = join(block((15, 1.5, 9.2 + row), CREAM, 0, row * 1.5 - 1.5, -8) for row in range(3))
    crowd = join(
        spectator(random).moved(seat * SEAT_M + random.uniform(-0.05, 0.05), (row - 1) * ROW_M, 1.2 + row)
        for row in range(3)
        for seat in range(-4, 5)
        if (seat + 2 * row) % 5
    )
    cloth = two_sided(pane(0, -5.6, 1.6, 5.6, WHITE).turned(x=-65) + pane(0, -3.05, 1.6, 0.7, WHITE, -5.07))
    roof = join(cloth.coloured(RED if n % 2 else WHITE).moved(n * 1.6 - 7.2, 2.4, 8.2) for n in range(10))
    back = block((15, 0.2, 4.6), TEAL, 0, 2.35, 3.2)
    poles = (strut((7.4, 2.2, 0), (7.4, 2.2, 8.1), 0.12, WHITE)).paired()
    poles += strut((7.4, -2.1, 0), (7.4, -2.1, 6.1), 0.12, WHITE).paired()
    front = join(pane(n * 3 - 6, 0.1, 2.8, 0.95, PAINTS[n % 4], -2.3) for n in range(5))
    return [Node("body", tiers + back + roof + poles + front), Node("crowd", crowd)]


def gantry_tower() -> list[Node]:
    """A stack of paint tins, 9 m high."""

    def tin(colour: str) -> Shape:
        profile = [(1.3, 0), (1.3, 0.2), (1.2, 0.25), (1.2, 1.95), (1.3, 2.0), (1.3, 2.2), (0, 2.2)]
        metal = "#e6ebf5"
        drips = join(
            capsule((0, -1.16, 1.9), (0, -1.16, 1.9 - run), 0.17, WHITE, 4).turned(z=turn)
            for turn, run in ((-50, 0.5), (-15, 1.0), (30, 0.7))
        )
        return lathe(profile, [metal, metal, colour, metal, metal, colour], 10, 50) + drips

    tins = join(tin(colour).turned(z=n * 25 - 40).moved(z=n * 2.2 + 0.2) for n, colour in enumerate(PAINTS))
    return finished(0.6, body=tins + lathe([(1.4, -4), (1.4, 0.2), (0, 0.2)], STONE, 10))


def gantry_beam() -> list[Node]:
    """20 m long; the game stretches it to the road."""
    checks = join(
        pane(column - 9.5, 6.7 + row * 0.8, 1, 0.8, INK, -0.5)
        for column in range(20)
        for row in range(2)
        if (column + row) % 2
    )
    beam = rounded_box((20.6, 0.9, 1.9), 0.15, WHITE).moved(z=7.5)
    return [Node("body", beam + checks + checks.turned(z=180))]


def gantry_sign() -> list[Node]:
    letters, x = [], 0.0
    for number, letter in enumerate("WET PAINT"):
        width = {"I": 1.7, " ": 1.4, "W": 4.0}.get(letter, 3.4)
        for stroke in _LETTERS.get(letter, []):
            path = [(x + width / 2 + across - 1, 0, z) for across, z in stroke]
            colour = PAINTS[number % 4]
            letters += [tube(pair, 0.52, colour, 6) for pair in pairwise(path)]
            letters += [puff(0.55, point, colour, 6, 4) for point in path]
        x += width
    return finished(0.2, body=join(letters).moved(-x / 2).scaled(0.55).moved(z=8.7))


PROPS = (post, flagpole, lamp, lantern, mast, chevron, grandstand, gantry_tower, gantry_beam, gantry_sign)
