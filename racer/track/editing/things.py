"""What can lie on a road or stand beside it: where each thing is, and how it is fitted to a place."""

import math
from typing import Literal, TypeVar, cast

from msgspec.structs import replace

from racer.geometry import clamp
from racer.track.design import Landmark, OpenEdge, Pad, Ramp, Road, Stretch, SurfaceZone
from racer.track.route import LEFT, RIGHT, SPACING_M, Route
from racer.track.set_pieces import PieceDesign

Thing = Pad | Ramp | Stretch | Landmark | PieceDesign | float  # a row of boxes is only a distance
Family = Literal["pads", "ramps", "boxes", "surfaces", "open_edges", "tunnels", "set_pieces", "landmarks"]

# Each is a key of the track file. A class stands before any that it extends.
FAMILIES: dict[Family, type] = {
    "pads": Pad,
    "ramps": Ramp,
    "boxes": float,
    "surfaces": SurfaceZone,
    "open_edges": OpenEdge,
    "tunnels": Stretch,
    "set_pieces": PieceDesign,
    "landmarks": Landmark,
}
FURTHEST_LANDMARK_M = 300.0

_ASTRIDE_THE_ROAD = ("arch", "factory_bay")  # whatever their offset
_PAD_INSET_M, _PIECE_INSET_M = 0.8, 0.05
_LANDMARK_OUTSET_M = 6.0

_Thing = TypeVar("_Thing", bound=Thing)


def family_of(thing: Thing) -> Family:
    return next(family for family, kind in FAMILIES.items() if isinstance(thing, kind))


def things_on(road: Road, family: Family) -> tuple[Thing, ...]:
    """Only the lap has landmarks."""
    return getattr(road, family, ())


def extent_of(thing: Thing) -> tuple[float, float]:
    """From where to where along its road."""
    match thing:
        case Pad() | Ramp():
            return thing.at, thing.at + thing.length
        case Stretch():
            return thing.start, thing.end
        case PieceDesign():
            return thing.extent
        case Landmark():
            return thing.at, thing.at
        case _:
            return thing, thing


def offset_of(thing: Thing) -> float:
    return getattr(thing, "offset", 0.0)


def middle_of(thing: Thing, route: Route) -> tuple[float, float]:
    """How far along the road and to the right of its centre line."""
    along, offset = min(sum(extent_of(thing)) / 2, route.length), offset_of(thing)
    if isinstance(thing, OpenEdge) and thing.side != "both":
        offset = float(route.edge[route.span_at(along)[0], LEFT if thing.side == "left" else RIGHT])
    return along, 0.0 if isinstance(thing, Landmark) and thing.kind in _ASTRIDE_THE_ROAD else offset


def fitted(along: float, extent: float, route: Route) -> float:
    """The nearest distance at which something that long is wholly on the road."""
    return round(clamp(along, 0.0, max(0.0, route.length - extent)), 1)


def started_at(thing: _Thing, along: float, offset: float, route: Route) -> _Thing:
    """With the start of its extent as near to that place as it can be. One that has no offset takes none."""
    return cast(_Thing, _started_at(thing, along, offset, route))


def beside_the_road(along: float, offset: float, route: Route) -> float:
    """The nearest offset at which a landmark may stand."""
    edge = abs(float(route.edge[route.span_at(along)[0], RIGHT if offset >= 0 else LEFT]))
    return math.copysign(clamp(abs(offset), edge + _LANDMARK_OUTSET_M, FURTHEST_LANDMARK_M), offset)


def _started_at(thing: Thing, along: float, offset: float, route: Route) -> Thing:
    start, end = extent_of(thing)
    match thing:
        case Pad():
            at = fitted(along, thing.length, route)
            middle = at + route.spacing / 2
            return replace(thing, at=at, offset=_on_the_road(offset, middle, middle, _PAD_INSET_M, route))
        case Ramp():
            return replace(thing, at=fitted(along, thing.length + thing.gap + 3 * SPACING_M, route))
        case Stretch():
            at = fitted(along, end - start, route)
            thing = replace(thing, start=at, end=fitted(at + end - start, 0.0, route))
            if isinstance(thing, SurfaceZone):
                left, right = route.road[route.span_at(at)[0]].tolist()
                is_a_strip = thing.width < right - left
                return replace(thing, offset=round(clamp(offset, left, right), 2)) if is_a_strip else thing
            return thing
        case PieceDesign():
            along = clamp(along, 0.1, max(0.1, route.length - (end - start) - SPACING_M))
            thing = replace(thing, at=round(along + thing.at - start, 1))
            if hasattr(thing, "offset"):
                return replace(thing, offset=_on_the_road(offset, *thing.extent, _PIECE_INSET_M, route))
            return thing
        case Landmark():
            return replace(thing, at=fitted(along, 1.0, route), offset=round(offset, 1))
        case _:
            return fitted(along, 1.0, route)


def _on_the_road(offset: float, start: float, end: float, inset: float, route: Route) -> float:
    first = min(int(start / route.spacing), route.spans - 1)
    road = route.road[first : int(end / route.spacing) + 1]
    return round(clamp(offset, float(road[:, LEFT].max()) + inset, float(road[:, RIGHT].min()) - inset), 2)
