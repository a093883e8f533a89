"""The picnic's cups, jars, bottles, cutlery and candles."""

import numpy as np

from art.mesh import Array
from art.props.kit import CREAM, GOLD, INK, RED, WHITE, finished, lit_from_above, strut
from art.props.picnic_kit import JAM, LEAF, LEMON, RED_CHECK, STEEL, TEA, checked, plate, spot, spots, striped
from art.shapes import Node, Shape, ellipsoid, hull, join, lathe, tube

_STEEL_SHADE = "#8f9cc4"


def _cup() -> tuple[Shape, Shape]:
    """What is tinted and what is not. It stands on Z = 0, and is 7 m high."""
    bowl = lathe([(2.3, 0), (2.1, 0.6), (3.7, 1.8), (4.6, 4.0), (4.9, 6.5)], WHITE, 14, 70)
    ear = [(4.4, 0, 5.5), (6.0, 0, 6.1), (7.2, 0, 5.2), (7.0, 0, 3.6), (5.6, 0, 2.5), (3.6, 0, 2.1)]
    inside = lathe(
        [(4.9, 6.5), (5.05, 7.0), (4.6, 7.0), (4.4, 5.9), (0, 5.9)], [GOLD, GOLD, WHITE, TEA], 14, 50
    )
    dots = spots(0.68, WHITE, 4.76, 5.2, -0.12, 7) + spots(0.58, WHITE, 4.2, 2.95, -0.4, 7).turned(z=360 / 14)
    return bowl + tube(ear, 0.52, WHITE, 5), inside + dots


def teacup() -> list[Node]:
    glaze, trim = (part.moved(z=0.5) for part in _cup())
    spoon = tube(
        [(-1.5, 0, 6), (-4.6, 0.4, 9.2), (-5.7, 0.5, 10.2), (-6, 0.5, 10.4)], [0.2, 0.3, 0.6, 0], STEEL, 4
    )
    return finished(1.2, paint=glaze, body=plate(7.0, WHITE) + trim + spoon)


def cup_stack() -> list[Node]:
    """Three cups, piled none too straight."""
    glaze, trim = _cup()

    def piled(shape: Shape, level: int) -> Shape:
        lean, turn, aside = ((0, 200, 0), (11, -20, 0.3), (-13, 150, -0.2))[level]
        return shape.turned(z=turn).turned(y=lean).moved(aside, 0, 0.5 + 5.1 * level)

    china = plate(7.0, WHITE) + piled(glaze.coloured(RED), 1) + join(piled(trim, level) for level in range(3))
    return finished(1.2, paint=piled(glaze, 0) + piled(glaze, 2), body=china)


def _tied_over_a_jar(points: Array) -> Array:
    """Each square of a cloth 14 m across, from its middle out, becomes a circle: top, string and frill."""
    square = np.abs(points[..., :2]).max(axis=-1)
    radius = np.interp(square, (1, 3, 5, 7), (1.6, 3.8, 3.6, 5.0))
    points[..., :2] *= (radius / np.linalg.norm(points[..., :2], axis=-1))[..., None]
    points[..., 2] = np.interp(square, (1, 3, 5, 7), (11.0, 10.7, 9.6, 8.6))
    return points


def jam_jar() -> list[Node]:
    """The jam is tinted."""
    jam = lathe([(3.6, -2.6), (4.1, 0.6), (4.1, 7.6)], WHITE, 12, 70).graded("#a890b0", 7, -1)
    glass = lathe([(4.1, 7.6), (4.0, 8.4), (3.3, 9.3), (3.3, 10)], "#d8f2f4", 12, 70)
    label = lathe([(4.2, 2.0), (4.2, 2.4), (4.2, 5.8), (4.2, 6.2)], [GOLD, CREAM, GOLD], 12)
    label = label.only(label.points[..., 1].mean(axis=1) < 0)
    fruit = spot(1.15, JAM, (0, -4.22, 3.9), (0, -1, 0)) + spot(0.55, LEAF, (0.3, -4.4, 5.0), (0, -1, 0), 4)
    cover = checked(7, 7, 2.0, RED_CHECK).warped(_tied_over_a_jar)
    return finished(1.0, paint=jam, body=glass + label + fruit, cover=cover)


