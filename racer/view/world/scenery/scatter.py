"""Strews a theme's trees, houses, rocks and boats over the land, in clumps and clear of the roads."""

import math
from collections import defaultdict
from typing import Protocol

import numpy as np

from racer import geometry
from racer.geometry import Flags, Floats
from racer.track.route import LEFT, RIGHT
from racer.view.world.land.noise import Noise, mix
from racer.view.world.land.terrain import Terrain
from racer.view.world.roadway.survey import CORNER_CURVATURE
from racer.view.world.scenery.props import Copies, load_prop
from racer.view.world.themes.theme import Land, Scatter

_ROAD_MARGIN_M = 0.9  # room for the barrier
_SIGHT_LINE_M = 11.0  # nothing tall stands this close to the inside of a corner
_DISTANT_M = 32.0
_BOBBING_M = 0.14
_BUILDING_SIZES = (0.95, 1.2)
_OVERLAP = 0.72  # crowns and eaves may interlock a little


def outcrops(land: Land) -> Scatter:
    """Rocks that break up the walls of pits and drops."""
    return Scatter(
        prop="boulder",
        tries_per_km=900,
        away_m=(3, 34),
        size=(1.3, 3.2),
        tints=land.rock,
        cover=1,
        habit="outcrop",
    )


class Plots:
    """The ground that has been taken, as circles."""

    _CELL_M = 12.0

    def __init__(self) -> None:
        self._cells: defaultdict[tuple[int, int], list[tuple[float, float, float]]] = defaultdict(list)

    def claim(self, points: Floats, radii: Floats) -> Flags:
        """Takes each circle in turn if it is free, and says which were."""
        granted = []
        for (x, y), radius in zip(points[:, :2].tolist(), radii.tolist(), strict=True):
            cells = [self._cells[i, j] for i in self._span(x, radius) for j in self._span(y, radius)]
            free = all(math.hypot(x - a, y - b) >= radius + size for cell in cells for a, b, size in cell)
            granted.append(free)
            if free:
                for cell in cells:
                    cell.append((x, y, radius))
        return np.array(granted, dtype=bool)

    def _span(self, middle: float, radius: float) -> range:
        return range(int((middle - radius) // self._CELL_M), int((middle + radius) // self._CELL_M) + 1)


class Roadside(Protocol):
    """What things are strewn beside, in sections: a `Survey` of roads, or an arena's wall."""

    centre: Floats
    forward: Floats
    right: Floats
    edge: Floats
    bend: Floats
    length: float

    def clearance(self, points: Floats, limit: float) -> Floats: ...

    def nearness_to_start(self, points: Floats) -> Floats: ...


class Scatterer:
    def __init__(self, survey: Roadside, terrain: Terrain, plots: Plots, random: np.random.Generator) -> None:
        self._survey, self._terrain, self._plots, self._random = survey, terrain, plots, random
        self._noise = Noise(random)
        corner = np.flatnonzero(np.abs(survey.bend) > CORNER_CURVATURE * 1.5)[::2]
        inner_edge = survey.edge[corner, np.where(survey.bend[corner] > 0, LEFT, RIGHT)]
        self._apexes = survey.centre[corner, :2] + survey.right[corner] * inner_edge[:, None]

    def strew(self, kind: Scatter) -> Copies:
        copies = self._tries(kind)
        barren = self._noise.at(copies.points, kind.clump_m)
        if kind.habit == "building":
            barren *= 1 - self._survey.nearness_to_start(copies.points)
        copies = copies.only(barren < mix(0.15, 0.85, kind.cover))
        copies = self._settled(copies, kind)
        copies = copies.only(self._clear_of_roads(copies, kind))
        free = np.ones(len(copies.points), dtype=bool)
        large = ~copies.small
        free[large] = self._plots.claim(copies.points[large], copies.radii[large] * _OVERLAP)
        return copies.only(free)

    def _tries(self, kind: Scatter) -> Copies:
        survey, random = self._survey, self._random
        count = round(kind.tries_per_km * survey.length / 1000)
        section, side = random.integers(len(survey.centre), size=count), random.integers(2, size=count)
        outward = survey.right[section] * np.where(side == LEFT, -1.0, 1.0)[:, None]
        away = np.abs(survey.edge[section, side]) + mix(*kind.away_m, random.random(count) ** 1.4)
        points = survey.centre[section].copy()
        points[:, :2] += outward * away[:, None] + survey.forward[section] * random.uniform(-1, 1, (count, 1))
        angles = random.uniform(0, math.tau, count)
        building = kind.habit == "building"
        facing = outward if building else np.column_stack([np.cos(angles), np.sin(angles)])
        scales = mix(*(_BUILDING_SIZES if building else kind.size), random.random((count, 1)) ** 1.5)
        scales = scales * np.column_stack([np.ones((count, 2)), random.uniform(0.9, 1.15, count)])
        tints = np.array(kind.tints)[random.integers(len(kind.tints), size=count)]
        return Copies.of(kind.prop, points, facing, scales, tints, _BOBBING_M * (kind.habit == "afloat"))

    def _settled(self, copies: Copies, kind: Scatter) -> Copies:
        """Those that the ground suits, moved down onto it."""
        water = self._terrain.water_level
        footing = copies.radii * (0.4 if kind.habit in ("wild", "outcrop") else 0.8)
        low, high = self._terrain.height_range(copies.points, footing)
        if kind.habit == "afloat":
            copies.points[:, 2] = water
            return copies.only(high < water - 0.7)
        if kind.habit == "outcrop":
            under_road = high + copies.heights < copies.points[:, 2] + 1.0
            copies.points[:, 2] = low
            return copies.only(under_road & (low > water - 1.0) & (high - low > footing))
        if kind.habit == "building":
            copies.points[:, 2] = mix(low, high, 0.8)
            return copies.only((low > water + 0.6) & (high - low < 2.6))
        copies.points[:, 2] = mix(low, high, 0.2)
        return copies.only((low > water + 0.6) & (high - low < 1.3 * footing))

    def _clear_of_roads(self, copies: Copies, kind: Scatter) -> Flags:
        """What is meant for the distance is too plain to stand beside another stretch of the road."""
        needed = np.maximum(copies.radii + _ROAD_MARGIN_M, _DISTANT_M * (kind.away_m[0] > _DISTANT_M))
        clear = self._survey.clearance(copies.points, float(needed.max(initial=0.0))) >= needed
        tall = np.flatnonzero(~copies.small)
        reach = _SIGHT_LINE_M + load_prop(copies.name).radius / 2
        for i, _ in geometry.close_pairs(copies.points[tall], self._apexes, reach):
            clear[tall[i]] = False
        return clear
