"""Several plants in one prop, each with few triangles, for filling the land beside the road."""

import numpy as np

from art.props.kit import DARK_WOOD, WHITE, lit_from_above, panel, puff, two_sided
from art.props.nature import LEAF_SHADE
from art.shapes import Node, Shape, join, lathe

_STAND = ((1.25, (0, 0.6, 0)), (0.9, (3.2, -1.4, -0.5)), (0.72, (-2.9, -1.8, -0.5)))  # sizes and places


def _stand_of(tree: Shape) -> Shape:
    return join(tree.scaled(size).turned(z=size * 200).moved(*at) for size, at in _STAND)


def _dome(radius: float, height: float, sides: int = 6) -> Shape:
    """It has no underside."""
    profile = [(0.85 * radius, -1.0), (radius, 0.4 * height), (0.62 * radius, 0.84 * height), (0, height)]
    return lathe(profile, WHITE, sides, 180)


def _cone(radius: float, z: float, height: float, colour: str) -> Shape:
    return lathe([(radius, z), (0, z + height)], colour, 6, 180).turned(z=z * 31)


def pine_stand() -> list[Node]:
    tiers = ((3.1, -1.0, 6.4), (2.3, 3.0, 4.6), (1.6, 5.8, 4.0))
    tree = join(
        _cone(radius, z, height, WHITE).graded(LEAF_SHADE, z + 0.8 * height, z) for radius, z, height in tiers
    )
    return [Node("paint", _stand_of(tree))]


def snowy_stand() -> list[Node]:
    tiers = ((3.1, -1.0, 6.6), (2.3, 3.0, 4.8), (1.6, 5.8, 4.0))
    tree = join(
        lathe(
            [(radius, z), (0.74 * radius, z + 0.26 * height), (0, z + height)], ["#268a7e", WHITE], 5, 180
        ).turned(z=z * 31)
        for radius, z, height in tiers
    )
    return [Node("body", _stand_of(tree))]


def copse() -> list[Node]:
    crown = puff((3.0, 3.0, 2.9), (0, 0, 5.2), sides=7).graded(LEAF_SHADE, 6.5, 2)
    trunk = lathe([(0.6, -2), (0.35, 3)], DARK_WOOD, 3, 180)
    return [Node("body", _stand_of(trunk)), Node("paint", _stand_of(crown))]


def shrubbery() -> list[Node]:
    leaves = _dome(1.9, 3.2) + _dome(1.4, 2.0, 5).moved(1.5, -0.8) + _dome(1.2, 1.6, 5).moved(-1.6, -0.5)
    return [Node("paint", leaves.graded(LEAF_SHADE, 2.8, -0.4))]


def flowering_shrub() -> list[Node]:
    """The flowers are tinted."""
    leaves = _dome(1.7, 2.1).coloured("#4cbc4c").graded("#2c8460", 1.8, -0.4)
    head = lathe([(0.48, 0), (0, 0.3)], WHITE, 5, 180)
    low = head.turned(x=-62).moved(0, 1.33, 1.25).ringed(5)
    return [Node("body", leaves), Node("paint", low + head.turned(x=-22).moved(0, 0.65, 1.95).ringed(3))]


def agave() -> list[Node]:
    leaf = panel([(0, -0.2), (0.3, 0.8), (0, 2.3), (-0.3, 0.8)], WHITE).graded(LEAF_SHADE, 1.8, 0)
    rosette = leaf.turned(x=52).ringed(6) + leaf.turned(x=20, z=30).ringed(3)
    return [Node("paint", lit_from_above(two_sided(rosette)))]


def organ_pipes() -> list[Node]:
    """A cactus of many stems."""
    stems = []
    for number, height in enumerate((5.2, 4.2, 3.2, 3.8, 2.4)):
        stem = lathe([(0.34, -1), (0.46, height - 0.5), (0, height)], WHITE, 4, 180)
        stems.append(
            stem.turned(x=-7 * np.sign(number)).moved(y=0.75 * np.sign(number)).turned(z=95 * number)
        )
    return [Node("paint", join(stems).graded(LEAF_SHADE, 4, -1))]


PROPS = (pine_stand, snowy_stand, copse, shrubbery, flowering_shrub, agave, organ_pipes)
