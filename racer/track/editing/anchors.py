"""Keeps features where they are on the ground when a road changes, since a design holds them by distance.

Where the road has moved out from under a feature, the feature goes with the road.
"""

from collections.abc import Callable

import numpy as np
from msgspec.structs import replace

from racer import geometry
from racer.geometry import Floats, Ints
from racer.track.design import Road, Stretch
from racer.track.editing import chain
from racer.track.editing.draft import Draft
from racer.track.editing.sketch import ground_at, shortcut_rows, sketch
from racer.track.editing.things import FAMILIES, Thing, extent_of, fitted, offset_of, started_at, things_on
from racer.track.route import SPACING_M, Route
from racer.track.track import LAP

_SEARCH_M = 80.0
_STILL_UNDER_M = 15.0

Carry = Callable[[float], float]


def reshaped(before: Draft, after: Draft, road: int, kept: tuple[Ints, Ints] | None = None) -> Draft:
    """`after` has other points on one road. `kept` pairs their old and new numbers, if those differ."""
    design = after.design
    lap = before.routes[LAP]
    if road == LAP:
        lap = sketch(after.rows[LAP], design.verge, closed=True, rough=after.rough)
        stations = [
            _stations(draft.rows[LAP], route) for draft, route in ((before, before.routes[LAP]), (after, lap))
        ]
        if kept:
            stations = [
                np.append(along[numbers], along[-1]) for along, numbers in zip(stations, kept, strict=True)
            ]
        carry = _carrier(before.routes[LAP], lap, stations[0], stations[1])
        design = replace(
            design,
            **_carried(design, lap, carry),
            shortcuts=tuple(
                replace(s, leaves=carry(s.leaves), joins=carry(s.joins)) for s in design.shortcuts
            ),
        )
    shortcuts = []
    for shortcut, old in zip(design.shortcuts, before.routes[1:], strict=True):
        new = sketch(shortcut_rows(shortcut, lap), shortcut.verge, closed=False, rough=after.rough)
        carry = _carrier(old, new, np.array([0.0, old.length]), np.array([0.0, new.length]))
        shortcuts.append(replace(shortcut, **_carried(shortcut, new, carry)))
    return Draft(replace(design, shortcuts=tuple(shortcuts)), after.rough)


def _stations(rows: Floats, route: Route) -> Floats:
    """About how far round the lap each control point is, and then its whole length."""
    along = geometry.distances_along(rows, closed=True)
    stations: Floats = along * route.length / max(along[-1], 1e-6)
    return stations


def _carrier(old: Route, new: Route, old_stations: Floats, new_stations: Floats) -> Carry:
    def carry(along: float) -> float:
        guess = float(np.interp(along, old_stations, new_stations))
        first = min(max(0, int((guess - _SEARCH_M) / new.spacing)), new.spans - 1)
        last = min(new.spans, int((guess + _SEARCH_M) / new.spacing) + 1)
        nearby = new.centre[np.arange(first, last + 1) % len(new.centre)]
        span, share, apart, _ = chain.foot(nearby, closed=False, at=ground_at(old, along))
        return fitted((first + span + share) * new.spacing if apart < _STILL_UNDER_M else guess, 0.0, new)

    return carry


def _carried(road: Road, route: Route, carry: Carry) -> dict[str, object]:
    def carried(thing: Thing) -> Thing:
        if isinstance(thing, Stretch):
            start = fitted(carry(thing.start), SPACING_M, route)
            return replace(thing, start=start, end=max(carry(thing.end), start + 1.0))
        start, end = extent_of(thing)
        half = (end - start) / 2
        return started_at(thing, carry(start + half) - half, offset_of(thing), route)

    return {family: tuple(map(carried, things)) for family in FAMILIES if (things := things_on(road, family))}
