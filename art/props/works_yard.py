"""What stands about in the paint factory's yard, floats on its canals and spans its roads."""

import numpy as np

from art.props.kit import CREAM, GLASS, GOLD, INK, RED, TEAL, WHITE, WOOD, block, pane, puff, strut
from art.props.works_kit import (
    BLUE,
    GREEN,
    NAVY,
    ORANGE,
    PIGMENTS,
    PINK,
    STEEL,
    TIN,
    YELLOW,
    collar,
    drips_along,
    drips_round,
    droplet,
    hazard_band,
    pipe,
    tin,
    tinted_where_white,
    truss,
)
from art.shapes import Node, Shape, hull, join, lathe, rounded_box, torus, tube


def giant_tin() -> list[Node]:
    """Open and overflowing, with a stirring stick in it."""
    can = lathe([(2.7, -1.5), (2.7, 0.5), (2.6, 0.6), (2.6, 5.2)], [STEEL, STEEL, TIN], 12, 40)
    brim = lathe([(2.68, 5.2), (2.4, 5.6), (0, 5.7)], WHITE, 12) + drips_round(2.68, 5.2, 3, 12, WHITE)
    hoop = [
        (2.85 * np.cos(a), 3.1 * np.sin(a) * 0.5, 4.4 + 3.6 * np.sin(a)) for a in np.linspace(0, np.pi, 7)
    ]
    stick = block((0.8, 0.25, 4), WOOD).turned(y=20).moved(0.3, -0.8, 5)
    return tinted_where_white(can + brim + tube(hoop, 0.12, NAVY, 3) + stick)


def tin_stack() -> list[Node]:
    places = [(-2.5, 0), (0, 0), (2.5, 0), (-1.25, 1), (1.25, 1), (0, 2)]
    labels = (PINK, YELLOW, WHITE, GREEN, BLUE, WHITE)
    tins = join(
        tin(1.2, 2.2, label, sides=8).moved(x, 0, 0.4 + row * 2.2)
        for (x, row), label in zip(places, labels, strict=True)
    )
    return tinted_where_white(tins + block((7.6, 2.7, 2.9), WOOD, z=-2.5))


def paint_drums() -> list[Node]:
    drum = lathe(
        [(0.6, -0.5), (0.6, 0.6), (0.6, 0.9), (0.6, 1.5), (0, 1.5)], [WHITE, CREAM, WHITE, TIN], 6, 70
    )
    return tinted_where_white(drum.moved(-0.65) + drum.moved(0.65, 0.1) + drum.moved(0, 1.15, -0.2))


def paint_spill() -> list[Node]:
    """A tin on its side, and the puddle that came out of it."""
    puddle = lathe([(2.1, -0.5), (1.7, 0.14), (0, 0.22)], WHITE, 10, 100).warped(_lobed)
    can = tin(0.6, 1.2, CREAM, WHITE, 6) + lathe([(0, 0), (0.6, 0)], STEEL, 6)
    return tinted_where_white(puddle + can.turned(y=96).moved(-2.2, 0, 0.6))


def _lobed(points: np.ndarray) -> np.ndarray:
    points[..., :2] *= 1 + 0.22 * np.sin(3 * np.arctan2(points[..., 1:2], points[..., :1]))
    return points


def pigment_heap() -> list[Node]:
    heap = lathe([(5.6, -1.5), (3.6, 1.3), (1, 4.4), (0, 4.9)], WHITE, 8)
    heaps = heap + heap.scaled(0.6).turned(z=20).moved(3.6, 1.2)
    return [Node("paint", heaps.graded("#bfb0d0", 4, -1))]


