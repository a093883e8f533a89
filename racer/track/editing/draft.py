"""A track being edited, which may or may not be one that can be built. An edit makes a new draft."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from racer.causes import Cause
from racer.geometry import Floats
from racer.track.building.generator import build_track
from racer.track.building.shaping import rows_of
from racer.track.design import FORMAT_VERSION, DesignError, Pad, Point, Road, ShortcutDesign, TrackDesign
from racer.track.editing import chain
from racer.track.editing.sketch import ground_at, shortcut_rows, sketch
from racer.track.editing.things import middle_of
from racer.track.route import Route
from racer.track.track import LAP, Track

_KEY = re.compile(r"(?:shortcuts\[(\d+)\]\.)?(\w+)(?:\[(\d+)\])?")
_FEATURE_NAMES = {
    "pads": Cause("this pad"),
    "ramps": Cause("this ramp"),
    "surfaces": Cause("this surface"),
    "open_edges": Cause("this open edge"),
    "tunnels": Cause("this tunnel"),
    "landmarks": Cause("this landmark"),
    "set_pieces": Cause("this set piece"),
}


class Fault(NamedTuple):
    cause: Cause
    at: Floats  # x, y


class RoadSpot(NamedTuple):
    """The nearest place on any road to a point."""

    road: int
    along: float
    offset: float
    beyond_m: float  # how far outside the road's edge the point is


@dataclass(frozen=True)
class Draft:
    design: TrackDesign
    rough: bool = False  # in the middle of a drag: quick to draw, and not to be built

    @property
    def roads(self) -> tuple[Road, ...]:
        """Indexed like a track's routes."""
        return self.design.roads

    @cached_property
    def rows(self) -> tuple[Floats, ...]:
        return tuple(rows_of(road) for road in self.roads)

    @cached_property
    def routes(self) -> tuple[Route, ...]:
        lap = sketch(self.rows[LAP], self.design.verge, closed=True, rough=self.rough)
        return (lap, *(self._shortcut_route(shortcut, lap) for shortcut in self.design.shortcuts))

    @property
    def track(self) -> Track | None:
        return self._built if isinstance(self._built, Track) else None

    @property
    def fault(self) -> Fault | None:
        if not isinstance(error := self._built, DesignError):
            return None
        cause, found = error.reason, _KEY.match(error.key)
        if found and found[3] and found[2] in _FEATURE_NAMES:
            # The map shows which one it is, where a file needs a key such as ramps[2].
            cause = cause.with_fields(feature=_FEATURE_NAMES[found[2]])
        if kind := cause.fields.get("kind"):
            cause = cause.with_fields(kind=Cause(str(kind)))  # which the workshop has a word for
        return Fault(cause, np.array(error.near) if error.near else self._place_of(error.key))

    def nearest(self, at: Floats, roads: range | None = None) -> RoadSpot:
        spots = []
        for number in roads or range(len(self.routes)):
            route = self.routes[number]
            span, share, apart, offset = chain.foot(route.centre, route.closed, at)
            beyond = apart - abs(route.road[span, int(offset > 0)])
            spots.append(RoadSpot(number, (span + share) * route.spacing, offset, max(0.0, float(beyond))))
        return min(spots, key=lambda spot: (spot.beyond_m, abs(spot.offset)))

    def with_road(self, number: int, **changes: object) -> "Draft":
        """With some fields of one road changed, and nothing moved to suit."""
        if number == LAP:
            return Draft(replace(self.design, **changes), self.rough)
        shortcuts = list(self.design.shortcuts)
        shortcuts[number - 1] = replace(shortcuts[number - 1], **changes)
        return self.with_road(LAP, shortcuts=tuple(shortcuts))

    @cached_property
    def _built(self) -> Track | DesignError | None:
        try:
            return None if self.rough else build_track(self.design)
        except DesignError as error:
            return error

    def _shortcut_route(self, shortcut: ShortcutDesign, lap: Route) -> Route:
        return sketch(shortcut_rows(shortcut, lap), shortcut.verge, closed=False, rough=self.rough)

    def _place_of(self, key: str) -> Floats:
        """Where on the map a key such as `shortcuts[0].ramps[2]` is."""
        found = _KEY.match(key)
        number = int(found[1]) + 1 if found and found[1] else LAP
        route = self.routes[number]
        if found and found[3] and found[2] in _FEATURE_NAMES:
            feature = getattr(self.roads[number], found[2])[int(found[3])]
            return ground_at(route, middle_of(feature, route)[0])
        if number != LAP:
            return ground_at(route, route.length / 2)
        # What is left concerns the whole lap, or a gap under the grid.
        gaps = [ramp.at for ramp in self.design.ramps if ramp.gap and key == "ramps"]
        return ground_at(route, max(gaps, default=0.0))


def plain_oval(name: str) -> TrackDesign:
    """Something to start from, with its points far enough apart to move one at a time."""
    half = [(0, 0), (70, 4), (127, 27), (146, 70), (127, 113), (70, 136)]
    return TrackDesign(
        format=FORMAT_VERSION,
        name=name,
        points=tuple(Point(x=float(x), y=float(y)) for x, y in half + [(-x, 140 - y) for x, y in half]),
        boxes=(330.0,),
        pads=(Pad(at=400.0),),
    )
