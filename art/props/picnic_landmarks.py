"""The picnic's teapot and hamper."""

import numpy as np

from art.props.kit import CREAM, DARK_WOOD, GOLD, INK, PAINTS, RED, WHITE, block, finished, puff, two_sided
from art.props.picnic_food import whole_orange
from art.props.picnic_kit import RED_CHECK, checked, plate, spot, spots, striped
from art.shapes import Node, Shape, capsule, ellipsoid, join, lathe, rounded_box, shaded, tube

_GLAZE = "#2fb6dc"
_BELLY_M = (14.5, 14.5, 12.5)
_WICKER = ("#eab464", "#c9883e")


def _on_belly(turn: float, rise: float, proud: float = 0.0) -> np.ndarray:
    """A point on the pot, by degrees round from its front and up from its middle."""
    round_, up = np.radians([turn, rise])
    way = np.array([np.sin(round_) * np.cos(up), -np.cos(round_) * np.cos(up), np.sin(up)])
    return way * np.add(_BELLY_M, proud)


def _dot(radius: float, colour: str, turn: float, rise: float, proud: float = 0.0) -> Shape:
    at = _on_belly(turn, rise, proud)
    return spot(radius, colour, at, at / np.square(_BELLY_M), 12)


def _face() -> Shape:
    eye = _dot(2.5, WHITE, 19, 17) + _dot(1.45, INK, 18, 16, 0.4) + _dot(0.5, WHITE, 16.5, 19, 0.7)
    smile = [_on_belly(turn, -8 + turn * turn / 42) for turn in np.linspace(-16, 16, 7)]
    return (eye + _dot(1.8, "#ff9ab0", 35, -2)).paired() + tube(smile, 0.45, INK, 5)


def teapot() -> list[Node]:
    """It rocks on a cake stand, as if about to pour."""
    belly = ellipsoid(_BELLY_M, _GLAZE, 22, 12).graded("#1c84cc", 4, -14)
    dots = join(
        _dot(1.5, WHITE, turn, rise)
        for rise, turns in ((40, range(0, 360, 40)), (5, range(60, 301, 30)), (-30, range(15, 360, 30)))
        for turn in turns
    )
    lid = [(8.2, 10), (8.6, 11.2), (7.6, 11.6), (6, 13.8), (1.3, 15.2), (1.1, 16.2)]
    top = lathe(lid, [GOLD, GOLD, WHITE, WHITE, GOLD], 16, 50) + puff(2.2, (0, 0, 17.8), RED, 10, 6)
    top += spots(0.9, RED, 6.85, 12.7, 0.73, 8)
    path = [(-11, 0, -4), (-16.5, 0, -3), (-19.4, 0, 1.5), (-20.6, 0, 6.5), (-23, 0, 9.6), (-23.8, 0, 10.2)]
    spout = tube(path, [4.4, 3.4, 2.5, 1.9, 1.7, 1.9], [_GLAZE] * 4 + [GOLD], 10)
    spout += spot(1.9, INK, path[-1], (-0.8, 0, 0.6), 10)
    ear = np.radians(np.linspace(-115, 115, 10))
    handle = tube(np.column_stack([15 + 7 * np.cos(ear), 0 * ear, 1 + 7 * np.sin(ear)]), 1.5, WHITE, 8)
    steam = join(
        puff(size, (x, 0, z), WHITE, 8, 5)
        for size, x, z in ((1.2, -25.5, 13), (1.9, -26, 17), (2.7, -23.8, 22))
    )
    middle = (0, 0, 21.5)
    pot = shaded(belly + top + spout + handle, reach=4, strength=0.5, rays=32) + dots + _face() + steam
    stem = lathe([(11, -4), (10.5, 0.8), (4, 2.4), (3, 5), (6, 8)], [GOLD, WHITE, WHITE, WHITE], 16)
    stand = stem + plate(8, RED, 20).scaled(2, 2, 1.2).moved(z=8.6)
    return [*finished(3, body=stand), Node("rotor", pot.moved(*middle), middle)]


