"""What grows and lies in the creek."""

import numpy as np

from art.props.kit import DARK_WOOD, GOLD, WHITE, lit_from_above, panel, puff, strut, two_sided
from art.shapes import Node, Shape, join, lathe, tube


def lily_leaf(colour: str) -> Shape:
    rim = [(np.sin(angle), -np.cos(angle), 0.06) for angle in np.linspace(0.25, 2 * np.pi - 0.25, 11)]
    leaf = Shape.from_faces([(0, 0, 0.04), *rim], [(0, i, i + 1) for i in range(1, len(rim))], colour)
    return leaf.blended("#2f9a48", lambda p: 0.8 - np.hypot(p[..., 0], p[..., 1]))


def lily_pads() -> list[Node]:
    small = lily_leaf("#6fd04a").scaled(0.42).turned(z=130).moved(0.95, 0.35, 0.02)
    return [Node("body", lily_leaf("#4fbf4a").scaled(0.62) + small)]


def water_lily() -> list[Node]:
    petal = Shape.from_faces(
        [(0, 0, 0.06), (0.13, 0.22, 0.16), (0, 0.42, 0.3), (-0.13, 0.22, 0.16)], [(0, 1, 2), (0, 2, 3)], WHITE
    )
    leaf = lily_leaf("#4fbf4a").scaled(0.66) + lathe([(0.11, 0.16), (0, 0.24)], GOLD, 5)
    return [Node("body", leaf), Node("paint", two_sided(petal).ringed(7))]


def reeds() -> list[Node]:
    blade = panel([(-0.11, -0.3), (0.11, -0.3), (0, 1.7)], "#9bdc4c").graded("#2f8f4a", 1.5, -0.2)
    blades = lit_from_above(two_sided(blade.turned(x=17).moved(y=-0.15)).ringed(6))
    head = lathe([(0, 1.45), (0.11, 1.55), (0.11, 1.95), (0, 2.05)], DARK_WOOD, 4, 100)
    rush = strut((0, 0, -0.3), (0, 0, 1.5), 0.03, "#7fbf4a", 3) + head
    return [Node("body", blades + rush.turned(x=9) + rush.scaled(0.8).turned(x=-8, y=11))]


def log() -> list[Node]:
    """It lies along Y, 10 m long and 1.6 m thick."""
    lengths = (-5.0, -5.0, -5.0, -2.5, 0.0, 2.5, 5.0, 5.0)
    radii = (0.0, 0.45, 0.62, 0.76, 0.8, 0.74, 0.55, 0.0)
    colours = ["#d9a866", "#f0cf94", "#9a6238", "#8c5732", "#9a6238", "#8c5732", "#f0cf94"]
    trunk = lathe(list(zip(radii, lengths, strict=True)), colours, 8, 50).turned(x=-90).moved(z=0.25)
    stub = tube(
        [(0, 1.2, 0.7), (0.4, 1.7, 1.6), (0.4, 1.7, 1.61)], [0.26, 0.18, 0], ["#8c5732", "#f0cf94"], 5
    )
    moss = join(puff((0.5, reach, 0.25), (0, y, 0.88), "#6cc640") for y, reach in ((-2.0, 1.1), (2.9, 0.7)))
    return [Node("body", trunk + stub + moss)]


PROPS = (lily_pads, water_lily, reeds, log)
