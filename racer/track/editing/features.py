"""Edits to what lies on a road: pads, boxes and ramps, and the shortcuts that leave it."""

from typing import Literal, NamedTuple

import numpy as np

from racer.causes import Cause
from racer.geometry import Floats
from racer.language import tr
from racer.track.design import MAX_FEATURES, MAX_SHORTCUTS, Pad, Point, Ramp, ShortcutDesign
from racer.track.editing.anchors import fitted, fitted_pad, fitted_ramp, reshaped
from racer.track.editing.draft import Draft
from racer.track.editing.points import Refused, without_shortcut
from racer.track.editing.sketch import ground_at
from racer.track.track import LAP

Thing = Pad | Ramp | float  # a row of boxes is only a distance
Kind = Literal["pads", "ramps", "boxes", "leaves", "joins"]

_SHORTCUT_WIDTH_M = 7.0
_SHORTCUT_VERGE_M = 1.0
_SHORTCUT_BEND_M = 22.0  # along the lap from a junction to where the shortcut's straight line is aimed
_SHORTEST_BYPASS_M = 90.0
_TOO_MANY = {
    "pads": Cause("a road can have at most {limit} pads", limit=MAX_FEATURES),
    "ramps": Cause("a road can have at most {limit} ramps", limit=MAX_FEATURES),
    "boxes": Cause("a road can have at most {limit} boxes", limit=MAX_FEATURES),
}
_JUST_THE_LAP = range(1)


class Feature(NamedTuple):
    """One thing on a road, or one end of a shortcut."""

    road: int
    kind: Kind
    number: int = 0


def features(draft: Draft) -> dict[Feature, Floats]:
    """Each with the x and y of its middle, in the order they are driven past on each road."""
    found: list[tuple[int, float, float, Feature]] = []
    for index, road in enumerate(draft.roads):
        found += [
            (index, p.at + p.length / 2, p.offset, Feature(index, "pads", n)) for n, p in enumerate(road.pads)
        ]
        found += [
            (index, r.at + r.length / 2, 0.0, Feature(index, "ramps", n)) for n, r in enumerate(road.ramps)
        ]
        found += [(index, at, 0.0, Feature(index, "boxes", n)) for n, at in enumerate(road.boxes)]
    for index, shortcut in enumerate(draft.design.shortcuts, start=1):
        found += [(LAP, shortcut.leaves, 0.0, Feature(index, "leaves"))]
        found += [(LAP, shortcut.joins, 0.0, Feature(index, "joins"))]
    return {
        feature: ground_at(draft.routes[on], along, offset) for on, along, offset, feature in sorted(found)
    }


def placed(draft: Draft, thing: Thing, at: Floats) -> tuple[Draft, Feature]:
    """With its middle at the nearest place on any road."""
    road, along, offset, _ = draft.nearest(at)
    route = draft.routes[road]
    kind: Kind
    if isinstance(thing, Pad):
        kind, thing = "pads", fitted_pad(thing, along - thing.length / 2, offset, route)
    elif isinstance(thing, Ramp):
        kind, thing = "ramps", fitted_ramp(thing, along - thing.length / 2, route)
    else:
        kind, thing = "boxes", fitted(along, 1.0, route)
    others = getattr(draft.roads[road], kind)
    if len(others) >= MAX_FEATURES:
        raise Refused(_TOO_MANY[kind])
    return draft.with_road(road, **{kind: (*others, thing)}), Feature(road, kind, len(others))


def moved(draft: Draft, feature: Feature, to: Floats) -> Draft:
    road, kind, number = feature
    if kind in ("leaves", "joins"):
        along = round(draft.nearest(to, _JUST_THE_LAP).along, 1)
        return reshaped(draft, draft.with_road(road, **{kind: along}), road)
    return placed(removed(draft, feature), getattr(draft.roads[road], kind)[number], to)[0]


def removed(draft: Draft, feature: Feature) -> Draft:
    road, kind, number = feature
    if kind in ("leaves", "joins"):
        return without_shortcut(draft, road)
    things = getattr(draft.roads[road], kind)
    return draft.with_road(road, **{kind: things[:number] + things[number + 1 :]})


def with_shortcut(draft: Draft, one_end: Floats, other_end: Floats) -> Draft:
    """Straight across, between the nearest places on the lap."""
    shortcuts, lap = draft.design.shortcuts, draft.routes[LAP]
    if len(shortcuts) >= MAX_SHORTCUTS:
        raise Refused(Cause("a track can have at most {limit} shortcuts", limit=MAX_SHORTCUTS))
    first, last = sorted(draft.nearest(end, _JUST_THE_LAP).along for end in (one_end, other_end))
    if last - first < _SHORTEST_BYPASS_M:
        raise Refused(Cause("take the shortcut's other end further round the lap"))
    start, end = (lap.centre[lap.span_at(along)[0]] for along in (first, last))
    between = np.linspace(start, end, 5)[1:-1].round(2).tolist()
    shortcut = ShortcutDesign(
        name=tr("Shortcut {number}", number=len(shortcuts) + 1),
        verge=_SHORTCUT_VERGE_M,
        leaves=fitted(first - _SHORTCUT_BEND_M, 0.0, lap),
        joins=fitted(last + _SHORTCUT_BEND_M, 2 * lap.spacing, lap),
        points=tuple(Point(x=x, y=y, z=z, width=_SHORTCUT_WIDTH_M) for x, y, z in between),
    )
    return draft.with_road(LAP, shortcuts=(*shortcuts, shortcut))
