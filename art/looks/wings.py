"""Wings. Each is the right-hand one, reaching along +X from its root at the origin."""

from itertools import pairwise

import numpy as np

from art.looks.kit import NIGHT, SKY, YELLOW, Piece, slab
from art.mesh import Colour
from art.shapes import Shape, ellipsoid, hull, join, lathe, rounded_hull, tube
from art.toybox import BLUE, CREAM, GOLD, GREEN, ORANGE, RED, STEEL, TINT, VIOLET, WHITE


def _blade(length: float, width: float, raised: float, colour: Colour, sides: int = 8) -> Shape:
    """A flat oval from the origin, `raised` degrees above level."""
    oval = ellipsoid((length / 2, width / 2, 0.028), colour, sides, 3).turned(x=90)
    return oval.moved(x=length / 2).turned(y=-raised)


def _spot(reach: float, raised: float, radius: float, colour: Colour) -> Shape:
    return ellipsoid((radius, radius, 0.04), colour, 7, 3).turned(x=90).moved(x=reach).turned(y=-raised)


def paper_wings() -> Piece:
    def fold(low: tuple[float, float, float], high: tuple[float, float, float], colour: Colour) -> Shape:
        return hull([(0, 0, 0), (0, 0.03, 0.02), low, high], colour, 0)

    tips = [(0.5, 0, 0.02), (0.62, -0.1, 0.2), (0.68, 0.02, 0.38), (0.64, -0.1, 0.56), (0.52, 0, 0.72)]
    folds = [fold(low, high, WHITE) for low, high in pairwise(tips)]
    return Piece(join(folds[1::2]), join(folds[::2]).coloured(TINT))


def leaf_wings() -> Piece:
    def leaf(length: float, raised: float, colour: Colour) -> Shape:
        outline = np.array([(0.1, 0), (0.3, 0.17), (0.6, 0.18), (1, 0), (0.6, -0.18), (0.3, -0.17)]) * length
        rib = tube([(0, 0, 0), (0.9 * length, 0, 0)], [0.035, 0.018], "#c8f078", 4)
        return (slab(outline, colour) + rib).turned(y=-raised)

    return Piece(leaf(0.82, 52, GREEN) + leaf(0.62, 14, "#149650").moved(y=-0.04))


def butterfly_wings() -> Piece:
    spots = _spot(0.56, 52, 0.11, YELLOW) + _spot(0.33, 52, 0.06, WHITE) + _spot(0.4, 8, 0.075, WHITE)
    return Piece(spots + _blade(0.58, 0.34, 8, VIOLET, 10), _blade(0.8, 0.48, 52, TINT, 12))


def aeroplane_wings() -> Piece:
    corners = [(0, 0.2, 0), (0, -0.2, 0), (0.62, 0.08, 0), (0.62, -0.16, 0)]
    wing = rounded_hull(corners, 0.045, CREAM, 6, 3)
    tip, wing = wing.split(lambda p: p[..., 0] - 0.5)
    roundel = lathe([(0.13, 0), (0.09, 0.012), (0.05, 0.016), (0, 0.02)], [BLUE, WHITE, RED], 8)
    fin = rounded_hull([(0.63, 0.06, 0), (0.63, -0.16, 0), (0.66, -0.2, 0.2)], 0.03, TINT, 4, 2)
    whole = Piece(wing + roundel.moved(0.32, -0.02, 0.04), tip.coloured(TINT) + fin)
    return whole.scaled(1.15).turned(x=30, y=-24).moved(z=0.08)


def bat_wings() -> Piece:
    wrist, tips = np.array([0.3, 0.56]), np.array([(0.86, 0.62), (0.7, 0.26), (0.42, 0.04), (0, 0)])
    webs = []
    for one, other in pairwise(tips):
        scallop = (one + other) / 2 * 0.76 + wrist * 0.24
        webs += [slab([wrist, tip, scallop], VIOLET, 0.02) for tip in (one, other)]
    bones = [tube([(wrist[0], 0, wrist[1]), (x, 0, z)], [0.035, 0.02], NIGHT, 4) for x, z in tips]
    claw = lathe([(0.04, 0), (0, 0.13)], CREAM, 5).moved(wrist[0], 0, wrist[1])
    return Piece(join([*webs, *bones, claw]))


def rockets() -> Piece:
    profile = [(0, -0.3), (0.1, -0.36), (0.08, -0.28), (0.135, -0.1), (0.135, 0.04), (0.12, 0.2), (0, 0.44)]
    rocket = lathe(profile, [ORANGE, GOLD, WHITE, SKY, WHITE, RED], 9)
    fins = slab([(0.08, -0.04), (0.08, -0.27), (0.24, -0.38), (0.22, -0.2)], TINT).ringed(3)
    flying = Piece(rocket, fins).turned(x=-58).moved(0.36, 0, 0.3)
    return Piece(flying.body + tube([(0, 0, 0), (0.33, 0, 0.28)], 0.04, STEEL, 5), flying.paint)


def swan_wings() -> Piece:
    feathers = ((0.9, 58), (0.82, 42), (0.7, 26), (0.56, 10))
    long = join(_blade(length, 0.2, raised, WHITE).moved(y=raised * 0.0006) for length, raised in feathers)
    short = join(_blade(0.42, 0.16, raised, YELLOW, 6).scaled(1, 2.2, 1) for raised in (56, 34, 12))
    return Piece(long + short.moved(y=0.02))


WINGS = (paper_wings, leaf_wings, butterfly_wings, aeroplane_wings, bat_wings, rockets, swan_wings)
