"""The gate's grille, and the frames that it hangs in. Each theme names a frame."""

import numpy as np

from art.props.kit import panel
from art.set_pieces.kit import (
    BEAM_M,
    CREAM,
    DARK_WOOD,
    INK,
    PALE_WOOD,
    RED,
    SLATE,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    YELLOW,
    both_faces,
    footing,
    kit,
    pole,
    slab,
    steel_frame,
)
from art.shapes import Node, box, ellipsoid, join, lathe, tube

_STONE, _DARK_STONE = "#efdcc0", "#c4a68c"
_SANDSTONE, _CLAY, _MOSS = "#e8c088", "#d4623c", "#68b440"
_UNDERSIDE_M = 8.1


def gate() -> list[Node]:
    """The grille is a length of the portcullis, as long as a beam."""
    spike = [(0, 0), (0.24, 0.5), (0.15, 0.55), (0.15, 3.3)]
    bars = (lathe(spike, SLATE, 5).moved(x=x) for x in (-1.5, -0.5, 0.5, 1.5))
    stripe = panel([(-0.62, -0.375), (0.02, -0.375), (0.62, 0.375), (-0.02, 0.375)], INK, -0.33)
    stripes = both_faces(join(stripe.moved(x=n * BEAM_M / 3) for n in (-1, 0, 1)))
    rails = ((box((BEAM_M, 0.6, 0.75), YELLOW) + stripes).moved(z=z) for z in (1.0, 2.6))
    return kit(grille=join([*bars, *rails]), chain=pole((0, 0, 0), (0, 0, 1), 0.1, INK, 4))


def castle_gateway() -> list[Node]:
    wall = [(1.4, 0.6), (1.25, 1.4), (1.2, 4.5), (1.2, 5.0), (1.15, 9.4), (1.6, 10.0), (1.6, 11.0)]
    tower = lathe(wall, [_DARK_STONE, _STONE, _DARK_STONE, _STONE, _DARK_STONE, _STONE], 10, 30)
    roof = lathe([(0, 10.9), (2.0, 10.9), (1.0, 12.4), (0.12, 14.4), (0.1, 15.6), (0, 15.6)], VIOLET, 10, 50)
    pennant = box((1.3, 0.06, 0.6), YELLOW).moved(0.7, 0, 15.2)
    lintel = box((BEAM_M, 1.5, 1.5), _STONE).moved(z=8.85)
    lintel += box((BEAM_M, 1.8, 0.35), _DARK_STONE).moved(z=_UNDERSIDE_M)
    merlons = slab((1.1, 1.5, 1.0), _STONE, 9.4).moved(x=1.0).paired()
    return kit(leg=footing(2.9, 2.9, _DARK_STONE) + tower + roof + pennant, beam=lintel + merlons)


def steel_gateway() -> list[Node]:
    return kit(**steel_frame("#ff7a2a", _UNDERSIDE_M))


def timber_gateway() -> list[Node]:
    """A stockade of sharpened logs."""
    logs = (
        lathe([(0.62, 0), (0.56, top), (0, top + 1.3)], [colour, PALE_WOOD], 7, 30).moved(x, y)
        for x, y, top, colour in ((0.3, -0.5, 11.4, WOOD), (-0.7, -0.3, 9.6, DARK_WOOD), (0, 0.6, 10.4, WOOD))
    )
    lashings = (lathe([(1.3, z), (1.3, z + 0.45)], CREAM, 7).moved(-0.15) for z in (2.0, 7.0))
    half = BEAM_M / 2
    beams = (pole((-half, 0, z), (half, 0, z), 0.55, colour) for z, colour in ((8.6, WOOD), (9.6, DARK_WOOD)))
    return kit(leg=join([footing(2.6, 2.6, _DARK_STONE), *logs, *lashings]), beam=join(beams))


def temple_gateway() -> list[Node]:
    """Great blocks, a little askew, with moss on top."""
    blocks = (
        slab((2.4, 2.4, 1.85), (_SANDSTONE, _DARK_STONE)[n % 2], 0.7 + 1.85 * n, 0.2).turned(z=5 * (-1) ** n)
        for n in range(5)
    )
    cap = slab((3.3, 3.0, 0.9), _CLAY, 9.9) + slab((2.2, 2.0, 1.0), _SANDSTONE, 10.8)
    cap += ellipsoid((1.7, 1.5, 0.8), _MOSS, 7, 4).moved(z=11.9)
    lintel = box((BEAM_M, 1.6, 1.4), _SANDSTONE).moved(z=8.8) + box((BEAM_M, 2.0, 0.5), _CLAY).moved(z=9.7)
    studs = box((0.8, 1.8, 0.8), TEAL).turned(y=45).moved(1.0, 0, 8.8).paired()
    moss = ellipsoid((1.5, 1.2, 0.5), _MOSS, 7, 4).moved(0.4, 0, 10.0)
    return kit(leg=join([footing(2.9, 2.9, _DARK_STONE), *blocks, cap]), beam=lintel + studs + moss)


def candy_gateway() -> list[Node]:
    """Sticks of rock under a scalloped awning."""
    stick = tube([(0, 0, z) for z in np.linspace(0.6, 10.6, 9)], 0.85, [RED, WHITE] * 4, 10)
    knob = ellipsoid(1.3, YELLOW, 10, 6).moved(z=11.4)
    flap = box((1.0, 1.5, 1.3), WHITE).moved(z=9.15) + ellipsoid((0.5, 0.75, 0.55), WHITE, 8, 4).moved(z=8.5)
    flaps = (flap.coloured((RED, WHITE)[n % 2]).moved(x=n - 1.5) for n in range(4))
    ridge = pole((-BEAM_M / 2, 0, 10.0), (BEAM_M / 2, 0, 10.0), 0.45, YELLOW)
    return kit(leg=footing(2.4, 2.4, VIOLET) + stick + knob, beam=join([*flaps, ridge]))


MODELS = (gate, castle_gateway, steel_gateway, timber_gateway, temple_gateway, candy_gateway)
