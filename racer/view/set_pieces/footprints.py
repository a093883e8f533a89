"""The ground that set pieces stand on beside the road, which scenery must keep off."""

from collections.abc import Iterator

import numpy as np

from racer.geometry import Floats
from racer.track.set_pieces import AnyPiece, Boulders, Crossing, Gate, StampingPress, Swing, Vat
from racer.track.track import Track

LEG_SET_BACK_M = 1.6  # from the edge, which leaves room for the barrier

_LEG = LEG_SET_BACK_M, 3.4  # how far its middle is beyond the edge, and its radius
_A_FRAME = LEG_SET_BACK_M, 5.5
_SHED = 3.8, 6.5


def footprints(track: Track) -> Floats:
    """Rows of x, y and radius."""
    circles = []
    for road, design in zip(track.routes, track.design.roads, strict=True):
        for piece in design.set_pieces:
            for along, beyond, radius in _standing_of(piece):
                section = road.section_at(along)
                for offset in (section.edge_left - beyond, section.edge_right + beyond):
                    circles.append((*road.point(along, offset)[:2], radius))
    return np.reshape(circles, (-1, 3))


def _standing_of(piece: AnyPiece) -> Iterator[tuple[float, float, float]]:
    match piece:
        case StampingPress() | Gate() | Vat():
            yield piece.at, *_LEG
        case Swing():
            yield piece.at, *_A_FRAME
        case Boulders():
            yield piece.extent[1], *_A_FRAME
        case Crossing():
            yield piece.at, *_SHED
