"""Keeps features where they are on the ground when a road changes, since a design holds them by distance.

Where the road has moved out from under a feature, the feature goes with the road.
"""

from collections.abc import Callable
from typing import TypeVar

import numpy as np
from msgspec.structs import replace

from racer import geometry
from racer.geometry import Floats, Ints, clamp
from racer.track.design import Pad, Ramp, Road, Stretch
from racer.track.editing import chain
from racer.track.editing.draft import Draft
from racer.track.editing.sketch import ground_at, shortcut_rows, sketch
from racer.track.route import SPACING_M, Route
from racer.track.track import LAP

_SEARCH_M = 80.0
_STILL_UNDER_M = 15.0
_PAD_INSET_M = 0.8

Carry = Callable[[float], float]
_Stretch = TypeVar("_Stretch", bound=Stretch)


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
            landmarks=tuple(replace(mark, at=fitted(carry(mark.at), 1.0, lap)) for mark in design.landmarks),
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


def fitted(along: float, extent: float, route: Route) -> float:
    """The nearest distance at which something that long is wholly on the road."""
    return round(clamp(along, 0.0, max(0.0, route.length - extent)), 1)


def fitted_pad(pad: Pad, along: float, offset: float, route: Route) -> Pad:
    at = fitted(along, pad.length, route)
    left, right = route.road[route.span_at(at + route.spacing / 2)[0]].tolist()
    return replace(pad, at=at, offset=round(clamp(offset, left + _PAD_INSET_M, right - _PAD_INSET_M), 2))


def fitted_ramp(ramp: Ramp, along: float, route: Route) -> Ramp:
    return replace(ramp, at=fitted(along, ramp.length + ramp.gap + 3 * SPACING_M, route))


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
    def stretched(stretch: _Stretch) -> _Stretch:
        start = fitted(carry(stretch.start), SPACING_M, route)
        return replace(stretch, start=start, end=max(carry(stretch.end), start + 1.0))

    return {
        "pads": tuple(fitted_pad(pad, carry(pad.at), pad.offset, route) for pad in road.pads),
        "ramps": tuple(fitted_ramp(ramp, carry(ramp.at), route) for ramp in road.ramps),
        "boxes": tuple(fitted(carry(at), 1.0, route) for at in road.boxes),
        "surfaces": tuple(map(stretched, road.surfaces)),
        "open_edges": tuple(map(stretched, road.open_edges)),
        "tunnels": tuple(map(stretched, road.tunnels)),
    }
