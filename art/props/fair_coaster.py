"""What a wooden roller coaster carries on its deck, and what flies high enough to be seen from it."""

import numpy as np

from art.props.fair_kit import BRASS, BULB, CANVAS, CHERRY, bulbs, gores, star
from art.props.kit import WHITE, WOOD, block, panel, strut, two_sided
from art.shapes import Node, Shape, join, lathe, tube


def coaster_hoop() -> list[Node]:
    """Striped like a stick of rock, with a star at its crown."""
    turns = np.linspace(0, np.pi, 12)
    bow = np.column_stack([10 * np.cos(turns), 0 * turns, 4.6 + 5.4 * np.sin(turns)])
    path = np.vstack([(10, 0, -1.2), (10, 0, 2.2), bow, (-10, 0, 2.2), (-10, 0, -1.2)])
    lengths = [tube(path[n : n + 2], 0.44, WHITE, 4) for n in range(len(path) - 1)]
    return [
        Node("body", join(lengths[1::2]).coloured(CANVAS)),
        Node("paint", join(lengths[::2])),
        Node("glow", star(1.5, BRASS).moved(0, -0.5, 10.3) + bulbs(path[1:-1], 0.56, [BULB])),
    ]


def deck_chevron() -> list[Node]:
    """It overhangs to +X, away from the road, and points back at it."""
    board = block((2.6, 0.16, 1.9), CHERRY, 0.9, 0, 1.7)
    upper = panel([(0.1, 2.65), (0.8, 2.65), (1.7, 3.4), (1.0, 3.4)], WHITE, -0.1)
    lower = panel([(1.0, 1.9), (1.7, 1.9), (0.8, 2.65), (0.1, 2.65)], WHITE, -0.1)
    post = strut((0, 0.2, -0.5), (0, 0.2, 3.4), 0.16, CANVAS) + strut(
        (0, 0.2, 0), (1.6, 0.2, 2), 0.12, CANVAS
    )
    return [Node("body", board + post), Node("glow", upper + lower)]


def tethered_balloon() -> list[Node]:
    white, tinted = gores([(1.0, 0), (3.8, 3.6), (4.8, 6.6), (4.0, 9.4), (2.2, 10.9), (0, 11.4)], 12)
    basket = lathe([(0, -2.8), (0.9, -2.8), (1.1, -1.5), (0, -1.5)], WOOD, 5, 30)
    ropes = strut((0.9, 0, -1.5), (1, 0, 0.2), 0.07, CANVAS, 3).ringed(3)
    tether = strut((0, 0, -1), (0, 0, 37.5), 0.07, CANVAS, 3)
    return [
        Node("body", (white.coloured(CANVAS) + basket + ropes).moved(z=40) + tether),
        Node("paint", tinted.moved(z=40)),
    ]


def kite() -> list[Node]:
    corners = [(0.0, -4.0), (2.6, 0.0), (0.0, 2.2), (-2.6, 0.0)]
    quarters = [two_sided(panel([(0, 0), corners[n - 1], corners[n]], WHITE)) for n in range(4)]
    tail = [(0.9 * np.sin(1.3 * n), 0, -4 - 1.6 * n) for n in range(6)]
    bow = two_sided(panel([(0, 0), (0.8, -0.45), (0.8, 0.45)], BRASS)).paired()
    trimmings = join(bow.moved(*knot) for knot in tail[1:]) + tube(np.array(tail), 0.07, CANVAS, 3)

    def aloft(shape: Shape) -> Shape:
        return shape.turned(x=15, y=20).moved(1.5, 0, 44)

    line = strut((0, 0, -1), (1.5, 0, 44), 0.05, CANVAS, 3)
    return [
        Node("body", line),
        Node("glow", aloft(join(quarters[::2]).coloured(CANVAS) + trimmings)),
        Node("paint", aloft(join(quarters[1::2]))),
    ]


COASTER_PARTS = (coaster_hoop, deck_chevron, tethered_balloon, kite)
