"""A built track: the lap, its shortcuts, and where things are on them.

Progress is always metres round the lap's own centre line. A shortcut maps its length onto the
stretch that it replaces, so progress is continuous whichever way a kart goes.
"""

from dataclasses import dataclass, field
from typing import Any, Final

import numpy as np
from mypy_extensions import mypyc_attr
from numpy.typing import NDArray

from racer import geometry
from racer.causes import Cause
from racer.geometry import Floats
from racer.track.design import TrackDesign
from racer.track.route import LEFT, RIGHT, Route, Section
from racer.track.surfaces import Surface

LAP: Final = 0  # the index of the lap itself among a track's routes
_NOSE_SECTIONS: Final = 8


@dataclass(slots=True)
class Place:
    """Where something is on a track. `Track.follow` keeps it up to date."""

    route: int = LAP
    index: int = 0
    along: float = 0.0
    offset: float = 0.0


@dataclass(frozen=True, eq=False)
class Shortcut:
    name: str
    route: Route
    leaves: int  # sections of the lap that are also the route's first and last
    joins: int
    parted: int  # the route's first and last sections that are clear of the lap
    meeting: int
    progress: Floats  # metres round the lap at each of the route's sections

    @property
    def halfway(self) -> float:
        return float(self.progress[(self.parted + self.meeting) // 2])


@dataclass(frozen=True, eq=False)
class Barrier:
    """An unbroken wall. Its foot runs the way of the race, with the road on its other side."""

    side: int
    foot: Floats


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(eq=False)
class Track:
    design: TrackDesign
    lap: Route
    shortcuts: tuple[Shortcut, ...]
    barriers: tuple[Barrier, ...]
    warnings: tuple[Cause, ...] = ()
    routes: tuple[Route, ...] = field(init=False)
    # Each whole way round: the lap, then the lap by way of each shortcut. Indexed like `routes`.
    courses: tuple[Route, ...] = field(init=False)
    _junctions: dict[tuple[int, int], tuple[int, int]] = field(init=False)
    _noses: dict[tuple[int, int], tuple[int, int]] = field(init=False)

    def __post_init__(self) -> None:
        self.routes = (self.lap, *[shortcut.route for shortcut in self.shortcuts])
        self.courses = (self.lap, *[_lap_by_way_of(shortcut, self.lap) for shortcut in self.shortcuts])
        self._junctions = self._find_junctions()
        # Where a shortcut leaves at a steep angle, its far edge meets the lap a little beyond the junction.
        self._noses = {
            (route, index + step): link
            for (route, index), link in self._junctions.items()
            for step in range(-_NOSE_SECTIONS, _NOSE_SECTIONS + 1)
            if route == LAP
        }

    @property
    def name(self) -> str:
        return self.design.name

    @property
    def length(self) -> float:
        return self.lap.length

    def _find_junctions(self) -> dict[tuple[int, int], tuple[int, int]]:
        """For each section where two routes overlap, the other route and a section of it close by."""
        links = {}
        for number, shortcut in enumerate(self.shortcuts, start=1):
            on_lap = shortcut.progress / self.lap.spacing
            last = shortcut.route.spans
            for own in (np.arange(shortcut.parted + 1), np.arange(shortcut.meeting - 1, last + 1)):
                for index in own.tolist():
                    links[number, index] = (LAP, int(on_lap[index]) % self.lap.spans)
                for index in range(int(on_lap[own[0]]), int(on_lap[own[-1]]) + 1):
                    links[LAP, index] = (number, min(int(np.interp(index, on_lap[own], own)), last - 1))
        return links

    def place_at(self, along: float, offset: float = 0.0, route: int = LAP) -> Place:
        road = self.routes[route]
        index, share = road.span_at(along)
        return Place(route, index, (index + share) * road.spacing, offset)

    def section(self, place: Place) -> Section:
        return self.routes[place.route].sections[place.index]

    def point(self, place: Place) -> tuple[float, float, float]:
        return self.routes[place.route].point(place.along, place.offset)

    def surface(self, place: Place) -> Surface:
        return self.routes[place.route].surface(place.index, place.offset)

    def progress(self, place: Place) -> float:
        """Metres round the lap, from 0 to its length."""
        if place.route == LAP:
            return place.along
        shortcut = self.shortcuts[place.route - 1]
        index, share = shortcut.route.span_at(place.along)
        return geometry.lerp(shortcut.progress.item(index), shortcut.progress.item(index + 1), share)

    def follow(self, place: Place, x: float, y: float) -> None:
        """Move a place to a point near where it was, changing route where the point has left its own."""
        route = self.routes[place.route]
        place.index, place.along, place.offset = route.locate(x, y, place.index)
        link = self._junctions.get((place.route, place.index))
        if link is None:
            section = route.sections[place.index]
            if section.edge_left <= place.offset <= section.edge_right:
                return
            link = self._noses.get((place.route, place.index))
            if link is None:
                return
        other = Place(link[0], *self.routes[link[0]].locate(x, y, link[1]))
        if self._fit(other) > self._fit(place):
            place.route, place.index = other.route, other.index
            place.along, place.offset = other.along, other.offset

    def _fit(self, place: Place) -> int:
        """How well a route describes a place: road beats verge beats nothing, and the lap wins a tie."""
        section = self.section(place)
        if place.route != LAP and not 0.0 < place.along < self.routes[place.route].length - 1e-6:
            return -1
        on_road = section.road_left <= place.offset <= section.road_right
        on_ground = section.edge_left <= place.offset <= section.edge_right
        return 2 * (on_road + on_ground) + (on_ground and place.route == LAP)


def _lap_by_way_of(shortcut: Shortcut, lap: Route) -> Route:
    def joined(name: str) -> NDArray[Any]:
        main = getattr(lap, name)
        return np.concatenate(
            [main[: shortcut.leaves], getattr(shortcut.route, name)[:-1], main[shortcut.joins :]]
        )

    saved = shortcut.joins - shortcut.leaves - shortcut.route.spans
    # The road funnels into the narrower shortcut, so a line across it has no step.
    road = joined("road")
    road[:, LEFT] = -geometry.taper(-road[:, LEFT], 0.3, closed=True)
    road[:, RIGHT] = geometry.taper(road[:, RIGHT], 0.3, closed=True)
    return Route(
        closed=True,
        length=lap.length - (shortcut.joins - shortcut.leaves) * lap.spacing + shortcut.route.length,
        centre=joined("centre"),
        bank=joined("bank"),
        road=road,
        edge=joined("edge"),
        lift=joined("lift"),
        solid=joined("solid"),
        fenced=joined("fenced"),
        tunnel=joined("tunnel"),
        patches=(
            *[it for it in lap.patches if it.first + it.spans <= shortcut.leaves],
            *[it._replace(first=it.first - saved) for it in lap.patches if it.first >= shortcut.joins],
        ),
    )
