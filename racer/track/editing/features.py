"""Edits to what lies on a road or stands beside it, and to the shortcuts that leave it."""

from typing import Literal, NamedTuple

import numpy as np
from msgspec.structs import replace

from racer.causes import Cause
from racer.geometry import Floats
from racer.language import tr
from racer.track.design import MAX_FEATURES, MAX_SHORTCUTS, Landmark, Point, ShortcutDesign, Stretch
from racer.track.editing import things
from racer.track.editing.anchors import reshaped
from racer.track.editing.draft import Draft
from racer.track.editing.points import Refused, without_shortcut
from racer.track.editing.sketch import ground_at
from racer.track.editing.things import FAMILIES, Family, Thing, fitted, things_on
from racer.track.set_pieces import MAX_SET_PIECES, PieceDesign
from racer.track.track import LAP

Kind = Family | Literal["shortcuts"]

_SHORTCUT_WIDTH_M = 7.0
_SHORTCUT_VERGE_M = 1.0
_SHORTCUT_BEND_M = 22.0  # along the lap from a junction to where the shortcut's straight line is aimed
_SHORTEST_BYPASS_M = 90.0
_SHORTEST_STRETCH_M = 4.0
_OFFSET_STEP_M = 0.5
_JUST_THE_LAP = range(1)


class Feature(NamedTuple):
    """One thing on a road, or one end of it. A shortcut is its own road, and has only its ends."""

    road: int
    kind: Kind
    number: int = 0
    end: Literal["", "start", "end", "leaves", "joins"] = ""


def features(draft: Draft) -> dict[Feature, Floats]:
    """Each with the x and y of its middle, in the order they are driven past on each road."""
    found: list[tuple[int, float, float, Feature]] = []
    for index, (road, route) in enumerate(zip(draft.roads, draft.routes, strict=True)):
        for family in FAMILIES:
            for number, thing in enumerate(things_on(road, family)):
                along, offset = things.middle_of(thing, route)
                found.append((index, along, offset, Feature(index, family, number)))
                if isinstance(thing, Stretch):
                    found.append((index, thing.start, offset, Feature(index, family, number, "start")))
                    found.append((index, thing.end, offset, Feature(index, family, number, "end")))
    for index, shortcut in enumerate(draft.design.shortcuts, start=1):
        found.append((LAP, shortcut.leaves, 0.0, Feature(index, "shortcuts", end="leaves")))
        found.append((LAP, shortcut.joins, 0.0, Feature(index, "shortcuts", end="joins")))
    return {
        feature: ground_at(draft.routes[on], along, offset) for on, along, offset, feature in sorted(found)
    }


def table_of(draft: Draft, feature: Feature) -> Thing | ShortcutDesign:
    """What the track file says of it."""
    if feature.kind == "shortcuts":
        return draft.design.shortcuts[feature.road - 1]
    return things_on(draft.roads[feature.road], feature.kind)[feature.number]


def kind_of(draft: Draft, feature: Feature) -> str:
    """Its `kind` in the track file, if it has one."""
    return getattr(table_of(draft, feature), "kind", "")


def placed(draft: Draft, thing: Thing, at: Floats) -> tuple[Draft, Feature]:
    """With its middle at the nearest place on any road."""
    road, thing = _fitted_near(draft, thing, at)
    family = things.family_of(thing)
    others = things_on(draft.roads[road], family)
    limit = MAX_SET_PIECES if isinstance(thing, PieceDesign) else MAX_FEATURES
    if len(others) >= limit:
        raise Refused(Cause("a road can have at most {limit} of these", limit=limit))
    return draft.with_road(road, **{family: (*others, thing)}), Feature(road, family, len(others))


def moved(draft: Draft, feature: Feature, to: Floats) -> Draft:
    thing = table_of(draft, feature)
    if isinstance(thing, ShortcutDesign):
        along = round(draft.nearest(to, _JUST_THE_LAP).along, 1)
        return reshaped(draft, adjusted(draft, feature, **{feature.end: along}), feature.road)
    if isinstance(thing, Stretch) and feature.end:
        along = draft.nearest(to, range(feature.road, feature.road + 1)).along
        if feature.end == "start":
            along = min(along, thing.end - _SHORTEST_STRETCH_M)
        else:
            along = max(along, thing.start + _SHORTEST_STRETCH_M)
        return adjusted(draft, feature, **{feature.end: fitted(along, 0.0, draft.routes[feature.road])})
    road, there = _fitted_near(draft, thing, to)
    if road == feature.road:  # it keeps its turn, which decides between surfaces that overlap
        return _swapped(draft, feature, there)
    return placed(removed(draft, feature), thing, to)[0]


def adjusted(draft: Draft, feature: Feature, **keys: object) -> Draft:
    thing = table_of(draft, feature)
    if isinstance(thing, ShortcutDesign):
        return draft.with_road(feature.road, **keys)
    assert not isinstance(thing, float), "a row of boxes has no keys"
    return _swapped(draft, feature, replace(thing, **keys))


def removed(draft: Draft, feature: Feature) -> Draft:
    return without_shortcut(draft, feature.road) if feature.kind == "shortcuts" else _swapped(draft, feature)


def _swapped(draft: Draft, feature: Feature, *instead: Thing) -> Draft:
    road, kind, number, _ = feature
    there = getattr(draft.roads[road], kind)
    return draft.with_road(road, **{kind: (*there[:number], *instead, *there[number + 1 :])})


def _fitted_near(draft: Draft, thing: Thing, at: Floats) -> tuple[int, Thing]:
    """The road that it would be on, and the thing as it would be there."""
    stands_beside = isinstance(thing, Landmark)
    road, along, offset, _ = draft.nearest(at, _JUST_THE_LAP if stands_beside else None)
    route, (start, end) = draft.routes[road], things.extent_of(thing)
    offset = round(offset / _OFFSET_STEP_M) * _OFFSET_STEP_M
    if stands_beside:
        offset = things.beside_the_road(along, offset, route)
    return road, things.started_at(thing, along - (end - start) / 2, offset, route)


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