def planted_brush() -> list[Node]:
    """On its handle, like a tree, and loaded with paint."""
    handle = lathe([(0.3, -1), (0.55, 1.2), (0.32, 3.2), (1.5, 4.7)], ORANGE, 6).scaled(1, 0.5, 1)
    ferrule = block((3, 0.95, 1.1), TIN, z=4.6)
    bristles = block((2.9, 0.85, 2.2), "#f5d9a0", z=5.7).graded("#b9824a", 7, 5.7)
    tip = [(x, y, 7.9) for x in (-1.55, 1.55) for y in (-0.5, 0.5)] + [(-1.3, 0, 9.2), (1.3, 0, 9.2)]
    load = hull(tip, WHITE, 80) + drips_along(3.1, 7.9, 1.5, 4, WHITE, -0.5).ringed(2)
    return tinted_where_white(handle + ferrule + bristles + load)


def planted_roller() -> list[Node]:
    grip = lathe([(0.3, -1), (0.38, 2.6), (0, 2.8)], NAVY, 5)
    wire = tube([(0, 0, 2.6), (0, 0, 4.2), (2.4, 0, 5), (2.4, 0, 6.7), (1.6, 0, 6.7)], 0.13, TIN, 4)
    sleeve = lathe([(0, -2), (0.95, -1.9), (0.95, 1.9), (0, 2)], [CREAM, WHITE, CREAM], 8, 50)
    return tinted_where_white(grip + wire + sleeve.turned(y=90).moved(z=6.7))


def _valve(at: tuple[float, float, float]) -> Shape:
    spokes = strut((-0.7, 0, 0), (0.7, 0, 0), 0.09, RED, 3)
    return (torus(0.75, 0.14, RED, 7, 3) + spokes + spokes.turned(z=90)).turned(x=90).moved(*at)


def pipe_rack() -> list[Node]:
    """It runs beside the road."""

    def hoop(half: float, y: float, top: float, radius: float, colour: str) -> Shape:
        return pipe([(-half, y, -3), (-half, y, top), (half, y, top), (half, y, -3)], radius, colour)

    pipes = hoop(5.6, 0.7, 4.6, 0.65, WHITE) + hoop(4.4, -0.6, 2.6, 0.5, TIN)
    trestle = block((0.4, 0.5, 7), NAVY, 2.2, 0.7, -3) + collar((2.2, 0.7, 4.6), (1, 0, 0), 0.8)
    return tinted_where_white(pipes + trestle.paired() + _valve((0, -1.2, 2.6)))


def forklift() -> list[Node]:
    wheel = lathe([(0, -0.25), (0.6, -0.25), (0.6, 0.25), (0, 0.25)], [TIN, INK, TIN], 6).turned(x=90)
    wheels = join(wheel.moved(x, y, 0.4) for x in (-1, 0.9) for y in (-0.95, 0.95))
    truck = rounded_box((3, 1.8, 1.3), 0.25, GOLD).moved(z=1.2) + block((1.4, 1.5, 1.2), GLASS, -0.2, 0, 1.8)
    truck += block((1.8, 1.8, 0.25), GOLD, -0.2, 0, 3) + block((0.25, 1.3, 4.2), INK, 1.65, 0, -0.6)
    load = block((1.9, 1.5, 0.15), INK, 2.6, 0, 1.3) + tin(0.9, 1.7, WHITE).moved(2.75, 0, 1.45)
    return tinted_where_white((wheels + truck + load).moved(x=-1))


def paint_barge() -> list[Node]:
    deck = [(x, y) for x in (-2.4, 2.4) for y in (-5, 4)] + [(-1.2, 6), (1.2, 6)]
    boat = hull([(x, y, 1) for x, y in deck] + [(x * 0.85, y * 0.9, -0.5) for x, y in deck], NAVY, 50)
    cabin = block((3, 2.2, 2.2), CREAM, 0, -3.5, 1) + block((3.1, 2.3, 0.7), GLASS, 0, -3.5, 2.1)
    cabin += block((3.5, 2.7, 0.3), RED, 0, -3.5, 3.2)
    cargo = tin(1.5, 2.6, WHITE, WHITE).moved(0, -0.4, 1) + tin(1.5, 2.6, YELLOW, YELLOW).moved(0, 2.9, 1)
    return tinted_where_white(boat + cabin + cargo)