def _woven(width: float, rows: int) -> Shape:
    """A wall of wicker in XZ, facing -Y, whose rods pass in and out of the stakes."""
    stakes = np.linspace(-width / 2, width / 2, round(width / 3) + 1)
    rods = []
    for row in range(rows):
        weave = 0.45 * (-1.0) ** (np.arange(len(stakes)) + row)
        path = np.column_stack([stakes, weave, np.full(len(stakes), 0.9 + 1.8 * row)])
        rod = tube(path, 1.05, _WICKER[0], 4).graded("#9a5c2a", -1.0, 1.0, axis=1)
        rods.append(rod.only(rod.normals[..., 1].mean(axis=1) < 0.2))
    return join(rods)


def _pinwheel() -> Shape:
    """About the origin, facing -Y."""
    corners = [(0, 0, 0), (0, -0.3, 7.5), (-3.8, -1.3, 3.8), (-3.4, 0, 0)]
    vane = two_sided(Shape.from_faces(corners, [(0, 1, 2)], WHITE, 0))
    fold = two_sided(Shape.from_faces(corners, [(0, 2, 3)], CREAM, 0))
    vanes = join((vane.coloured(colour) + fold).turned(y=90 * n) for n, colour in enumerate(PAINTS))
    return vanes + puff(0.9, (0, -0.6, 0), RED)


def hamper() -> list[Node]:
    """Open, and spilling oranges. A pinwheel is stuck in one corner."""
    long, short = _woven(27, 8).moved(y=-9), _woven(18, 8).moved(y=-13.5).turned(z=90)
    basket = (long + short).ringed(2) + block((26.6, 17.6, 18), "#85512f", z=-4)
    rim = tube([(13.5, -9, 14.8), (13.5, 9, 14.8)], 1.2, _WICKER[1], 6)
    rim += tube([(-13.5, -9, 14.8), (13.5, -9, 14.8)], 1.2, _WICKER[1], 6)
    basket += (rim + capsule((13.5, -9, -3), (13.5, -9, 14.8), 1.4, _WICKER[1], 6).paired()).ringed(2)
    straps = (
        block((2.2, 0.5, 14), DARK_WOOD, 9.8, -10.4) + block((3.2, 0.6, 2.6), GOLD, 9.8, -10.7, 8)
    ).paired()
    lid = rounded_box((29, 19, 1.8), 0.8, _WICKER[1]) + checked(11, 7, 2.3, RED_CHECK).moved(z=1.0)
    lid += join(plate(4.2, _GLAZE).moved(x, 2.5, 1.4) for x in (-7, 7)).split(lambda p: p[..., 2] - 1.0)[0]
    lid = lid.moved(y=9.5).turned(x=80).moved(0, 9, 15)
    flap = (
        checked(5, 5, 2.1, RED_CHECK)
        .turned(z=45)
        .split(lambda p: -p[..., 1])[0]
        .turned(x=86)
        .moved(0, -10.4, 16)
    )
    loaf = capsule((-8, 3, 10), (-13, 1, 27), 2.3, "#e8a650", 8)
    loaf += join(
        puff((1.6, 0.7, 0.55), (-10.4 - n, -0.1 - 0.4 * n, 18.5 + 3.3 * n), CREAM, 6, 3) for n in range(3)
    )
    heap = (
        (-6, -4.5, 16),
        (0, -5, 16.4),
        (6, -4.5, 16),
        (-3, 0, 17),
        (3, 0, 17),
        (9, 1, 16),
        (-2.6, -3, 21),
        (3, -3, 21),
    )
    spilt = ((-4, -14, 2.2), (3, -15, 2.2), (16, -11, 2.2))
    oranges = join(whole_orange(3.1).turned(x=35, z=at[0] * 40).moved(*at) for at in (*heap, *spilt))
    hub = (13, -6, 31)
    stick = striped([(10.5, -4, 13), (13, -5, 31)], 0.45, 2.2, (WHITE, RED), 5)
    body = basket + straps + lid + flap + loaf + oranges + stick
    return [Node("body", body), Node("rotor", _pinwheel().moved(*hub), hub)]


PROPS = (teapot, hamper)
