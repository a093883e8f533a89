"""Dresses the open land in a theme. Anything that a kart can reach is either solid or ankle high."""

import math

import numpy as np

from racer.geometry import Floats
from racer.sim.grounds.island import RADIUS_M, WADING_M, WATER_LEVEL, OpenLand
from racer.view.world.drawing.mesh import joined
from racer.view.world.land.landform import SEA_DEPTH_M
from racer.view.world.land.noise import Noise, ease, mix
from racer.view.world.land.terrain import Terrain
from racer.view.world.layout import Layout
from racer.view.world.scenery.landmarks import KINDS, Site
from racer.view.world.scenery.props import Copies, load_prop
from racer.view.world.themes.theme import Scatter, Theme

_SHALLOWS_M = 1.1  # drawn deeper than a kart wades, or they would be all foam
_FAR_SHORE_M = (60.0, 170.0, 215.0, 260.0)  # offshore: where its hills rise, and where they fall away
_FAR_HILLS_M = 32.0
_GROUND_COVER = 15_000  # tries
_COVER_HEIGHT_M, _LOW_PROP_M, _TREE_PROP_M = 0.5, 2.5, 5.0
_BARE_START_M, _BEACH_M = 8.0, 16.0
_TREE_SIZES = (1.0, 1.7)
_BUOYS, _BALLOONS = 150, 3
_LANDMARK_SCALE = 1.15


class _Island:
    """The land as `Terrain` asks for it, with hills across the water unless the theme is at sea."""

    def __init__(self, land: OpenLand, theme: Theme, noise: Noise) -> None:
        self._land, self._theme, self._noise = land, theme.land, noise
        self.water_level, self.rim_level = WATER_LEVEL, WATER_LEVEL - SEA_DEPTH_M
        turns = np.arange(1600.0)
        self.centre: Floats = _bearing(turns * 2.4) * RADIUS_M * np.sqrt(turns / len(turns))[:, None]
        self.half_width = WADING_M

    def heights(self, points: Floats) -> Floats:
        beyond = self._land.offshore(points)
        heights = self._land.heights(points)
        heights = np.maximum(heights - _SHALLOWS_M * ease(0.0, 6.0, beyond), self.rim_level)
        if self._theme.coast_m:
            return heights
        hills = 10.0 + _FAR_HILLS_M * self._noise.rough(points, self._theme.hill_size_m)
        return heights + hills * ease(*_FAR_SHORE_M[:2], beyond) * ease(*_FAR_SHORE_M[:1:-1], beyond)


def _bearing(angles: Floats) -> Floats:
    return np.column_stack([np.cos(angles), np.sin(angles)])


