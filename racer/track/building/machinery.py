"""Checks that each set piece has a fit place, and gives those that karts drive on their decks."""

import math
from collections.abc import Sequence

import numpy as np

from racer.causes import Cause
from racer.track.design import DesignError, Road, TrackDesign
from racer.track.route import LEFT, RIGHT, Patch, Route
from racer.track.set_pieces import AnyPiece, Boulders, Gate, Spring
from racer.track.surfaces import MACHINE
from racer.track.track import Shortcut

_BOULDERS_NEED_M = 7.0
_CLEAR_OF_THE_LINE_M = 40.0


def decks(route: Route, design: Road, key: str) -> list[Patch]:
    patches = []
    for number, piece in enumerate(design.set_pieces):
        if fault := _fault_in(piece, route):
            raise _error(piece, f"{key}set_pieces[{number}]", fault)
        for index in _sections(piece, route):
            if deck := piece.deck_at((index + 0.5) * route.spacing):
                patches.append(Patch(MACHINE, index, 1, *deck))
    return patches


def check_the_lap(design: TrackDesign, lap: Route, shortcuts: Sequence[Shortcut], grid_m: float) -> None:
    for number, piece in enumerate(design.set_pieces):
        start, end = piece.extent
        key = f"set_pieces[{number}]"
        moves_karts = piece.hits or piece.deck_at(piece.at) is not None
        if moves_karts and (end > lap.length - grid_m or (piece.hits and start < _CLEAR_OF_THE_LINE_M)):
            fault = Cause(
                "is too near the start; keep it between {least:.0f} m and {most:.0f} m",
                least=_CLEAR_OF_THE_LINE_M,
                most=lap.length - grid_m,
            )
            raise _error(piece, key, fault)
        has_a_way_round = any(it.leaves < piece.at / lap.spacing < it.joins for it in shortcuts)
        if isinstance(piece, Gate) and not has_a_way_round:
            raise _error(
                piece, key, Cause("has no way round; put it on a shortcut, or on the road beside one")
            )


def _fault_in(piece: AnyPiece, route: Route) -> Cause | None:
    start, end = piece.extent
    if start < 0.0 or end > route.length:
        return Cause(
            "reaches from {start:g} m to {end:g} m, outside the road's {length:.0f} m",
            start=start,
            end=end,
            length=route.length,
        )
    span = _sections(piece, route)
    if (piece.hits or piece.deck_at(piece.at)) and (route.lift[span].any() or not route.solid[span].all()):
        return Cause("is on a ramp or its gap")
    offset, road = getattr(piece, "offset", None), route.road[span]
    if offset is not None and not (road[:, LEFT].max() <= offset <= road[:, RIGHT].min()):
        return Cause("is off the road, at offset {offset:g}", offset=offset)
    if isinstance(piece, Boulders) and np.ptp(road, axis=1).min() < _BOULDERS_NEED_M:
        return Cause("leaves no way past; the road must be {width:g} m wide", width=_BOULDERS_NEED_M)
    if isinstance(piece, Spring) and route.tunnel[span].any():
        return Cause("is in a tunnel")
    return None


def _sections(piece: AnyPiece, route: Route) -> range:
    start, end = piece.extent
    return range(math.floor(start / route.spacing), min(math.ceil(end / route.spacing), route.spans))


def _error(piece: AnyPiece, key: str, fault: Cause) -> DesignError:
    return DesignError(Cause("{feature} ({kind}) {fault}", feature=key, kind=piece.kind, fault=fault), key)
