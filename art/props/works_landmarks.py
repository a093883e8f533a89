"""The paint factory's landmarks."""

import numpy as np

from art.props.kit import CREAM, GOLD, INK, RED, TEAL, WHITE, block, pane, panel, puff, strut, two_sided
from art.props.works_kit import (
    BLUE,
    BRICK,
    GREEN,
    NAVY,
    PIGMENTS,
    PINK,
    SKYLIGHT,
    STEEL,
    TIN,
    YELLOW,
    disc,
    drips_along,
    drips_round,
    droplet,
    pipe,
    truss,
)
from art.shapes import Node, Shape, join, lathe, rounded_box, tube

_BAY_LENGTH_M = 16.1  # a little over the spacing of bays in a hall, so that no crack shows
_BAY_HALF_WIDTH_M = 16.0
_EAVES_M = 13.0


def mixer() -> list[Node]:
    """A whisk as tall as a house, in a brimming vat."""
    vat = lathe([(11, -6), (11, 1.2), (10, 1.3), (10, 8)], [NAVY, NAVY, TIN], 20, 40)
    brim = lathe([(10.15, 8), (10.3, 8.8), (9.2, 9.2), (0, 9)], PINK, 20) + drips_round(
        10.15, 8, 5.5, 20, PINK
    )
    column = rounded_box((5, 4.5, 34), 1, TEAL, smooth=True).moved(0, 12, 11)
    head = rounded_box((8, 19, 6.5), 2.6, TEAL, smooth=True).moved(0, 5, 28)
    head += rounded_box((8.3, 1.4, 6.8), 0.6, CREAM).moved(0, 2, 28)
    face = disc(0, 28, 2.2, CREAM, -4.55) + droplet(0, 27.5, 1.1, PINK, -4.65)
    lights = join(puff(0.8, (4, 6 + 2.4 * n, 28.3), colour) for n, colour in enumerate((RED, GOLD, GREEN)))
    hoses = join(
        pipe([(12.4, 0, -4), (12.4, 0, 15), (7.6, 0, 15), (7.6, 0, 12.5)], 1, colour, 8).turned(z=turn)
        + strut((7.6, 0, 13), (7.6, 0, 8.8), 0.6, colour, 6).turned(z=turn)
        for turn, colour in ((10, YELLOW), (170, BLUE))
    )
    loop = [(0.5, 0, 21), (3, 0, 18.5), (5.2, 0, 14.5), (5.2, 0, 11), (3, 0, 8.4)]
    whisk = tube(loop, 0.36, TIN, 5).graded(PINK, 14, 11.5).ringed(6)
    whisk += lathe([(0, 20), (1.5, 20.5), (1.5, 22.5), (0.7, 23), (0.7, 25.5)], GOLD, 8)
    swirl = [((2 + 1.1 * a) * np.cos(a), (2 + 1.1 * a) * np.sin(a), 9.1) for a in np.linspace(0, 5.6, 12)]
    whisk += tube(swirl, 0.55, YELLOW, 4) + tube(swirl, 0.55, WHITE, 4).turned(z=180)
    body = vat + brim + column + head + face + lights.paired() + hoses
    return [Node("body", body), Node("rotor", whisk, (0, 0, 9))]


def _colour_wheel(radius: float) -> Shape:
    hues = (PINK, RED, "#ff8a2a", YELLOW, "#8fdc3c", GREEN, "#28b8f0", BLUE, "#9a5cf0")
    turn = np.radians(360 / len(hues))
    wedge = [(0, 0)] + [(radius * np.cos(a), radius * np.sin(a)) for a in (0, turn / 2, turn)]
    wheel = join(two_sided(panel(wedge, hue)).turned(y=n * 360 / len(hues)) for n, hue in enumerate(hues))
    tooth = block((1.7, 1, 1.5), GOLD, z=radius + 0.3)
    rim = lathe(
        [(radius - 0.2, -0.5), (radius + 0.6, -0.5), (radius + 0.6, 0.5), (radius - 0.2, 0.5)], GOLD, 18, 40
    )
    return (
        wheel
        + rim.turned(x=90)
        + join(tooth.turned(y=30 * n) for n in range(12))
        + puff(1.2, (0, 0, 0), CREAM)
    )


