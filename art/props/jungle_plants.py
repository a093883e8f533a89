"""The jungle's plants, from the ferns at the barrier to the roof of the forest."""

import numpy as np

from art.props.jungle_leaves import (
    GLOOM,
    blade,
    creeper,
    dyed,
    fan,
    frond,
    heart,
    mop,
    platter,
    spear,
    spiral,
    sunlit,
    topside,
)
from art.props.kit import GOLD, WHITE, puff, strut
from art.shapes import Node, Shape, join, lathe, tube

BARK, DARK_BARK, LEAF, DEEP_LEAF, LIME = "#b98a62", "#6e4c3e", "#4cc043", "#239a58", "#a8e040"


def _heap(radius: float, height: float) -> Shape:
    """The shade in the middle of a plant, which keeps the ground from showing through."""
    return lathe([(radius, -0.6), (0, height)], GLOOM, 5, 100)


def fern() -> list[Node]:
    fronds = [frond(2.1, 0.42, rise, 75, 4) for rise in np.linspace(92, 62, 5)]
    return [Node("paint", sunlit(spiral(fronds)).moved(z=-0.2))]


def elephant_ears() -> list[Node]:
    leaves = [
        heart(1.65, -14 - 24 * share).moved(0, 0.2 + 0.55 * share, 2.3 - 0.8 * share)
        for share in np.linspace(0, 1, 6)
    ]
    return [Node("paint", topside(spiral(leaves)) + _heap(1.3, 2.3))]


def thicket() -> list[Node]:
    """A stump lost under a climber. Side by side, they make a wall."""
    leaves = [
        platter(2.5, -14 - 24 * share**0.5).moved(0, 0.6 + 0.45 * share**0.5, 5.4 - 3.1 * share)
        for share in np.linspace(0, 1, 10)
    ]
    shoots = [spear(2.6, rise, 0.24).moved(z=4.2) for rise in (74, 58, 46)]
    middle = lathe([(1.7, -0.8), (1.0, 5.0)], GLOOM, 4, 180)
    return [Node("paint", topside(spiral(leaves)) + sunlit(spiral(shoots)) + middle)]


def fan_palm() -> list[Node]:
    hubs = [(0, 0.5 + 1.3 * share, 5.2 - 3.2 * share) for share in np.linspace(0, 1, 6)]
    stalks = spiral([strut((0, 0, -0.6), hub, 0.07, DEEP_LEAF, 3) for hub in hubs])
    fans = spiral([fan(1.55).turned(x=58, z=180).moved(*hub) for hub in hubs])
    return [Node("body", stalks), Node("paint", sunlit(fans))]


def banana() -> list[Node]:
    stem = lathe([(0.36, -0.8), (0.18, 3.2)], "#b5c957", 4, 100).graded("#5f8a45", 3, 0)
    leaves = [blade(4.1, (0.5, 0.72, 0.55), rise, 80) for rise in np.linspace(100, 55, 7)]
    bunch = puff((0.36, 0.36, 0.6), (0.5, 0, 2.5), GOLD, 4, 3)
    return [Node("body", stem + bunch), Node("paint", sunlit(spiral(leaves)).moved(z=2.9))]


def tree_fern() -> list[Node]:
    trunk = tube([(0, 0, -0.8), (0.25, 0, 3), (0, 0, 6.2)], [0.42, 0.26, 0.32], DARK_BARK, 4)
    fronds = [frond(3.7, 0.8, rise, 75, 4) for rise in np.linspace(62, 18, 7)]
    return [Node("body", trunk), Node("paint", sunlit(spiral(fronds)).moved(z=6.1))]


def bamboo() -> list[Node]:
    canes, sprays = [], []
    for number, height in enumerate((12.0, 9.0, 11.0, 8.0)):
        shares = np.array([-0.08, 0.4, 0.7, 1])
        path = np.column_stack([np.zeros(4), 0.6 + 1.1 * shares**2, shares * height])
        canes.append(tube(path, 0.26 * (1 - shares**2), ["#9cc23c", "#e2dc5c", "#9cc23c"], 3))
        spray = spiral([spear(1.9, rise, 0.18) for rise in (25, -25)])
        sprays.append(join(spray.turned(z=70 * (n + number)).moved(*path[n]) for n in (1, 2, 3)))
    return [Node("body", spiral(canes)), Node("paint", sunlit(spiral(sprays)))]


