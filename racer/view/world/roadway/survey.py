"""Where the roads are, asked of many points at once. Everything that must keep off a road asks here."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from racer import geometry
from racer.geometry import Flags, Floats, Ints
from racer.track.building.shaping import HEADROOM_M
from racer.track.route import LEFT, RIGHT, SPACING_M, Route
from racer.track.track import LAP, Track
from racer.view.world.land.noise import ease

SIDES = ((LEFT, -1.0), (RIGHT, 1.0))  # each side's column, and the sign of its offsets
CORNER_CURVATURE = 1 / 75

_BRIDGE_APPROACH_SECTIONS = 14
_VILLAGE_M = 130.0
_PAVED_OVER_DEPTH_M, _PAVED_OVER_INSET_M = 1.0, 1.0
_ONE_STRETCH_SECTIONS = 6


def looped(route: Route, values: NDArray[Any]) -> NDArray[Any]:
    """Values for each section, with a closed route's first repeated, so that every span has two ends."""
    return np.concatenate([values, values[:1]]) if route.closed else values


def rail(route: Route, offsets: Floats) -> Floats:
    """A line on the road's surface from end to end."""
    return looped(route, route.points_at(offsets))


def widened(flags: Flags, sections: int, closed: bool) -> Flags:
    """True within some sections of any that is."""
    return geometry.taper(np.where(flags, 0.0, sections + 1.0), 1.0, closed) <= sections


def bends(route: Route) -> Floats:
    """Curvature without the wobble; positive to the left."""
    return geometry.smooth(route.curvature, 3.0, route.closed)


class Nearby(NamedTuple):
    """Pairs of a point and a section close to it."""

    point: Ints
    section: Ints
    ahead: Floats
    offset: Floats
    outside: Floats  # how far beyond the verge, sideways; negative over the road

    @property
    def abreast(self) -> Flags:
        return np.abs(self.ahead) <= SPACING_M

    @property
    def clearance(self) -> Floats:
        distance: Floats = np.hypot(np.maximum(np.abs(self.ahead) - 1.0, 0), np.maximum(self.outside, 0))
        return distance