def pop_bottle() -> list[Node]:
    """A tower on the skyline. The drink is tinted."""
    drink = lathe([(4.4, -4), (5, 1), (5, 17), (4.2, 20.5), (2.6, 24)], WHITE, 10, 70).graded(
        "#c4b4b0", 20, 0
    )
    neck = lathe([(2.6, 24), (1.8, 28), (1.8, 31), (2.2, 31.3), (2.1, 32.2), (0, 32.2)], "#d8f2f4", 10, 60)
    label = lathe([(5.1, 7), (5.1, 8), (5.1, 14.5), (5.1, 15.5)], [RED, WHITE, RED], 10)
    fruit = spots(1.7, LEMON, 5.15, 11.2, 0, 5)
    straw = striped([(0, 0, 31), (0.8, 0, 38), (4.8, 0, 40.5)], 0.6, 1.6, (WHITE, RED), 4)
    return [Node("paint", drink), Node("body", neck + label + fruit + straw)]


def birthday_candle() -> list[Node]:
    """The picnic's lamp."""
    wax = striped([(0, 0, -1), (0, 0, 4.1)], 0.27, 0.64, (WHITE, "#35b8d8"), 5)
    flame = lathe([(0, 4.15), (0.34, 4.55), (0.22, 5.0), (0, 5.55)], "#ff9f2a", 5, 100).graded(
        "#fff3a0", 4.2, 5.0
    )
    return [Node("body", wax + strut((0, 0, 4), (0, 0, 4.3), 0.05, INK, 3)), Node("flame", flame)]


def straw_arch() -> list[Node]:
    """Two bendy straws astride the road. Their stripes are tinted."""
    bend = [(10.2, 0, -4), (10.2, 0, 7.6), (9.8, 0, 8.8), (8.9, 0, 9.6), (7.7, 0, 10), (-4.5, 0, 12.2)]
    straw = striped(bend, 0.62, 1.35, (WHITE, INK), 6)
    straw += spot(0.62, INK, bend[-1], (-1, 0, 0.18), 6)
    straws = straw.moved(y=0.62) + straw.turned(z=180).moved(y=-0.62)
    white = straws.colours[:, 0, 0] > 0.5
    return [Node("body", straws.only(white)), Node("paint", straws.only(~white).coloured(WHITE))]


def _flat(outline: list[tuple[float, float]]) -> Shape:
    """A piece of cutlery, from rows of (half width, z)."""
    return hull(
        [(side * half, y, z) for half, z in outline for side in (-1, 1) for y in (-0.22, 0.22)], STEEL
    )


def cutlery_arch() -> list[Node]:
    """A knife through the tines of a fork and onto a spoon, astride the road. The handles are tinted."""
    handle = lathe([(0.5, -4), (0.85, 0.5), (0.7, 4.6), (0, 5.2)], WHITE, 6, 70)
    neck = _flat([(0.4, 4.6), (0.3, 8.2)])
    tines = join(_flat([(0.24, 10), (0.22, 13), (0.06, 14.4)]).moved(x) for x in (-1.35, -0.45, 0.45, 1.35))
    fork = neck + _flat([(0.3, 7.8), (1.6, 9.2), (1.6, 10.3)]) + tines
    bowl = ellipsoid((2.1, 0.4, 3.1), STEEL, 10, 6).moved(z=11)
    spoon = (
        neck
        + bowl
        + spot(1.0, _STEEL_SHADE, (0, 0, 0), (0, -1, 0), 10).scaled(1.4, 1, 2.2).moved(0, -0.36, 11)
    )
    edge = [(-3, 9.9), (-3, 8.4), (6, 8.1), (10.5, 8.5), (12.6, 9.9)]
    blade = hull([(x, y, z) for x, z in edge for y in (0.45, 0.75)], STEEL).graded(WHITE, 9.9, 8.1)
    grip = (
        lathe([(0, 0), (0.85, 0.6), (0.75, 9.4), (0, 9.8)], WHITE, 6, 70).turned(y=90).moved(-12.4, 0.9, 9.3)
    )
    steel = (fork.moved(-10.4) + spoon.moved(10.4)).graded(_STEEL_SHADE, 13, 1) + blade
    return [Node("body", lit_from_above(steel)), Node("paint", handle.moved(10.4).paired() + grip)]


PROPS = (teacup, cup_stack, jam_jar, pop_bottle, birthday_candle, straw_arch, cutlery_arch)
