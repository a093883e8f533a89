"""What stands astride the road in the harbour, the forest, the snowfield and the canyon.

The feet of each are 20 m apart, and nothing between them hangs lower than 6 m.
"""

from itertools import pairwise

import numpy as np

from art.mesh import Array
from art.props.kit import (
    CREAM,
    DARK_WOOD,
    GLASS,
    GOLD,
    INK,
    LAMPLIGHT,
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
    puff,
    strut,
    two_sided,
)
from art.props.nature import STRATA, pine_tiers
from art.shapes import Node, Shape, hull, join, lathe, tube

_TILES, _FIR = "#e8603c", "#2f9483"
_UNDER_LEAVES = "#b4c8c0"  # paler than a tree's shade, since the underside is what a driver sees


def _slung(half: float, z: float, sag: float, count: int) -> Array:
    x = np.linspace(-half, half, count)
    return np.column_stack([x, 0 * x, z - sag * (1 - (x / half) ** 2)])


def _bow(spring: float, rise: float, count: int, half: float = 10.4) -> Array:
    """From the ground on the right, over, and down to the ground on the left."""
    turns = np.linspace(0, np.pi, count)
    over = np.column_stack([half * np.cos(turns), 0 * turns, spring + rise * np.sin(turns)])
    return np.vstack([(half, 0, -4), over, (-half, 0, -4)])


def _bulbs(points: Array, colours: tuple[str, ...] = (LAMPLIGHT,)) -> Shape:
    return join(puff(0.26, at, colours[n % len(colours)], 4, 2) for n, at in enumerate(points))


def bridge_house() -> list[Node]:
    """A gallery between two towers, with the town's clock. The walls are tinted."""
    walls = block((2.6, 4, 17), WHITE, 10.4, z=-4).paired() + block((18.4, 3.2, 3.2), WHITE, z=8)
    walls += two_sided(panel([(-2.4, 11.2), (2.4, 11.2), (0, 14.2)], WHITE, -1.65))
    spire = lathe([(0, 13), (2.9, 13), (0, 16.6)], _TILES, 4, 30).turned(z=45).scaled(0.9, 1.2, 1).moved(10.4)
    roof = hull([(x, y, z) for x in (-9.2, 9.2) for y, z in ((-2, 11.2), (2, 11.2), (0, 13))], _TILES, 20)
    corbel = hull([(x, y, z) for y in (-1.5, 1.5) for x, z in ((9.1, 5.2), (9.1, 8), (5.6, 8))], CREAM, 20)
    sill = block((18.4, 3.5, 0.45), CREAM, z=7.7) + block((2.9, 4.3, 5.4), STONE, 10.4, z=-4).paired()
    dial = lathe([(1.5, 0), (1.2, 0.1), (0, 0.1)], [TEAL, WHITE], 10).turned(x=90).moved(0, -1.7, 10.6)
    hands = pane(0, 10.5, 0.2, 1.05, INK, -1.85) + pane(0.3, 10.5, 0.8, 0.2, INK, -1.85)
    windows = join(pane(x, 8.9, 1.0, 1.5, GLASS, -1.65) for x in (3.2, 5.4, 7.6))
    windows += join(pane(10.4, z, 1.0, 1.6, GLASS, -2.05) for z in (3.6, 7, 10.4))
    body = (spire + corbel).paired() + roof + sill + dial + hands
    return [*finished(body=body, paint=walls), Node("window", windows.paired())]


def blossom_arch() -> list[Node]:
    """A white hoop, lost under a climber. The blossom is tinted."""
    path = _bow(5, 4.6, 9, 10.2)
    heaps = [
        (1.5 + 0.3 * (n % 2), at + np.array([0, 0.3 * (-1) ** n, 0.3])) for n, at in enumerate(path[1:-1])
    ]
    between = (path[2:-1] + path[1:-2]) / 2
    leaves = join(puff((1.7, 1.2, 1.1), at, "#58c048", 5, 3) for at in between)
    leaves += lathe([(1.0, -1), (1.1, 2.5), (0, 5)], "#46ac4c", 5, 100).moved(10.3).paired()
    blossom = join(puff((radius, radius, 0.8 * radius), at, sides=6, rings=3) for radius, at in heaps)
    return [
        Node("body", tube(path, 0.28, WHITE, 3) + leaves),
        Node("paint", blossom.graded("#e4d4e4", 10, 5)),
    ]