class Survey:
    """The sections of every route, end to end in one set of arrays."""

    def __init__(self, track: Track) -> None:
        def gathered(name: str) -> NDArray[Any]:
            return np.concatenate([getattr(route, name) for route in track.routes])

        self.track = track
        self.length = sum(route.length for route in track.routes)
        self.centre: Floats = gathered("centre")
        self.forward: Floats = gathered("forward")
        self.right: Floats = gathered("right")
        self.bank: Floats = gathered("bank")
        self.edge: Floats = gathered("edge")
        self.solid: Flags = gathered("solid")
        self.fenced: Flags = gathered("fenced")
        self.tunnel: Flags = gathered("tunnel")
        self.bed: Floats = self.centre[:, 2] - gathered("lift")  # the height that the road has without ramps
        self.route = np.repeat(np.arange(len(track.routes)), [len(route.centre) for route in track.routes])
        self.bend = np.concatenate([bends(route) for route in track.routes])
        self.grade = np.concatenate(
            [np.gradient(route.centre[:, 2] - route.lift, route.spacing) for route in track.routes]
        )
        self.half_width = float(np.abs(self.edge).max())
        self.bridge = self._bridges()

    def near(self, points: Floats, margin: float) -> Iterator[Nearby]:
        """At least every section whose ground is within `margin` of a point, in plan."""
        for i, j in geometry.close_pairs(points, self.centre, self.half_width + margin + SPACING_M):
            east, north = (points[i, :2] - self.centre[j, :2]).T
            along_x, along_y = self.forward[j].T
            offset = east * along_y - north * along_x
            outside = np.maximum(self.edge[j, LEFT] - offset, offset - self.edge[j, RIGHT])
            yield Nearby(i, j, east * along_x + north * along_y, offset, outside)

    def surface(self, pairs: Nearby) -> Floats:
        """The height at each point of its section's surface, carried on as a plane."""
        j = pairs.section
        heights: Floats = self.bed[j] + self.bank[j] * pairs.offset + self.grade[j] * pairs.ahead
        return heights

    def clearance(self, points: Floats, limit: float) -> Floats:
        """How far each point is from any road or verge, in plan, up to a limit."""
        least = np.full(len(points), limit, dtype=float)
        for pairs in self.near(points, limit):
            np.minimum.at(least, pairs.point, pairs.clearance)
        return least

    def paved_over(self, points: Floats, triangles: NDArray[Any]) -> Flags:
        """Which triangles are just under one stretch of road, and well away from any gap or drop."""
        under, exposed = np.full(len(points), np.nan), np.zeros(len(points), dtype=bool)
        for pairs in self.near(points, 0.0):
            close = np.abs(self.surface(pairs) - points[pairs.point, 2]) < _PAVED_OVER_DEPTH_M
            covers = close & pairs.abreast & (pairs.outside < -_PAVED_OVER_INSET_M)
            np.fmin.at(under, pairs.point[covers], pairs.section[covers])
            exposed[pairs.point[~(self.solid & self.fenced.all(axis=1))[pairs.section]]] = True
        under[exposed] = np.nan
        hidden: Flags = np.ptp(under[triangles], axis=1) <= _ONE_STRETCH_SECTIONS
        return hidden

    def road_below(self, points: Floats, margin: float) -> Flags:
        found = np.zeros(len(points), dtype=bool)
        for pairs in self.near(points, margin):
            lower = self.surface(pairs) < points[pairs.point, 2] - (HEADROOM_M - 1.0)
            found[pairs.point[lower & (pairs.clearance <= margin)]] = True
        return found

    def road_above(self, points: Floats, margin: float) -> Floats:
        """The height of the lowest road that passes over each point, or infinity."""
        lowest = np.full(len(points), np.inf)
        for pairs in self.near(points, margin):
            heights = self.surface(pairs)
            over = (heights > points[pairs.point, 2] + HEADROOM_M - 1.0) & (pairs.clearance <= margin)
            np.minimum.at(lowest, pairs.point[over], heights[over])
        return lowest

    def on_another_route(self, points: Floats, own: int, margin: float = 0.0) -> Flags:
        """Which points lie on the road or verge of another route at their own level, as at a junction."""
        found = np.zeros(len(points), dtype=bool)
        if self.track.shortcuts:
            for pairs in self.near(points, margin):
                level = np.abs(self.surface(pairs) - points[pairs.point, 2]) < HEADROOM_M
                other = self.route[pairs.section] != own
                found[pairs.point[other & level & pairs.abreast & (pairs.outside < margin)]] = True
        return found

    def lap_height(self, points: Floats) -> Floats:
        """The height of the lap's surface at the points that lie on it, and NaN at the rest."""
        lap, heights = self.track.lap, np.full(len(points), np.nan)
        for pairs in self.near(points, 0.0):
            level = np.abs(self.surface(pairs) - points[pairs.point, 2]) < HEADROOM_M / 2
            on_lap = (self.route[pairs.section] == LAP) & level & pairs.abreast & (pairs.outside < 0.3)
            found, first = np.unique(pairs.point[on_lap], return_index=True)
            for point, section in zip(found.tolist(), pairs.section[on_lap][first].tolist(), strict=True):
                _, along, offset = lap.locate(points[point, 0], points[point, 1], section)
                heights[point] = lap.point(along, offset)[2]
        return heights

    def nearness_to_start(self, points: Floats) -> Floats:
        """1 round the start line, where every track has its village, falling to 0."""
        return ease(_VILLAGE_M, _VILLAGE_M / 2, np.linalg.norm(points[:, :2] - self.centre[0, :2], axis=1))

    def away_from_lap(self, number: int) -> Flags:
        """The sections of a route where it is a shortcut on ground of its own."""
        index = np.arange(len(self.track.routes[number].centre))
        if number == LAP:
            return np.zeros(len(index), dtype=bool)
        shortcut = self.track.shortcuts[number - 1]
        return (index >= shortcut.parted) & (index <= shortcut.meeting)

    def _bridges(self) -> Flags:
        """The sections that pass over another road, and their approaches."""
        found = []
        for route in self.track.routes:
            over = self.road_below(route.points_at(route.edge[:, LEFT]), 1.0)
            over |= self.road_below(route.points_at(route.edge[:, RIGHT]), 1.0)
            over |= self.road_below(route.centre, 1.0)
            found.append(widened(over, _BRIDGE_APPROACH_SECTIONS, route.closed))
        return np.concatenate(found)
