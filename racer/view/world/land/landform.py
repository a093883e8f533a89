"""The height of the land at any point, shaped round the roads.

The land starts at the level of the nearest roads, or of the lowest where the theme has trestles, and gains
hills with distance. The sea, lakes, valleys, and pits under jumps and beside open edges are cut from that.
Last, it is pressed below every road's surface.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from racer import geometry
from racer.geometry import Flags, Floats
from racer.track.route import LEFT, RIGHT, SPACING_M
from racer.track.surfaces import ICE
from racer.track.track import LAP
from racer.view.world.land.noise import Noise, ease, mix
from racer.view.world.roadway.survey import SIDES, Survey
from racer.view.world.scenery.landmarks import Site
from racer.view.world.themes.theme import Theme

CELL_M = 5.0  # of the terrain's grid beside a road
REACH_M = 270.0  # how far from the roads there is land
BED_DEPTH_M = 2.5  # of inland water
SEA_DEPTH_M = 5.0

_FREEBOARD_M = 2.2  # from the water up to the lowest road
_UNDER_ROAD_M = 0.3
_CLOSE_M = 16.0  # within this of a road every section counts; beyond, a sample is enough
_SAMPLE_SECTIONS = 12
_DEEPEST_PIT_M = 30.0
_DROP_RADIUS_M = 17.0
_CHANNEL_HALF_LENGTH_M = 110.0
_BAY_RADIUS_M = 48.0
_TUNNEL_HILL_M = 15.0
_LOWEST_TRESTLE_M = 1.5
_LAKE_FREEBOARD_M, _LAKE_DEPTH_M, _LAKE_REACH_M = 0.45, 0.7, 190.0
_VALLEY_DEPTH_M, _VALLEY_REACH_M = 24.0, 230.0
_BLUR_STEPS = np.array([(-0.6, -0.3), (0.3, -0.6), (0.6, 0.3), (-0.3, 0.6)]) * CELL_M


class _Beside(NamedTuple):
    """What the roads close to each point ask of it."""

    clearance: Floats
    level: Floats
    ceiling: Floats
    held: Floats  # 1 where a road needs the ground to stand on
    view: Floats  # 1 on the inside of a corner, which drivers need to see across
    tunnel: Floats


def _icy(survey: Survey) -> Flags:
    icy = np.zeros(len(survey.centre), dtype=bool)
    for patch in survey.track.lap.patches:
        icy[patch.first : patch.first + patch.spans] |= patch.surface is ICE
    return icy


class Landform:
    def __init__(self, survey: Survey, theme: Theme, sites: Sequence[Site], noise: Noise) -> None:
        self._survey, self._land, self._sites, self._noise = survey, theme.land, sites, noise
        lowest = (survey.bed[:, None] + survey.bank[:, None] * survey.edge).min()
        self._on_lake = _icy(survey) & (survey.bed < lowest + 1.0) & theme.land.frozen
        self._on_ridge = (survey.route == LAP) & survey.solid & ~survey.fenced.any(axis=1)
        self.water_level = float(lowest) - (_LAKE_FREEBOARD_M if self._on_lake.any() else _FREEBOARD_M)
        self.rim_level = self.water_level + (-SEA_DEPTH_M if theme.land.coast_m else 1.0)
        shortcuts = np.concatenate([survey.away_from_lap(n) for n in range(len(survey.track.routes))])
        # Sections that stand on piles.
        self.stilted = (shortcuts & theme.paving.boardwalk) | (survey.solid & ~survey.fenced.any(axis=1))
        self._highest_level = float(survey.bed.min()) if theme.trestle else np.inf
        self.trestled: Flags = (survey.bed > self._highest_level + _LOWEST_TRESTLE_M) & ~survey.tunnel
        self._pits = self._find_pits()

    def heights(self, points: Floats) -> Floats:
        level, away = self._from_afar(points)
        beside = self._from_beside(points)
        close = ease(_CLOSE_M, 4.0, beside.clearance)
        level, away = mix(level, beside.level, close), mix(away, beside.clearance, close)

        ground = np.minimum(level, self._highest_level)
        heights = ground - _UNDER_ROAD_M + self._hills(points, away) * (1 - 0.85 * beside.view)
        heights = mix(heights, np.maximum(heights, level + _TUNNEL_HILL_M), beside.tunnel)
        heights -= _VALLEY_DEPTH_M * self._basin(points, self._on_ridge, _VALLEY_REACH_M)
        heights = np.maximum(heights, self.water_level + 1.0)
        lake = self._basin(points, self._on_lake, _LAKE_REACH_M)
        heights = mix(heights, self.water_level - _LAKE_DEPTH_M, lake)
        heights = mix(heights, self.rim_level, self._offshore(points, away, ground))
        heights = mix(self._with_pits(points, heights), heights, beside.held)
        return np.minimum(self._with_plinths(points, heights), beside.ceiling)

    def _from_afar(self, points: Floats) -> tuple[Floats, Floats]:
        """The blended level of the roads round each point, and its rough distance from the nearest."""
        survey = self._survey
        samples = np.column_stack([survey.centre[:, :2], survey.bed])[::_SAMPLE_SECTIONS]
        total, weights = np.full(len(points), self.water_level * 1e-18), np.full(len(points), 1e-18)
        nearest = np.full(len(points), REACH_M)
        for i, j in geometry.close_pairs(points, samples, REACH_M):
            distance = np.hypot(points[i, 0] - samples[j, 0], points[i, 1] - samples[j, 1])
            weight = ((1 - distance / REACH_M) / (distance**2 + 300)) ** 2
            total += np.bincount(i, weight * samples[j, 2], len(points))
            weights += np.bincount(i, weight, len(points))
            np.minimum.at(nearest, i, distance)
        return total / weights, np.maximum(nearest - float(np.abs(survey.edge).mean()), 0.0)

    def _from_beside(self, points: Floats) -> _Beside:
        survey, count = self._survey, len(points)
        clearance, ceiling = np.full(count, _CLOSE_M), np.full(count, np.inf)
        total, weights, held, brink, view, tunnel = np.zeros((6, count))
        for pairs in survey.near(points, _CLOSE_M):
            i, j, away = pairs.point, pairs.section, pairs.clearance
            np.minimum.at(clearance, i, away)
            edge_height = survey.bed[j] + survey.bank[j] * np.clip(pairs.offset, *survey.edge[j].T)
            weight = np.where(survey.bridge[j], 1e-4, 1.0) / (away + 1.5) ** 4
            total += np.bincount(i, weight * edge_height, count)
            weights += np.bincount(i, weight, count)

            # If each corner of every cell that a section touches is under its plane, so is the whole cell.
            reach = CELL_M * np.abs(survey.forward[j]).sum(axis=1)
            touches = (pairs.outside < reach + 0.5) & (np.abs(pairs.ahead) < reach + SPACING_M)
            np.minimum.at(ceiling, i[touches], survey.surface(pairs)[touches] - _UNDER_ROAD_M)

            fenced = survey.fenced[j, np.where(pairs.offset > 0, RIGHT, LEFT)]
            holds = fenced & ~self.stilted[j] & ~self.trestled[j] & pairs.abreast
            np.maximum.at(held, i[holds], ease(9.0, 2.0, away[holds]))
            drops = ~fenced & survey.solid[j] & (np.abs(pairs.ahead) < CELL_M)
            np.maximum.at(brink, i[drops], ease(12.0, 8.0, away[drops]))
            fading = ease(_CLOSE_M, _CLOSE_M - 5, away)
            inside = ease(0.008, 0.02, -survey.bend[j] * np.sign(pairs.offset))
            np.maximum.at(view, i, inside * fading)
            np.maximum.at(tunnel, i, survey.tunnel[j] * pairs.abreast * ease(_CLOSE_M + 6, 8.0, away))
        held *= 1 - brink  # a drop must look like one, even if the road across from it then needs a wall
        return _Beside(clearance, total / np.maximum(weights, 1e-30), ceiling, held, view, tunnel)

    def _basin(self, points: Floats, sections: Flags, reach: float) -> Floats:
        """1 round some sections of the lap, and 0 both out of reach and beside the rest of it."""
        if not sections.any():
            return np.zeros(len(points))
        survey = self._survey
        inside, outside = np.full((2, len(points)), reach)
        for distances, chosen in ((inside, sections), (outside, ~sections & (survey.route == LAP))):
            samples = survey.centre[chosen][::4]
            for i, j in geometry.close_pairs(points, samples, reach):
                np.minimum.at(distances, i, np.linalg.norm(points[i, :2] - samples[j, :2], axis=1))
        return ease(reach, reach * 0.35, inside) * ease(0.85, 0.42, inside / (inside + outside + 1e-6))

    def _hills(self, points: Floats, away: Floats) -> Floats:
        """Blurred over a cell, since a cliff any sharper than the grid comes out as saw teeth."""
        sharp = [self._sharp_hills(points[:, :2] + step, away) for step in _BLUR_STEPS]
        blurred: Floats = np.mean(sharp, axis=0)
        return blurred

    def _sharp_hills(self, points: Floats, away: Floats) -> Floats:
        land, noise = self._land, self._noise
        shape = noise.rough(points, land.hill_size_m) - 0.3 + 0.25 * ease(40.0, 160.0, away)
        heights = land.hill_height_m * shape * ease(*land.hill_foot_m, away)
        if land.terrace_m:
            steps = heights / land.terrace_m
            heights = land.terrace_m * mix(np.floor(steps) + ease(0.3, 0.8, steps % 1), steps, 0.15)
        return heights + (noise.at(points, 17.0) - 0.4) * 2.0 * ease(2.0, 14.0, away)

    def _offshore(self, points: Floats, away: Floats, level: Floats) -> Floats:
        """0 inland, and 1 where the land has given way to the sea, or to the plain round it."""
        rim = ease(REACH_M - 110, REACH_M - 25, away)
        if self._land.coast_m is None:
            return rim
        altitude = level - self.water_level
        bias = np.minimum(altitude * 0.014, 0.3) + 0.4 * self._survey.nearness_to_start(points)
        inland = ease(0.47, 0.85, self._noise.rough(points, 150.0) + bias)
        coast = mix(*self._land.coast_m, inland)
        return np.maximum(rim, ease(coast, coast + 20 + altitude, away))

    def _find_pits(self) -> Floats:
        """Round holes, as rows of x, y, floor and radius. Overlapping, they make channels and bays."""
        survey = self._survey
        floors = np.maximum(survey.bed - _DEEPEST_PIT_M, self.water_level - BED_DEPTH_M)
        pits: list[Floats] = [np.empty((0, 4))]
        for side, sign in SIDES:
            j = np.flatnonzero((survey.solid & ~survey.fenced[:, side]) | self.stilted)[::2]
            middles = survey.centre[j, :2] + survey.right[j] * (survey.edge[j, side, None] + sign * 11.0)
            pits.append(np.column_stack([middles, floors[j], np.full(len(j), _DROP_RADIUS_M)]))
        across = np.arange(-_CHANNEL_HALF_LENGTH_M, _CHANNEL_HALF_LENGTH_M, 5.0)[:, None]
        for start, end in geometry.runs(~survey.solid, closed=False):
            middle = (start + end) // 2
            meander = 9.0 * np.sin(across / 22) * ease(15.0, 50.0, np.abs(across))
            line = (
                survey.centre[middle, :2] + survey.right[middle] * across + survey.forward[middle] * meander
            )
            radius = (end - start) * SPACING_M / 2 + 6.0 + 6.0 * ease(12.0, 40.0, np.abs(across))
            pits.append(np.column_stack([line, np.full(len(line), floors[middle]), radius]))
        for site in self._sites:
            if site.kind.on_shore and self._land.coast_m:
                floor = self.water_level - SEA_DEPTH_M
                pits += [
                    np.array([[*(site.point[:2] + site.outward * out), floor, _BAY_RADIUS_M]])
                    for out in (25.0, 70.0, 115.0)
                ]
        return np.vstack(pits)

    def _with_pits(self, points: Floats, heights: Floats) -> Floats:
        dug, pits = heights.copy(), self._pits
        if len(pits):
            for i, j in geometry.close_pairs(points, pits, float(pits[:, 3].max()) + 4.0):
                distance = np.linalg.norm(points[i, :2] - pits[j, :2], axis=1)
                depth = ease(pits[j, 3] + 4.0, pits[j, 3] * 0.7, distance)
                np.minimum.at(dug, i, mix(heights[i], pits[j, 2], depth))
        return dug

    def _with_plinths(self, points: Floats, heights: Floats) -> Floats:
        """Level ground for each landmark that stands on it."""
        plinths = np.array([(*site.point, site.kind.radius_m) for site in self._sites if site.kind.radius_m])
        if len(plinths):
            plinths[:, 2] = np.minimum(plinths[:, 2], self._highest_level)
            for i, j in geometry.close_pairs(points, plinths, float(plinths[:, 3].max()) + 12.0):
                distance = np.linalg.norm(points[i, :2] - plinths[j, :2], axis=1)
                heights[i] = mix(heights[i], plinths[j, 2], ease(12.0, 2.0, distance - plinths[j, 3]))
        return heights