def giant_tap() -> list[Node]:
    """It stands in a canal, and fills it."""
    spout = pipe([(-2.5, 0, -3), (-2.5, 0, 9), (2.5, 0, 9), (2.5, 0, 6.4)], 0.95, TIN, 8)
    collars = join(collar(at, (0, 0, 1), 1.15, GOLD) for at in ((-2.5, 0, 2), (-2.5, 0, 5.5), (2.5, 0, 6.5)))
    handle = strut((0, 0, 9), (0, 0, 11.2), 0.3, GOLD) + _valve((0, 0, 0)).turned(x=90).scaled(2).moved(
        z=11.2
    )
    stream = lathe([(2.4, -0.3), (1, 0.6), (0.55, 2), (0.8, 6.6)], WHITE, 7).moved(x=2.5)
    return tinted_where_white(spout + collars + handle + stream)


def works_lamp() -> list[Node]:
    """A length of pipe, under an enamel shade."""
    pole = lathe(
        [(0.2, -1), (0.2, 0.6), (0.2, 1.2), (0.12, 1.3), (0.12, 4.4)], [INK, GOLD, NAVY, NAVY], 4, 100
    )
    shade = lathe([(0, 5), (0.85, 4.95), (0.4, 5.45), (0, 5.6)], [CREAM, TEAL, TEAL], 6)
    return [Node("body", pole + shade), Node("glow", puff(0.4, (0, 0, 4.75), "#ffeaa6", 5, 3))]


def pipe_bridge() -> list[Node]:
    def span(y: float, top: float, radius: float, colour: str) -> Shape:
        run = pipe([(-10, y, -4), (-10, y, top), (10, y, top), (10, y, -4)], radius, colour, 7)
        return run + join(collar((x, y, top), (1, 0, 0), radius * 1.25) for x in (-6, 6))

    pipes = span(-1.3, 8, 0.55, YELLOW) + span(0, 9.5, 0.8, WHITE) + span(1.4, 11.1, 0.55, TIN)
    plinths = block((1.8, 4.4, 5.4), NAVY, 10, 0, -4).paired()
    gauge = lathe([(1.25, -0.3), (1.25, 0.3), (1, 0.3), (0, 0.32)], [NAVY, NAVY, CREAM], 10, 40).turned(x=90)
    gauge += pane(0, -0.15, 0.2, 1, RED, -0.38).turned(y=40)
    return tinted_where_white(pipes + plinths + gauge.moved(0, -1.7, 9.4))


def tin_conveyor() -> list[Node]:
    """Carries a row of tins over the road."""
    legs = block((1.1, 1.6, 12.8), WHITE, 10, 0, -4).paired()
    deck = block((21.6, 2.2, 0.9), NAVY, z=7.6) + hazard_band(21.6, 7.75, 0.6, 18, -1.16).ringed(2)
    tins = join(
        (tin(0.95, 1.9, PIGMENTS[n % 4], sides=7) + droplet(0, 0.75, 0.3, CREAM, -0.93)).moved(x, 0, 8.5)
        for n, x in enumerate(np.linspace(-7.2, 7.2, 6))
    )
    hoods = block((2.4, 2.6, 3), WHITE, 10, 0, 8.5).paired()
    return tinted_where_white(legs + deck + tins + hoods + truss(9, 11, 12, 12, 0.1, GOLD).moved(y=0.9))


PROPS = (
    giant_tin,
    tin_stack,
    paint_drums,
    paint_spill,
    pigment_heap,
    planted_brush,
    planted_roller,
    pipe_rack,
    forklift,
    paint_barge,
    giant_tap,
    works_lamp,
    pipe_bridge,
    tin_conveyor,
)
