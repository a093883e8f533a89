"""What a wooden roller coaster carries on its deck."""

import numpy as np

from art.props.fair_kit import BRASS, BULB, CANVAS, CHERRY, bulbs, star
from art.props.kit import WHITE, block, panel, strut
from art.shapes import Node, join, tube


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
    post = strut((0, 0.2, -0.5), (0, 0.2, 3.4), 0.16, CANVAS) + strut((0, 0.2, 0), (1.6, 0.2, 2), 0.12, CANVAS)
    return [Node("body", board + post), Node("glow", upper + lower)]


COASTER_PARTS = (coaster_hoop, deck_chevron)
