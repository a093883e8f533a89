"""Gives a driven or imported track one set piece that suits its theme, where it will be seen in time."""

from collections.abc import Callable

import msgspec
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from racer import geometry
from racer.track.building import shaping
from racer.track.building.generator import GRID_LENGTH_M
from racer.track.design import ThemeName
from racer.track.driven.dressing import clear_of_crossings
from racer.track.set_pieces import AnyPiece, Boulders, Crossing, Shower, StampingPress, Swing
from racer.track.track import Track

_SIGHT_M, _ROOM_M = 50.0, 40.0  # before it, and after
_GENTLEST_RADIUS_M, _NARROWEST_M, _STEEPEST = 70.0, 10.0, 0.15
_ASIDE_M = 2.0

_FITTING: dict[ThemeName, Callable[[float, float], AnyPiece]] = {  # from a distance, and the road's middle
    "harbour": lambda at, middle: Crossing(at=at),
    "canyon": lambda at, middle: Boulders(at=at, length=_ROOM_M, offset=middle + _ASIDE_M),
    "snowfield": lambda at, middle: Boulders(
        at=at, length=_ROOM_M, offset=middle - _ASIDE_M, look="snowball"
    ),
    "forest": lambda at, middle: Swing(at=at, offset=middle),
    "works": lambda at, middle: StampingPress(at=at, offset=middle),
    "picnic": lambda at, middle: Boulders(at=at, length=_ROOM_M, offset=middle + _ASIDE_M, look="orange"),
    "fair": lambda at, middle: Swing(at=at, offset=middle, look="ship"),
    "jungle": lambda at, middle: Crossing(at=at, period=14.0, look="tortoise"),
}


def with_a_set_piece(track: Track) -> Track:
    """None of these has a deck, so the road need not be built again."""
    design = msgspec.structs.replace(track.design, set_pieces=(_piece_for(track),))
    return Track(design, track.lap, track.shortcuts, track.barriers, track.warnings)


def _piece_for(track: Track) -> AnyPiece:
    """A road with no wide, gentle stretch gets a shower, which hits nobody."""
    lap = track.lap
    trouble = np.maximum.reduce(
        [
            np.abs(geometry.smooth(lap.curvature, 3.0, closed=True)) * _GENTLEST_RADIUS_M,
            np.abs(shaping.grades(lap.centre, closed=True)) / _STEEPEST,
            np.where(np.ptp(lap.road, axis=1) < _NARROWEST_M, np.inf, 0.0),
            np.where(lap.in_flight | (clear_of_crossings(lap.centre) < 1), np.inf, 0.0),
        ]
    )[: -round(GRID_LENGTH_M / lap.spacing) - 1]
    sight, stretch = (round(metres / lap.spacing) for metres in (_SIGHT_M, _SIGHT_M + _ROOM_M + lap.spacing))
    if len(trouble) >= stretch:
        worst = sliding_window_view(trouble, stretch).max(axis=1)
        # Of the stretches that will do, the one nearest to half way round, when the field has spread out.
        if len(fit := np.flatnonzero(worst < 1) + sight):
            index = int(fit[np.abs(fit - lap.spans / 2).argmin()])
            middle = round(float(lap.road[index].mean()), 1) + 0.0
            return _FITTING[track.design.theme](float(round(index * lap.spacing)), middle)
    return Shower(at=float(round(lap.length / 3)), length=min(80.0, float(round(lap.length / 3))))