def bloom(radius: float, colour: str = WHITE) -> Shape:
    """Five petals, open toward +Z."""
    petal = blade(radius, (0.24 * radius, 0.38 * radius), 40, 40).coloured(colour)
    return sunlit(petal.graded("#c04070", 0.6 * radius, 0, axis=1).ringed(5))


def pistil(radius: float) -> Shape:
    return lathe([(0.2 * radius, 0.1 * radius), (0, 0.7 * radius)], GOLD, 4, 100)


def giant_flower() -> list[Node]:
    """Its heads look three ways, so that one always faces the road."""

    def heads(head: Shape) -> Shape:
        tilted = head.turned(x=-58)
        return join(tilted.moved(0, 0.75, z).turned(z=120 * n) for n, z in enumerate((3.9, 3.1, 2.4)))

    stalks = spiral([strut((0, 0, -0.5), (0, 0.7, z), 0.1, DEEP_LEAF, 3) for z in (3.9, 3.1, 2.4)])
    leaves = dyed(sunlit(spear(2.8, 50, 0.22).ringed(5)), DEEP_LEAF)
    return [Node("body", stalks + leaves + heads(pistil(1.4))), Node("paint", heads(bloom(1.4)))]


def flame_flower() -> list[Node]:
    leaves = dyed(sunlit(spiral([spear(1.8, rise, 0.16) for rise in np.linspace(72, 48, 6)])), LEAF)
    bracts = join(
        spear(0.75 - 0.08 * n, 40, 0.3).turned(z=n * 137).moved(z=1.25 + 0.19 * n) for n in range(6)
    )
    spike = sunlit(bracts.coloured(WHITE)) + strut((0, 0, 0), (0, 0, 2.2), 0.05, WHITE, 3)
    return [Node("body", leaves.moved(z=-0.3)), Node("paint", spike)]


def buttresses(reach: float, height: float, count: int) -> Shape:
    """Roots like fins, which sweep out from a trunk."""
    corners = [(0, 0, height), (0, 0.42 * reach, 0.3 * height), (0, reach, -1), (0.2 * reach, 0, -2)]
    fins = Shape.from_faces(corners, [(0, 3, 1), (1, 3, 2)], BARK, 100).paired()
    return fins.graded("#5f8a48", 0.4 * height, -2).ringed(count)


def buttress_tree() -> list[Node]:
    trunk = lathe([(1.3, -1), (0.6, 16)], BARK, 5, 100).graded(DARK_BARK, 4, 18)
    limbs = tube([(0, 0, 8.5), (0, 3.8, 14)], [0.6, 0], DARK_BARK, 3).ringed(3)
    leaves = spiral([mop(3.9, 2.8, (0, 3.7, z), 7) for z in (11.6, 12.6, 13.2)]) + mop(
        4.6, 2.8, (0, 0, 14.6), 7
    )
    vine = creeper((0, 4.6, 11), 5, 1.6)
    return [Node("body", trunk + limbs + buttresses(4.2, 8, 4)), Node("paint", leaves + vine)]


def grove() -> list[Node]:
    """Trees so close that only their crowns show."""
    crowns = spiral([mop(4.9, 4.2, (0, 3.6, z), 7) for z in (6.2, 4.4, 2.6)])
    return [Node("paint", lathe([(6.5, -3), (4, 6)], GLOOM, 5, 180) + crowns)]


def far_grove() -> list[Node]:
    """For the hills, where no leaf could be made out."""
    domes = ((9.5, (0, -1, 7)), (8.5, (2, 9, 3)), (9, (-8, -5, 3)))
    crowns = join(
        lathe(
            [(radius, -9), (0.95 * radius, 0.1 * radius), (0.6 * radius, 0.48 * radius), (0, 0.6 * radius)],
            WHITE,
            6,
            180,
        )
        .graded(GLOOM, 0.5 * radius, -7)
        .moved(*at)
        for radius, at in domes
    )
    return [Node("paint", crowns)]


PLANTS = (
    *(fern, elephant_ears, thicket, fan_palm, banana, tree_fern, bamboo),
    *(giant_flower, flame_flower, buttress_tree, grove, far_grove),
)