def meeting_trees() -> list[Node]:
    """Two old trees whose crowns have grown together. The leaves are tinted."""
    trunk = tube(
        [(10.8, 0, -4), (10.5, 0, 1.5), (10, 0, 6), (7, 0, 9.6), (2, 0, 11)],
        [1.5, 0.9, 0.75, 0.55, 0.2],
        "#9c6438",
        5,
    )
    trunk += strut((10.1, 0, 5.5), (12, 0, 10), 0.45, "#9c6438")
    crowns = ((4.2, (10.5, 0.5, 11.4)), (4.0, (5.2, -1.2, 12.4)), (3.6, (0.6, 1.6, 12.6)))
    leaves = join(puff((radius, radius, 0.68 * radius), at, sides=7) for radius, at in crowns)
    leaves += leaves.turned(z=180).moved(z=-0.6)
    return finished(body=trunk.paired(), paint=leaves.graded(_UNDER_LEAVES, 13, 9))


def rope_bridge() -> list[Node]:
    """Between platforms in two tall pines, whose needles are tinted."""
    trunk = lathe([(1.1, -4), (0.6, 13)], DARK_WOOD, 5, 100)
    trunk += lathe([(0.7, 7.2), (2.2, 8.6), (2.2, 9), (0, 9)], WOOD, 6, 30)
    deck, rail = _slung(8.6, 8.9, 1.3, 11), _slung(8.6, 10.4, 1.3, 6)
    planks = join(
        strut(a, b, 0.26, (WOOD, "#e8bc7c")[n % 2]).scaled(1, 4, 1) for n, (a, b) in enumerate(pairwise(deck))
    )
    ropes = tube(rail, 0.1, CREAM, 3) + join(strut(at, at - (0, 0, 1.5), 0.07, CREAM, 3) for at in rail[1:-1])
    return [
        Node("body", trunk.moved(10.4).paired() + planks + ropes.moved(y=-0.8)),
        Node("paint", pine_tiers(WHITE, "#a9bfc4").scaled(1.4).moved(10.4, 0, 9.4).paired()),
        Node("glow", _bulbs(deck[1:-1:2] - (0, 1.0, 0.45))),
    ]


def ice_arch() -> list[Node]:
    path = _bow(4.4, 6.2, 8, 10.6)
    girths = [1.3, 0.95, 1.3, 1.2, 1.1, 1.1, 1.2, 1.3, 0.95, 1.3]
    ice = tube(path, girths, "#58c0f0", 5).creased(20).graded("#b8f0ff", 2, 10)
    snow = tube(path[2:-2] + np.array([0, 0, 0.8]), [0.2, 1.3, 1.4, 1.4, 1.3, 0.2], WHITE, 5)
    lengths = {-7.2: 1.6, -5.4: 2.4, -3.8: 1.4, -2.0: 2.8, -0.3: 1.6, 1.5: 2.4, 3.3: 1.3, 5.0: 2.5, 7.0: 1.5}
    icicles = join(
        lathe([(0, -length - 0.8), (0.5, 0)], "#dcf8ff", 3, 20).moved(x, -0.3, 10.2 - 0.036 * x * x)
        for x, length in lengths.items()
    )
    return [Node("body", ice + snow + lit_from_above(icicles))]


def cable_cars() -> list[Node]:
    """The cabins are tinted."""
    pylon = lathe([(0.75, -4), (0.35, 13.4)], "#5a68b0", 4, 30) + block((1.8, 2.4, 0.6), RED, z=12.8)
    pylon += puff((1.2, 1.5, 0.5), (0, 0, 13.5), WHITE, 5, 3)
    cable = _slung(10.2, 13, 0.9, 7)
    cabin = lathe([(0, -4), (1.2, -4), (1.55, -3), (1.5, -2.7)], WHITE, 6, 30)
    top = lathe([(1.6, -1.7), (1.0, -1.1), (0, -0.95)], WHITE, 6, 50) + strut(
        (0, 0, -1), (0, 0, 0), 0.1, INK, 3
    )
    glass = lathe([(1.5, -2.7), (1.35, -1.7)], GLASS, 6, 30)

    def hung(shape: Shape) -> Shape:
        return join(shape.moved(*at) for at in cable[1::2])

    return [
        Node("body", pylon.moved(10.2).paired() + tube(cable, 0.09, INK, 3) + hung(top)),
        Node("paint", hung(cabin)),
        Node("window", hung(glass)),
    ]


