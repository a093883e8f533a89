"""Decides what stands in and round an arena. Like a track's layout, it makes arrays and no nodes."""

import itertools
import math
import zlib

import numpy as np

from racer import geometry
from racer.geometry import Floats
from racer.track.arena.arena import Arena
from racer.track.arena.shapes import DECK_LEVEL, GROUND_LEVEL
from racer.view.arena.outlines import beyond, raised, rim_of
from racer.view.arena.place import stonework
from racer.view.arena.place.dressing import dressing_of
from racer.view.arena.place.outskirts import CONCOURSE_M, Outskirts
from racer.view.world.drawing.mesh import UP, Mesh, alternating, band, joined
from racer.view.world.land.noise import Noise
from racer.view.world.land.terrain import Terrain
from racer.view.world.layout import Layout
from racer.view.world.scenery.furniture import Strings
from racer.view.world.scenery.glows import distant_glows, haloes_of, lights_among
from racer.view.world.scenery.landmarks import KINDS, Site
from racer.view.world.scenery.props import Copies, load_prop
from racer.view.world.scenery.scatter import Plots, Scatterer

# From the wall
LAMPS_M = 4.6
_TERRACES_M, _LANDMARKS_M = 10.0, 24.0

_TERRACE_EVERY_M, _TERRACE_PLOT_M = 12.4, 5.5
_MAST_EVERY_M = 24.0
_LANDMARKS, _LANDMARK_SCALE = 4, 1.3
_FRONTAGE_SCALE, _SHOULDER = 1.25, 0.8  # a building's half width, as a share of its radius
_FLOODLIT = 0.55