class LandLayout(Layout):
    """A world with no road."""

    def __init__(self, land: OpenLand, theme: Theme) -> None:
        self.routes = ()
        self.theme, self.random = theme, np.random.default_rng(land.seed)
        self._open, self._noise = land, Noise(self.random)
        island = _Island(land, theme, self._noise)
        self.terrain = Terrain(island, island)
        self.sites = self._sites()
        trees = self._trees()
        self.props = [*trees, *self._ground_cover(), *self._across_the_water(), self._buoys()]
        shades = [np.column_stack([copies.points[:, :2], copies.radii]) for copies in trees]
        self.land = [self.terrain.land(self._noise, np.vstack([*shades, land.landmarks]))]
        self.shallows = self.terrain.shallows()
        self.markings = self.pads = self.bunting = self.glows = joined([])
        self.patches = {}
        self.posts, self.roads, self.supports, self.rails, self.tunnels = [], [], [], [], []

    def _sites(self) -> list[Site]:
        standing = [name for name in self.theme.landmarks if KINDS[name].radius_m]
        spots = [(standing[n % len(standing)], x, y) for n, (x, y, _) in enumerate(self._open.landmarks)]
        floating = _bearing(np.arange(_BALLOONS) * math.tau / _BALLOONS - 0.3) * RADIUS_M * 0.7
        sites = []
        for name, x, y in spots + [("balloon", x, y) for x, y in floating.tolist()]:
            outward = np.array([x, y]) / math.hypot(x, y)
            point = np.array([x, y, self._open.height_at(x, y)])
            sites.append(Site(name, KINDS[name], point, outward, outward, _LANDMARK_SCALE))
        return sites

    def _trees(self) -> list[Copies]:
        kinds = [
            kind
            for kind in self.theme.scatter
            if kind.habit == "wild"
            and load_prop(kind.prop).radius < _TREE_PROP_M < load_prop(kind.prop).height
        ]
        spots = np.array(self._open.trees)[:, :2]
        chosen = self.random.integers(len(kinds), size=len(spots))
        return [self._copies(kind, spots[chosen == n], _TREE_SIZES) for n, kind in enumerate(kinds)]

    def _ground_cover(self) -> list[Copies]:
        """It is what shows a driver their speed."""
        kinds = [kind for kind in self.theme.scatter if kind.habit == "wild" and _is_low(kind)]
        strewn = []
        for kind in kinds:
            count = round(_GROUND_COVER * kind.tries_per_km / sum(each.tries_per_km for each in kinds))
            spots = self._spots(kind, count, (_BARE_START_M, RADIUS_M * 1.15))
            largest = max(_COVER_HEIGHT_M / load_prop(kind.prop).height, kind.size[0] * _is_soft(kind) * 1.5)
            strewn.append(
                self._copies(kind, spots[self._open.offshore(spots) < -_BEACH_M], (largest / 2, largest))
            )
        return strewn

    def _across_the_water(self) -> list[Copies]:
        strewn = []
        for kind in self.theme.scatter:
            afloat = kind.habit == "afloat"
            if afloat or not _is_low(kind):
                spots = self._spots(kind, kind.tries_per_km * 2, (RADIUS_M, RADIUS_M + _FAR_SHORE_M[2]))
                low, high = self.terrain.height_range(spots, load_prop(kind.prop).radius * 0.6)
                level = kind.habit == "wild" or high - low < 2.0
                fits = high < WATER_LEVEL - 1.0 if afloat else (low > WATER_LEVEL + 0.6) & level
                strewn.append(self._copies(kind, spots[fits & (self._open.offshore(spots) > 2 * WADING_M)]))
        return strewn

    def _buoys(self) -> Copies:
        angles = np.arange(_BUOYS) * math.tau / _BUOYS
        spots = _bearing(angles) * (self._open.shore(angles) + WADING_M + 4.0)[:, None]
        return self._copies(Scatter(prop="buoy", tries_per_km=0, away_m=(0, 0), habit="afloat"), spots)

    def _spots(self, kind: Scatter, tries: int, radii: tuple[float, float]) -> Floats:
        """In the kind's own clumps, on a ring about the island's middle."""
        away = np.sqrt(self.random.uniform(radii[0] ** 2, radii[1] ** 2, tries))
        spots: Floats = _bearing(self.random.uniform(0, math.tau, tries)) * away[:, None]
        return spots[self._noise.at(spots, kind.clump_m) < mix(0.3, 0.9, kind.cover)]

    def _copies(self, kind: Scatter, spots: Floats, sizes: tuple[float, float] | None = None) -> Copies:
        count, random = len(spots), self.random
        ground = np.maximum(self.terrain.height_at(spots) - 0.08, WATER_LEVEL)
        return Copies.of(
            kind.prop,
            np.column_stack([spots, ground]),
            _bearing(random.uniform(0, math.tau, count)),
            random.uniform(*(sizes or kind.size), (count, 1)),
            np.array(kind.tints)[random.integers(len(kind.tints), size=count)],
        )


def _is_low(kind: Scatter) -> bool:
    return load_prop(kind.prop).height < _LOW_PROP_M


def _is_soft(kind: Scatter) -> bool:
    """Grass and flowers, which nobody expects to be stopped by."""
    return load_prop(kind.prop).height < 1.0
