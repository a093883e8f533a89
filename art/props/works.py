"""The paint factory's buildings, tanks and chimneys."""

from art.props import works_freight, works_landmarks, works_yard
from art.props.kit import CREAM, GLASS, GOLD, INK, RED, TEAL, WHITE, block, pane, panel, puff, strut
from art.props.works_kit import (
    BLUE,
    BRICK,
    CONCRETE,
    GREEN,
    NAVY,
    ORANGE,
    PINK,
    SKYLIGHT,
    STEEL,
    TIN,
    YELLOW,
    disc,
    drips_along,
    drips_round,
    droplet,
    hazard_band,
    pipe,
    tin,
    tinted_where_white,
    truss,
)
from art.shapes import Node, Shape, ellipsoid, hull, join, lathe

_FOOT_SHADE = "#cfc0d8"


def _slab(width: float, depth: float) -> Shape:
    return block((width + 0.5, depth + 0.5, 3.7), NAVY, z=-3)


def _window(x: float, z: float, width: float, height: float, y: float) -> Shape:
    return pane(x, z, width, height, GLASS, y - 0.12).graded(SKYLIGHT, z - height / 3, z + height)


def _frames(x: float, z: float, width: float, height: float, y: float) -> Shape:
    frame = pane(x, z - 0.2, width + 0.4, height + 0.4, CREAM, y - 0.06)
    return frame + pane(x, z, 0.16, height, CREAM, y - 0.18)


def _shutter(x: float, width: float, y: float) -> Shape:
    slats = join(pane(0, 0.7 + n, width, 1, (TIN, STEEL)[n % 2], y - 0.1) for n in range(4))
    return (slats + hazard_band(width + 0.6, 4.7, 0.7, 7, y - 0.1)).moved(x=x)


def sawtooth_shed() -> list[Node]:
    """Its teeth show from the road."""
    width, depth, eaves, ridge, tooth = 18, 11, 6.6, 10, 6
    walls, roofs, glass = [block((width, depth, eaves), WHITE)], [], []
    for left in (-9, -3, 3):
        gable = [(left, eaves), (left + tooth, eaves), (left + tooth, ridge)]
        walls += [panel(gable, WHITE, -depth / 2), panel(gable[::-1], WHITE, depth / 2)]
        slope = [(left, eaves), (left + tooth + 0.4, ridge + 0.2)]
        roofs.append(hull([(x, y, z + up) for x, z in slope for y in (-6, 6) for up in (0, 0.55)], NAVY, 20))
        glass.append(_window(0, eaves, depth, ridge - eaves, 0.12).turned(z=90).moved(x=left + tooth))
    lights = [(x, 2.2, 3.6, 3, -depth / 2) for x in (-6, 0, 6)]
    ends = [(x, 2.2, 3.4, 3, -width / 2) for x in (-2.6, 2.6)]

    def all_round(front: list[Shape], end: list[Shape]) -> Shape:
        return join(front[::2]) + join(front).turned(z=180) + join(end).turned(z=90).paired()

    frames, panes = (
        all_round([f(*it) for it in lights], [f(*it) for it in ends]) for f in (_frames, _window)
    )
    badges = join(
        droplet(x, 7.2, 0.62, colour, -5.6) for x, colour in ((-4.4, PINK), (1.6, YELLOW), (7.6, GREEN))
    )
    body = _slab(width, depth) + join(roofs) + frames + _shutter(0, 4.2, -depth / 2) + badges
    return [
        Node("body", body),
        Node("paint", join(walls).graded(_FOOT_SHADE, eaves, 0)),
        Node("window", join(glass) + panes),
    ]


def paint_mill() -> list[Node]:
    """A tall brick block, with a tin for a water tank, and paint running down from its roof."""
    walls = block((10, 10, 15), BRICK).graded("#b8483c", 12, 0) + block((10.6, 10.6, 0.7), CREAM, z=15)
    lights = [(x, z, 2.2, 2.4, -5) for x in (-2.4, 2.4) for z in (2, 5.8, 9.4)]
    frames = join(pane(x, z - 0.2, 2.6, 2.8, CREAM, -5.06) for x, z, *_ in lights).ringed(4)
    spill = drips_along(10.5, 15, 3.4, 7, WHITE, -5.25).ringed(4)
    tank = lathe([(3, 15.7), (3, 16.6), (3, 20.6), (0, 20.6)], [STEEL, TIN, TIN], 10, 50)
    spill += drips_round(3.08, 20.6, 3, 10, WHITE) + lathe([(3.08, 20.6), (0, 21.2)], WHITE, 10)
    return [
        Node("body", _slab(10, 10) + walls + frames + tank),
        Node("paint", spill),
        Node("window", join(_window(*it) for it in lights).ringed(4)),
    ]


def storage_tank() -> list[Node]:
    shell = lathe([(6.2, -3), (6.2, 0.8), (6, 0.9), (6, 9)], [NAVY, NAVY, CREAM], 14, 40)
    dome = lathe([(6.1, 9), (5, 10.5), (2.6, 11.5), (0, 11.8)], WHITE, 14)
    feed = pipe([(6.9, 0, -2), (6.9, 0, 12.8), (1.5, 0, 12.8), (1.5, 0, 11)], 0.45, TIN, 5).turned(z=-35)
    badge = droplet(0, 2.8, 1.05, WHITE, -5.92).turned(z=360 / 28)
    return [
        Node("body", shell + feed),
        Node("paint", dome + drips_round(6.1, 9, 4.2, 14, WHITE) + badge.ringed(2)),
    ]