class ArenaLayout(Layout):
    def __init__(self, arena: Arena) -> None:
        self.arena = arena
        self.dressing = dressing = dressing_of(arena.design)
        self.theme = theme = dressing.theme
        self.random = random = np.random.default_rng(zlib.crc32(arena.name.encode()))
        noise, self._plots = Noise(random), Plots()
        outskirts = Outskirts(arena, dressing, noise)
        self.terrain = terrain = Terrain(outskirts, outskirts)

        terraces, lamps, masts = self._terraces(), *self._lamps_and_masts()
        self.sites = self._sites()
        frontage = self._frontage()
        scatterer = Scatterer(outskirts, terrain, self._plots, random)
        strewn = [*frontage, *(scatterer.strew(kind) for kind in theme.scatter)]
        self.props = [*strewn, lamps]
        shades = [np.column_stack([copies.points[:, :2], copies.radii])[~copies.small] for copies in strewn]
        land = terrain.land(noise, np.vstack(shades))
        away = beyond(arena.wall, land.points.astype(float))[0]
        self.land = [land.only(away[land.triangles].max(axis=1) > CONCOURSE_M - 2.0)]
        self.shallows = terrain.shallows()

        strings, pillars = Strings(theme), stonework.pillars(arena, dressing)
        self.bunting = joined(
            strings.between(*ends) for ends in zip(masts.points, np.roll(masts.points, 1, 0), strict=True)
        )
        slabs = {slab: stonework.slab_work(arena, slab, dressing) for slab in arena.slabs}
        seated = self._floodlit(terraces.merged())
        is_a_spectator = seated.uvs[seated.triangles[:, 0], 1] < 0.0  # they alone jump
        self.crowd = seated.only(is_a_spectator)
        # These are drawn from any distance, since all of an arena is in sight from anywhere in it.
        self.stonework = self._floodlit(
            stonework.outer_wall(arena, dressing),
            self._concourse(),
            *(mesh for slab, mesh in slabs.items() if slab.level == GROUND_LEVEL),
            *(copies.merged() for copies in (*pillars, masts)),
            seated.only(~is_a_spectator),
        )
        self.decks = {slab: self._floodlit(mesh) for slab, mesh in slabs.items() if slab.level == DECK_LEVEL}
        lights = [haloes_of(lights_among([lamps, *pillars], strings.lanterns))] * theme.air.lamplit
        self.glows = joined([*lights, distant_glows(strewn, theme)])

        self.routes = ()
        self.markings = self.pads = joined([])
        self.patches = {}
        self.posts, self.roads, self.supports, self.rails, self.tunnels = [], [], [], [], []

    def _ring(self, out_m: float, every_m: float) -> tuple[Floats, Floats]:
        """Points on the land, evenly round the wall and that far from it, and the way out at each."""
        line = raised(rim_of(self.arena.wall, 1.5).out(out_m)[:-1], 0.0)
        points = geometry.resample(line, every_m, closed=True)
        points[:, 2] = self.terrain.height_at(points)
        return points, beyond(self.arena.wall, points)[1]

    def _concourse(self) -> Mesh:
        rim = rim_of(self.arena.wall, 4.0)
        heights = self.arena.terrain(*rim.points.T)
        inner, outer = (raised(rim.out(metres), heights) for metres in (0.5, CONCOURSE_M))
        colour = np.array(self.dressing.concourse)
        slabs = alternating([colour, colour * 0.96], len(heights) - 1)
        return joined([band(inner, outer, slabs), band(outer, outer - UP * 2.0, colour * 0.8)])

    def _terraces(self) -> Copies:
        """Those nearest to the camps are filled first."""
        points, outward = self._ring(_TERRACES_M, _TERRACE_EVERY_M)
        camps = np.array([(camp.x, camp.y) for camp in self.arena.camps])
        away = np.linalg.norm(points[:, None, :2] - camps, axis=2).min(axis=1)
        chosen = np.sort(np.argsort(away)[: round(len(points) * self.dressing.crowded)])
        self._plots.claim(points[chosen], np.full(len(chosen), _TERRACE_PLOT_M))
        tints = np.resize(self.dressing.terraces, (len(chosen), 3))
        mirrors = np.resize([(1, 1, 1), (-1, 1, 1)], (len(chosen), 3))
        return Copies.of("terrace", points[chosen], outward[chosen], mirrors, tints)

    def _lamps_and_masts(self) -> tuple[Copies, Copies]:
        points, outward = self._ring(LAMPS_M, _MAST_EVERY_M / 2)
        lamps = Copies.of(self.theme.lamp, points[1::2], outward[1::2], 1.2)
        return lamps, Copies.of("mast", points[::2] + UP * 0.3, (0, 1))

    def _sites(self) -> list[Site]:
        """Between the camps, where they are seen across the middle of the floor."""
        kinds = [name for name in self.theme.landmarks if KINDS[name].radius_m]
        first = math.atan2(self.arena.camps[0].y, self.arena.camps[0].x) + math.pi / _LANDMARKS
        sites = []
        for number, name in zip(range(_LANDMARKS), itertools.cycle(kinds)):
            radius = KINDS[name].radius_m * _LANDMARK_SCALE
            points, outward = self._ring(_LANDMARKS_M + radius, 3.0)
            turn = first + number * math.tau / _LANDMARKS
            at = int(np.cos(np.arctan2(points[:, 1], points[:, 0]) - turn).argmax())
            self._plots.claim(points[[at]], np.array([radius]))
            sites.append(Site(name, KINDS[name], points[at], outward[at], outward[at], _LANDMARK_SCALE))
        return sites

    def _frontage(self) -> list[Copies]:
        """A wall of buildings, which steps back behind the terraces and stops at the water."""
        placed: list[Copies] = []
        tints, walked = self.dressing.frontage_tints, 0
        points, outward = self._ring(CONCOURSE_M, 1.0)
        for number, name in enumerate(itertools.cycle(self.dressing.frontage)):
            half_m = load_prop(name).radius * _FRONTAGE_SCALE * _SHOULDER
            if (at := walked + round(half_m)) >= len(points):
                break
            walked = at + round(half_m) + 1
            for back_m in (1.0, 2 * _TERRACE_PLOT_M - 2.0):
                point = points[[at]] + np.append(outward[at], 0.0) * (half_m + back_m)
                point[:, 2] = self.terrain.height_at(point)
                if (
                    point[0, 2] > self.terrain.water_level + 0.6
                    and self._plots.claim(point, np.array([half_m]))[0]
                ):
                    placed.append(
                        Copies.of(name, point, outward[at], _FRONTAGE_SCALE, tints[number % len(tints)])
                    )
                    break
        return placed

    def _floodlit(self, *meshes: Mesh) -> Mesh:
        mesh = joined(meshes).welded()
        if self.theme.air.lamplit:
            mesh.uvs[mesh.uvs[:, 0] == 0.0, 0] = _FLOODLIT
        return mesh