def chimney() -> list[Node]:
    """The boiler house. Its flywheel is a colour wheel, and its smoke comes in every colour."""
    house = block((17, 12, 17), BRICK, z=-5).graded("#b8483c", 12, 0) + block((17.8, 12.8, 0.9), CREAM, z=12)
    house += block((17.4, 12.4, 6), NAVY, z=-5) + drips_along(17.6, 12, 3.4, 11, YELLOW, -6.2).ringed(2)
    lights = join(pane(x, 3, 2.6, 6, SKYLIGHT, -8.6) for x in (-3, 3)).turned(z=90).paired()
    heights = (12.9, 28, 31.5, 35, 38.5, 42, 45)
    rings = [(4.8 - (z - 13) * 0.05, z) for z in heights] + [(4.1, 46), (4.1, 48), (0, 48)]
    stack = lathe(rings, [BRICK, *PIGMENTS, CREAM, NAVY, NAVY, INK], 14, 40)
    smoke = join(
        puff(3 + 0.9 * n, (1.1 * n * n, 0, 50.5 + 5.2 * n), colour, 10, 6)
        for n, colour in enumerate(("#ff9ac4", "#ffe878", "#8fe8cc", "#9fb8ff"))
    )
    hub = (0, -7.2, 16)
    axle = strut((0, 0, 16), hub, 0.7, STEEL, 6)
    return [
        Node("body", house + stack + smoke + axle),
        Node("window", lights),
        Node("rotor", _colour_wheel(7.5).moved(*hub), hub),
    ]


def factory_bay() -> list[Node]:
    """A slice of a shed, astride the road. Several, 16 m apart, make a hall with skylights."""
    half, reach = _BAY_HALF_WIDTH_M, _BAY_LENGTH_M / 2
    # It is plain inside, so that whatever moves on the road stands out.
    wall = block((0.8, _BAY_LENGTH_M, 8), NAVY, half + 0.6, 0, -6)
    wall += block((0.8, _BAY_LENGTH_M, 5), CREAM, half + 0.6, 0, 2)
    wall += block((0.8, _BAY_LENGTH_M, 2), CREAM, half + 0.6, 0, _EAVES_M - 2)
    wall += join(block((0.8, 0.5, 4), CREAM, half + 0.6, y, 7) for y in (-4, 0, 4, 7.8))
    wall += block((2, 1.6, _EAVES_M + 6), BRICK, half + 0.3, 0.6 - reach, -6)
    wall += strut((half - 0.3, -reach, 5.6), (half - 0.3, reach, 5.6), 0.42, PINK, 6)
    teeth = []
    for n, left in enumerate(np.linspace(-half - 1, half + 1, 5)[:-1]):
        right, ridge = left + (half + 1) / 2, _EAVES_M + 5.4
        gable = two_sided(panel([(left, _EAVES_M), (right, _EAVES_M), (right, ridge)], BRICK, -reach + 0.3))
        badge = disc(right - 2, _EAVES_M + 1.8, 1.45, CREAM, 0.2 - reach)
        badge += droplet(right - 2, _EAVES_M + 1.45, 0.75, PIGMENTS[n], 0.1 - reach)
        rafter = strut((left, 0.3 - reach, _EAVES_M), (right + 0.2, 0.3 - reach, ridge + 0.1), 0.45, NAVY)
        sheet = [(left, -reach, _EAVES_M), (right, -reach, ridge), (right, 1, ridge), (left, 1, _EAVES_M)]
        roof = Shape.from_faces(sheet, [(0, 1, 2), (0, 2, 3)], NAVY)
        ceiling = Shape.from_faces(sheet, [(2, 1, 0), (3, 2, 0)], CREAM)
        glazing = two_sided(pane((1 - reach) / 2, _EAVES_M, reach + 1, ridge - _EAVES_M, SKYLIGHT))
        ends = gable + rafter
        teeth += [ends, ends.moved(y=reach + 0.7), badge, roof, ceiling, glazing.turned(z=90).moved(x=right)]
    lintel = block((2 * half + 2, 1, 1.2), CREAM, 0, 0.4 - reach, _EAVES_M - 1.2)
    girder = truss(half, 11.4, 13, 16, 0.14, STEEL).moved(y=3.6)
    lamps = [(x, 3.6, 10) for x in (-9, 0, 9)]
    shades = join(lathe([(0, 0.3), (1.2, 0), (0.3, 0.9), (0.1, 1.5)], TEAL, 7).moved(*at) for at in lamps)
    bulbs = join(puff(0.55, at, "#ffeaa6", 5, 3) for at in lamps)
    return [Node("body", wall.paired() + join(teeth) + lintel + girder + shades), Node("glow", bulbs)]


PROPS = (mixer, chimney, factory_bay)
