"""Decides where everything in the world goes. It makes arrays and no nodes, so it needs no window."""

import zlib

import numpy as np

from racer.track.track import Track
from racer.view.set_pieces.footprints import footprints
from racer.view.world.drawing.mesh import joined
from racer.view.world.land.landform import Landform
from racer.view.world.land.noise import Noise
from racer.view.world.land.terrain import Terrain
from racer.view.world.roadway import barriers, markings
from racer.view.world.roadway.patches import coated_patches
from racer.view.world.roadway.road import RoadSurface
from racer.view.world.roadway.supports import Supports
from racer.view.world.roadway.survey import Survey
from racer.view.world.roadway.trestles import lattice
from racer.view.world.roadway.tunnels import find_tunnels
from racer.view.world.scenery.deck_furniture import deck_furniture
from racer.view.world.scenery.furniture import Furniture
from racer.view.world.scenery.glows import Pools, distant_glows, glows, road_lights
from racer.view.world.scenery.landmarks import find_sites
from racer.view.world.scenery.props import load_prop
from racer.view.world.scenery.scatter import Plots, Scatterer, outcrops
from racer.view.world.themes import theme_of

_TUNNEL_PLOT_M = 7.0  # beyond the verge


class Layout:
    def __init__(self, track: Track) -> None:
        self.routes = track.routes
        self.theme = theme = theme_of(track.design)
        self.random = random = np.random.default_rng(zlib.crc32(track.name.encode()))
        noise, survey, routes = Noise(random), Survey(track), range(len(track.routes))

        self.sites = find_sites(survey, theme)
        landform = Landform(survey, theme, self.sites, noise)
        self.terrain = terrain = Terrain(survey, landform)
        tunnels = find_tunnels(survey)

        plots = Plots()
        for site in self.sites:
            plots.claim(site.footprints, site.footprints[:, 2])
        machinery = footprints(track)
        plots.claim(machinery, machinery[:, 2])
        furniture = Furniture(survey, terrain, theme, plots)
        for site in self.sites:
            plots.claim(site.forecourt, site.forecourt[:, 2])
        bored = survey.centre[survey.tunnel]
        plots.claim(bored, np.full(len(bored), survey.half_width + _TUNNEL_PLOT_M))
        scatterer = Scatterer(survey, terrain, plots, random)
        strewn = [scatterer.strew(kind) for kind in (*theme.scatter, outcrops(theme.land))]
        self.props = [*furniture.copies, *strewn]
        self.posts = [furniture.bridge_lamps, *(barriers.posts(barrier, theme) for barrier in track.barriers)]
        self.posts += deck_furniture(survey, landform.trestled, theme)

        shades = [np.column_stack([copies.points[:, :2], copies.radii])[~copies.small] for copies in strewn]
        land = terrain.land(noise, np.vstack(shades))
        # Land that nobody can see would still cost a depth test for each of the road's pixels.
        hidden = survey.paved_over(land.points.astype(float), land.triangles)
        self.land = [land.only(~hidden), *(bore.hill(terrain, noise) for bore in tunnels)]
        self.shallows = terrain.shallows()
        self.roads = [RoadSurface(survey, number, theme.paving).mesh() for number in routes]
        self.patches = coated_patches(track.routes, theme.paving)
        self.markings = markings.markings(track, theme.paving, random)
        self.pads = markings.pads(track)
        self.supports = [
            Supports(survey, number, landform, terrain, theme.paving).mesh() for number in routes
        ]
        if theme.trestle:
            self.supports += [
                lattice(survey, number, landform.trestled[survey.route == number], terrain, theme.trestle)
                for number in routes
            ]
        self.bunting = furniture.bunting
        self.glows = joined([])
        if theme.air.lamplit:
            lights = road_lights(survey, furniture, theme)
            self.glows = joined([glows(survey, lights, theme, random), distant_glows(strewn, theme)])
            if theme.air.starlit:
                self._light_the_roads(Pools(survey, lights))
        self.rails = [barriers.rails(barrier, theme) for barrier in track.barriers]
        self.tunnels = [bore.lining(theme.paving) for bore in tunnels]

    @property
    def triangles(self) -> int:
        """Roughly how many the whole world has."""
        meshes = (*self.land, *self.supports, *self.rails, *self.tunnels, *(it.margins for it in self.roads))
        props = sum(
            len(it.points) * len(load_prop(it.name).mesh.triangles) for it in (*self.props, *self.posts)
        )
        return props + sum(len(mesh.triangles) for mesh in meshes)

    def _light_the_roads(self, pools: Pools) -> None:
        self.markings = pools.lighten(self.markings)
        self.patches = {coat: [pools.lighten(joined(its), coat.colour)] for coat, its in self.patches.items()}
        self.roads = [
            road._replace(
                paved=pools.lighten(road.paved, road.coat.colour), margins=pools.lighten(road.margins)
            )
            for road in self.roads
        ]
