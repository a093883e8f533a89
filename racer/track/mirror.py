"""Left for right: the mirror image of a track, and of a lap driven on it. Mirroring twice changes nothing."""

from dataclasses import replace as replace_field
from typing import TypeVar

from msgspec.structs import asdict, replace

from racer.track.design import Road, Side, TrackDesign
from racer.track.laps.waypoints import Lap, Waypoint
from racer.track.set_pieces import AnyPiece

_R = TypeVar("_R", bound=Road)
_OTHER_SIDE: dict[Side, Side] = {"left": "right", "right": "left", "both": "both"}


def mirrored_design(design: TrackDesign) -> TrackDesign:
    return replace(
        _mirrored_road(design),
        landmarks=tuple(replace(landmark, offset=-landmark.offset) for landmark in design.landmarks),
        shortcuts=tuple(_mirrored_road(shortcut) for shortcut in design.shortcuts),
    )


def mirrored_lap(lap: Lap) -> Lap:
    drifts = None if lap.drifts is None else -lap.drifts
    return replace_field(lap, points=lap.points * (-1.0, 1.0, 1.0), drifts=drifts)


def mirrored_waypoints(waypoints: list[Waypoint]) -> list[Waypoint]:
    return [
        w._replace(x=-w.x, drift=-w.drift, free_left=w.free_right, free_right=w.free_left) for w in waypoints
    ]


def _mirrored_road(road: _R) -> _R:
    return replace(
        road,
        points=tuple(replace(p, x=-p.x, bank=-p.bank, shift=-p.shift) for p in road.points),
        pads=tuple(replace(pad, offset=-pad.offset) for pad in road.pads),
        surfaces=tuple(replace(zone, offset=-zone.offset) for zone in road.surfaces),
        open_edges=tuple(replace(edge, side=_OTHER_SIDE[edge.side]) for edge in road.open_edges),
        set_pieces=tuple(_mirrored_piece(piece) for piece in road.set_pieces),
    )


def _mirrored_piece(piece: AnyPiece) -> AnyPiece:
    """Every kind keeps its place across the road in `offset`, and its handedness in `side`."""
    fields = asdict(piece)
    if "offset" in fields:
        fields["offset"] = -fields["offset"]
    if "side" in fields:
        fields["side"] = _OTHER_SIDE[fields["side"]]
    return replace(piece, **fields)