def silos() -> list[Node]:
    def silo(x: float, top: float, colour: str) -> Shape:
        profile = [(0.5, 1.5), (2.3, 4.5), (2.3, top - 6), (2.3, top - 2), (2.3, top), (0, top + 1.8)]
        legs = strut((2, 0, -3), (2, 0, 5), 0.28, NAVY, 3).turned(z=45).ringed(4)
        return (lathe(profile, [STEEL, TIN, colour, TIN, colour], 8, 50) + legs).moved(x=x)

    row = silo(-4.9, 15, PINK) + silo(0, 18, YELLOW) + silo(4.9, 13, BLUE)
    return [Node("body", row + block((14.5, 5, 0.5), NAVY, z=4.3))]


def globe_tank() -> list[Node]:
    globe = ellipsoid(5, WHITE, 12, 6).moved(z=7.2)
    upper = globe.points[..., 2].mean(axis=1) > 7.2
    legs = strut((5, 0, -3), (4.8, 0, 7.2), 0.35, NAVY).ringed(6)
    belt = lathe([(4.9, 6.8), (5.5, 6.8), (5.5, 7.5), (4.9, 7.5)], GOLD, 12, 40)
    valve = lathe([(0.6, 12), (0.6, 13), (0, 13)], TIN, 5)
    return [
        Node("body", globe.only(~upper).coloured(TIN) + legs + belt + valve),
        Node("paint", globe.only(upper)),
    ]


def smokestack() -> list[Node]:
    """Its smoke takes the tint."""
    rings = [(2.7, -3), (2.1, 17), (2, 20), (1.9, 23), (1.8, 26), (2.3, 26.5), (2.3, 28), (0, 28)]
    stack = lathe(rings, [BRICK, CREAM, BRICK, CREAM, NAVY, NAVY, INK], 8, 50)
    smoke = puff(1.8, (0.2, 0, 29.6)) + puff(2.6, (1.4, 0.4, 33)) + puff((3.6, 3.4, 3), (3, 0, 37.4))
    return [Node("body", stack), Node("paint", smoke.graded("#e2d6ee", 38, 26))]


def cooling_tower() -> list[Node]:
    shell = lathe([(13, -6), (11.6, 3), (9, 13), (7.7, 22), (7.7, 31)], [NAVY, CREAM, CREAM, CREAM], 12)
    lip = lathe([(7.9, 31), (8.4, 32.6), (0, 32.6)], WHITE, 12, 40) + drips_round(7.9, 31, 9, 12, WHITE)
    steam = puff((6.5, 6.5, 4), (0, 0, 35), "#fffaf4") + puff((6, 6, 4.6), (4, 1, 41), "#fffaf4")
    return [Node("body", shell + steam), Node("paint", lip)]


def tower_crane() -> list[Node]:
    """It is lifting a tin, which takes the tint."""
    mast = truss(15, -1, 1, 10, 0.2, GOLD).turned(y=90).moved(z=12)
    mast = mast + mast.turned(z=90) + block((4, 4, 4.2), NAVY, z=-3)
    jib = truss(12, 26.6, 28.4, 10, 0.2, GOLD).moved(x=4.5)
    stays = strut((0, 0, 33), (12, 0, 28.4), 0.1, INK, 3) + strut((0, 0, 33), (-7, 0, 28.4), 0.1, INK, 3)
    peak = lathe([(1, 27), (0, 33.4)], ORANGE, 4)
    cab = block((3, 2.6, 2.4), RED, 1.2, 0, 24.2) + block((2.2, 2.7, 1.1), SKYLIGHT, 1.7, 0, 25.1)
    weight = block((3, 2, 2.8), CONCRETE, -6.2, 0, 24.8)
    sling = strut((13, 0, 26.6), (13, 0, 19), 0.1, INK, 3)
    load = tin(2.3, 4.4, WHITE) + lathe([(0, 0), (2.3, 0)], STEEL, 8)
    return tinted_where_white(mast + jib + stays + peak + cab + weight + sling + load.moved(13, 0, 14.6))


def hoarding() -> list[Node]:
    """An advertisement with no words."""
    legs = strut((3.2, 0.3, -3), (3.2, 0.3, 4), 0.22, NAVY).paired()
    board = block((9.6, 0.4, 5), CREAM, z=3.2)
    face = disc(-2.5, 5.6, 1.9, TEAL, -0.26) + droplet(-2.5, 5.15, 0.95, CREAM, -0.32)
    face += join(
        pane(2 - 0.3 * n, 6.7 - n * 0.95, 4.4 - 0.6 * n, 0.65, colour, -0.26)
        for n, colour in enumerate((PINK, YELLOW, BLUE, GREEN))
    )
    return [Node("body", legs + board + face + face.turned(z=180))]


PROPS = (
    sawtooth_shed,
    paint_mill,
    storage_tank,
    silos,
    globe_tank,
    smokestack,
    cooling_tower,
    tower_crane,
    hoarding,
    *works_yard.PROPS,
    *works_landmarks.PROPS,
    *works_freight.PROPS,
)
