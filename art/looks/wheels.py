"""Wheels. Each lies face up, 1 in radius and 1 thick, and the game stretches it to fit an axle."""

from art.looks.kit import ROSE, SKY, YELLOW, Piece, in_sectors, star
from art.shapes import Shape, box, ellipsoid, join, lathe
from art.toybox import BRISTLE, CREAM, GOLD, GREEN, INK, ORANGE, RED, RUBBER, STEEL, TINT, VIOLET, WHITE

_SIDES = 14
_TYRE = [(0, -0.45), (0.82, -0.5), (1, -0.25), (1, 0.25), (0.86, 0.5)]


def _tyre(*colours: str) -> Shape:
    """Barred in its colours, so that the spin shows from behind."""
    return in_sectors(lathe(_TYRE, WHITE, _SIDES, 58), _SIDES, list(colours))


def _ring(outer: float, inner: float, colour: str, dome: float = 0.0) -> Shape:
    return lathe([(outer, 0.5), (inner, 0.5 + dome)], colour, _SIDES)


def whitewalls() -> Piece:
    wall = lathe([(1.01, 0.2), (0.87, 0.51), (0.5, 0.5)], WHITE, _SIDES, 58)
    hub = ellipsoid((0.2, 0.2, 0.14), STEEL, 6, 3).moved(z=0.58)
    return Piece(_tyre(RUBBER, "#353047") + wall + hub, _ring(0.5, 0, TINT, 0.12))


def doughnuts() -> Piece:
    dough = lathe([(0, -0.4), (0.8, -0.5), (1, -0.2), (1, 0.05)], BRISTLE, _SIDES, 100)
    icing = [(1, 0.05), (0.92, 0.38), (0.62, 0.52), (0.32, 0.36), (0, 0.0)]
    sprinkles = join(
        box((0.24, 0.08, 0.1), colour).turned(z=50 * step).moved(0, 0.64, 0.51).turned(z=72 * step)
        for step, colour in enumerate([WHITE, SKY, YELLOW, VIOLET, GREEN])
    )
    return Piece(dough + lathe(icing, [ROSE, ROSE, ROSE, "#7a3c14"], _SIDES, 100) + sprinkles)


def oranges() -> Piece:
    flesh = in_sectors(_ring(0.74, 0.12, ORANGE), _SIDES, ["#ff9a14", "#ffc23c"])
    return Piece(_tyre(ORANGE, "#ff7d0a") + _ring(0.86, 0.74, CREAM) + flesh + _ring(0.12, 0, CREAM))


def peppermints() -> Piece:
    face = in_sectors(_ring(0.86, 0.3, WHITE, 0.08), _SIDES, [RED, WHITE])
    return Piece(_tyre(RED, WHITE) + face + _ring(0.3, 0, WHITE, 0.02).moved(z=0.08))


def melons() -> Piece:
    pips = ellipsoid((0.06, 0.11, 0.03), INK, 4, 2).moved(0, 0.42, 0.51).ringed(7)
    return Piece(
        _tyre("#0f7a32", "#6ed23c") + _ring(0.86, 0.72, "#e6ffc8") + _ring(0.72, 0, "#ff3c50") + pips
    )


def cogs() -> Piece:
    brass = "#d2822d"
    disc = lathe([(0, -0.45), (0.8, -0.45), (0.8, 0.45), (0.58, 0.45), (0.52, 0.3), (0, 0.3)], brass, 9, 30)
    teeth = box((0.3, 0.3, 0.84), "#f0b450").moved(y=0.85).ringed(9)
    return Piece(disc + teeth + lathe([(0.26, 0.3), (0.24, 0.55), (0, 0.58)], STEEL, 6, 30))


def gold_wheels() -> Piece:
    badge = star(0.66, YELLOW, 0.3).turned(x=90).moved(z=0.52)
    return Piece(_tyre(GOLD, YELLOW) + _ring(0.86, 0.7, WHITE) + badge, _ring(0.7, 0, TINT))


WHEELS = (whitewalls, doughnuts, oranges, peppermints, melons, cogs, gold_wheels)
