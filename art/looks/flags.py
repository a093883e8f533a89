"""What flies from a kart's mast. Each is built round the mast's top, to be seen from behind."""

from itertools import pairwise

import numpy as np

from art.looks.kit import FACING_BACK, SKY, YELLOW, Piece, in_sectors, slab, star
from art.mesh import Array
from art.shapes import Shape, box, ellipsoid, hull, join, lathe, tube
from art.toybox import BLUE, CREAM, GOLD, GREEN, INK, PINK, RED, TINT, WHITE

_FINIAL = ellipsoid(0.045, GOLD, 6, 4).moved(z=0.2)
_STAFF = tube([(0, 0, -0.02), (0, 0, 0.2)], 0.022, CREAM, 5) + _FINIAL


def _rippled(points: Array) -> Array:
    wave = np.sin(points[..., :1] * 13)
    return points + wave * np.array([0, 0.04, 0.018])


def _flown(cloth: Shape) -> Shape:
    return cloth.warped(_rippled, 50).turned(z=28)


def pennant() -> Piece:
    edges = [(-0.11 * step, 0.165 - 0.032 * step) for step in range(6)]
    strips = [
        slab([(x, half), (x, -half), (further, less), (further, -less)], TINT, 0.02)
        for (x, half), (further, less) in pairwise(edges)
    ]
    return Piece(_STAFF + _flown(strips.pop(1).coloured(WHITE)), _flown(join(strips)))


def balloons() -> Piece:
    profile = [(0, -0.02), (0.03, -0.02), (0.015, 0.01), (0.11, 0.12), (0.14, 0.22), (0.1, 0.32), (0, 0.36)]

    def balloon(colour: str, lean: tuple[float, float, float], string: float) -> Shape:
        tied = lathe(profile, colour, 9, 100).moved(z=string) + tube(
            [(0, 0, 0), (0, 0, string)], 0.01, WHITE, 3
        )
        return tied.aimed(lean).moved(z=-0.22)

    pair = balloon(SKY, (-0.55, 0, 1), 0.12) + balloon(YELLOW, (0.35, -0.45, 1), 0.1)
    return Piece(pair, balloon(TINT, (0, 0.2, 1), 0.28))


def lollipop() -> Piece:
    sweet = ellipsoid((0.22, 0.05, 0.22), WHITE, 10, 6)
    turns = np.linspace(0, 4.6 * np.pi, 30)
    reach = 0.015 + turns * 0.0138
    swirl = tube(np.c_[reach * np.cos(turns), turns * 0, reach * np.sin(turns)], 0.031, TINT, 4)
    return Piece(sweet, swirl.scaled(1, 2.1, 1)).moved(z=0.1)


def sunflower() -> Piece:
    petals = ellipsoid((0.05, 0.095, 0.02), YELLOW, 5, 3).moved(y=0.18).ringed(11)
    head = (petals + ellipsoid((0.115, 0.115, 0.06), "#6b3410", 10, 4)).aimed(FACING_BACK).moved(z=0.08)
    leaves = ellipsoid((0.1, 0.02, 0.05), GREEN, 6, 4).moved(x=0.1).turned(y=-25).moved(z=-0.3).paired()
    return Piece(head + leaves)


def pinwheel() -> Piece:
    sail = [(0, 0, 0), (0, 0.29, 0), (0.15, 0.13, 0.015), (0.05, 0.08, 0.08), (0.05, 0.08, -0.03)]
    sails = join(
        hull(sail, colour, 0).turned(z=60 * step) for step, colour in enumerate([PINK, YELLOW, BLUE] * 2)
    )
    pin = ellipsoid((0.045, 0.045, 0.07), WHITE, 6, 4)
    return Piece((sails + pin).aimed(FACING_BACK).moved(y=-0.03, z=0.05))


def chequered_flag() -> Piece:
    squares = join(
        box((0.12, 0.02, 0.12), INK if (across + up) % 2 else WHITE).moved(
            -0.07 - 0.12 * across, 0, 0.12 * up
        )
        for across in range(4)
        for up in (-1, 0, 1)
    )
    return Piece(_STAFF + _flown(squares.moved(z=-0.02)))


def gold_star() -> Piece:
    ribbon = slab([(0, 0), (0.1, -0.3), (0.19, -0.25)], TINT, 0.025).paired()
    rosette = in_sectors(lathe([(0, -0.02), (0.19, 0), (0, 0.02)], RED, 12), 12, [RED, WHITE])
    return Piece(star(0.29, YELLOW, 0.2) + rosette.aimed(FACING_BACK), ribbon).moved(z=0.1)


FLAGS = (pennant, balloons, lollipop, sunflower, pinwheel, chequered_flag, gold_star)