def fir_garland() -> list[Node]:
    """Between two striped poles. The bows are tinted."""
    pole = tube([(10.2, 0, z) for z in (-4, 1.5, 3, 4.5, 6, 7.5, 9, 10.4)], 0.36, [RED, WHITE] * 3 + [RED], 4)
    swag = _slung(5.1, 10, 1.6, 6) + np.array([5.1, 0, 0])
    fir = tube(swag, [0.4, 0.6, 0.75, 0.75, 0.6, 0.4], _FIR, 4)
    snow = tube(swag + np.array([0, 0, 0.45]), [0.1, 0.4, 0.55, 0.55, 0.4, 0.1], WHITE, 3)
    loop = panel([(0, 0), (1.3, -0.7), (1.3, 0.7)], WHITE) + panel([(0, 0), (0.3, -1.7), (0.9, -1.4)], WHITE)
    bows = join(loop.paired().moved(x, -0.6, 10) for x in (-10.2, 0, 10.2))
    return [
        Node("body", (pole + fir + snow).paired()),
        Node("paint", two_sided(bows)),
        Node("glow", _bulbs(swag[1:-1] - (0, 0.5, 0.75), (GOLD, "#ff8a6a")).paired()),
    ]


def rock_span() -> list[Node]:
    """Sandstone, whose beds run level through it."""
    path = _bow(5, 7, 7, 11.6) + np.outer([0, 1, -1, 0.5, 0, 1, -1, 0.5, 0], (0, 0.5, 0.5))
    rock = tube(path, [2.7, 2.2, 2.6, 2.0, 1.5, 1.7, 2.3, 2.0, 2.7], WHITE, 5).scaled(1, 1.4, 1).creased(30)
    beds = []
    for number, top in enumerate((2.5, 4, 8, 9.5, 12, 20)):
        rock, bed = rock.split(lambda p, top=top: p[..., 2] - top)  # type: ignore[misc]
        beds.append(bed.coloured(STRATA[number]))
    return [Node("body", join(beds))]


def mine_trestle() -> list[Node]:
    """With a train of tubs, which are tinted, full of gold."""
    leg = strut((10.2, 1.6, -4), (10.2, 0.8, 8.4), 0.4, DARK_WOOD)
    bent = leg + leg.scaled(1, -1, 1) + strut((10.2, 0, 5), (6, 0, 8.4), 0.32, WOOD)
    bent += strut((10.2, -1.3, 1), (10.2, 1, 6), 0.2, WOOD, 3)
    deck = block((22.4, 2.4, 0.7), WOOD, z=8.2) + block((22.4, 1.5, 0.2), INK, z=8.9)
    tub = lathe([(1.3, 9.5), (1.8, 11.1)], WHITE, 4, 30).turned(z=45).scaled(1.1, 0.8, 1)
    wheel = lathe([(0.45, 0), (0, 0.15)], INK, 6).turned(x=90).moved(0.6, -0.85, 9.5)
    load = lathe([(1.3, 11.0), (0.6, 11.7), (0, 11.9)], GOLD, 5, 20).scaled(1, 0.75, 1) + wheel.paired()
    places = (-4.6, -1.2, 2.2)
    return [
        Node("body", bent.paired() + deck + join(load.moved(x) for x in places)),
        Node("paint", join(tub.moved(x) for x in places)),
    ]


def silk_awning() -> list[Node]:
    """Every other stripe is tinted, and lamps hang from its hem."""
    hem = _slung(10.2, 9.6, 1.2, 11) - np.array([0, 2, 0])
    stripes, back = [], np.array([0, 3, 1.9])
    for left, right in pairwise(hem):
        corners = [left, right, right + back, left + back, (left + right) / 2 - (0, 0, 1.0)]
        stripes.append(
            lit_from_above(two_sided(Shape.from_faces(corners, [(0, 1, 2), (0, 2, 3), (0, 4, 1)], WHITE)))
        )
    mast = strut((10.2, 0, -4), (10.2, 0, 12), 0.3, DARK_WOOD) + puff(
        (0.6, 0.6, 0.9), (10.2, 0, 12.5), GOLD, 5, 3
    )
    mast += strut((10.2, -2, 9.6), (10.2, 1, 11.5), 0.16, DARK_WOOD, 3)
    return [
        Node("body", mast.paired() + join(stripes[::2]).coloured(CREAM)),
        Node("paint", join(stripes[1::2])),
        Node("glow", _bulbs(hem[1:-1:2] - (0, 0, 0.7))),
    ]


PROPS = (
    *(bridge_house, blossom_arch, meeting_trees, rope_bridge),
    *(ice_arch, cable_cars, fir_garland, rock_span, mine_trestle, silk_awning),
)
