"""The surface that karts ride on: paving, edge lines, kerbs and verges.

Where a shortcut shares the lap's ground, the surfaces are stacked a few centimetres apart, in the order
that the simulation prefers them: the lap's road, the shortcut's road, the lap's verge, the shortcut's verge.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from racer import geometry
from racer.geometry import Flags, Floats
from racer.track.route import LEFT, RIGHT
from racer.track.track import LAP
from racer.view.world.coats.coat import Coat, lap_coat, shortcut_coat
from racer.view.world.drawing.mesh import UP, Mesh, alternating, band, between, joined
from racer.view.world.land.noise import mix
from racer.view.world.roadway.survey import CORNER_CURVATURE, SIDES, Survey, looped, rail, widened
from racer.view.world.themes.theme import Paving

STRIPS = 4  # a twisting road is not flat from edge to edge
HAZARD = ((1.0, 0.78, 0.12), (0.2, 0.19, 0.36))

_LAYER_M = 0.03
_LINE_M = 0.3
_KERB_M = 1.2
_KERB_RIDGE_M = 0.07
_BRINK = ((0.5, 0.0), (0.35, 0.12), (0.0, 0.12), (0.0, 0.0))  # a striped lip on an open edge: (inset, up)
_ROOFED_SHADE = (0.95, 0.86, 0.8)
_BARRIER_SHADE = 0.86


class RoadMesh(NamedTuple):
    coat: Coat
    paved: Mesh  # its colours are only the light on the coat
    margins: Mesh


class RoadSurface:
    def __init__(self, survey: Survey, number: int, paving: Paving) -> None:
        self._survey, self._number, self._paving = survey, number, paving
        self._route = route = survey.track.routes[number]
        self._solid = route.solid[: route.spans]
        self._coat = lap_coat(paving) if number == LAP else shortcut_coat(paving)
        roofed = route.tunnel | np.isfinite(survey.road_above(route.centre, 0.0))
        gloom = geometry.smooth(roofed.astype(float), 1.0, route.closed)
        light = looped(route, mix(1.0, _ROOFED_SHADE, gloom[:, None]))
        self._light = between(light, light)

    def mesh(self) -> RoadMesh:
        margins = (part for side, sign in SIDES for part in self._margin(side, sign))
        return RoadMesh(self._coat, joined(self._paved()).welded(), joined(margins).welded())

    def _line(self, offsets: Floats, lap_layer: ArrayLike = 0, shortcut_layer: int = 1) -> Floats:
        """A rail along the road, sunk to its layer wherever two routes overlap."""
        points = rail(self._route, offsets)
        if self._number == LAP:
            points[:, 2] -= np.multiply(lap_layer, _LAYER_M)
        else:
            on_lap = self._survey.lap_height(points)
            points[:, 2] = np.where(np.isnan(on_lap), points[:, 2], on_lap - shortcut_layer * _LAYER_M)
        return points

    def _paved(self) -> list[Mesh]:
        route = self._route
        along = np.arange(route.spans + 1) * route.spacing
        offsets = np.linspace(route.road[:, LEFT] + _LINE_M, route.road[:, RIGHT] - _LINE_M, STRIPS + 1)
        lines = [self._line(offset) for offset in offsets]
        places = [np.column_stack([looped(route, offset), along]) for offset in offsets]
        return [
            band(left, right, self._light, self._solid, self._coat.uvs(between(*place)))
            for (left, right), place in zip(pairwise(lines), pairwise(places), strict=True)
        ]

    def _margin(self, side: int, sign: float) -> list[Mesh]:
        """The edge line, kerb and verge on one side."""
        route, paving, count = self._route, self._paving, self._route.spans
        road, edge = route.road[:, side], route.edge[:, side]
        kerb = np.minimum(np.abs(edge - road), _KERB_M) * sign
        crossed = self._survey.on_another_route(rail(route, road + kerb / 2), self._number, 0.3)
        junction = crossed[:-1] | crossed[1:]
        sunk = 2.0 * widened(crossed, 4, closed=False)

        on_ramp = np.diff(looped(route, route.lift)) > 0
        corner = np.abs(self._survey.bend[self._survey.route == self._number]) > CORNER_CURVATURE
        kerbed = (widened(corner, 3, route.closed)[:count] & (self._number == LAP) | on_ramp) & ~junction
        stripes = np.where(
            on_ramp[:, None, None], alternating(HAZARD, count), alternating(paving.kerb, count)
        )
        line = np.where(junction[:, None, None], self._coat.colour, paving.line)
        unfenced = ~route.fenced[:count, side] & ~junction
        brink = [self._line(edge - sign * inset) + UP * up for inset, up in _BRINK]
        grass = alternating(paving.verge, count, run=2)
        toward_barrier = np.array([1.0, _BARRIER_SHADE, _BARRIER_SHADE, 1.0])[:, None]

        def strip(inner: Floats, outer: Floats, colours: Floats, keep: Flags) -> Mesh:
            shaded = colours * self._light
            if side == LEFT:
                inner, outer, shaded = outer, inner, shaded[:, [1, 0, 3, 2]]
            return band(inner, outer, shaded, keep & self._solid)

        has_verge = looped(route, np.abs(kerb))[:-1] + looped(route, np.abs(kerb))[1:] > 0.01
        road_edge, verge_start = self._line(road), self._line(road, sunk, 3)
        ridge = self._line(road + kerb * 0.6) + UP * _KERB_RIDGE_M
        kerb_edge, far_edge = self._line(road + kerb, sunk, 3), self._line(edge, sunk, 3)
        return [
            strip(self._line(road - sign * _LINE_M), road_edge, line, self._solid),
            strip(road_edge, ridge, stripes, kerbed & has_verge),
            strip(ridge, kerb_edge, stripes, kerbed & has_verge),
            strip(kerb_edge, far_edge, grass * toward_barrier, kerbed & has_verge),
            strip(verge_start, far_edge, grass * toward_barrier, ~kerbed & has_verge),
            *(strip(inner, outer, alternating(HAZARD, count), unfenced) for inner, outer in pairwise(brink)),
            # Closes the step down to a sunken verge, which would otherwise show as a crack.
            strip(road_edge, verge_start - UP * _LAYER_M, line, (sunk[:-1] + sunk[1:] > 0) & ~kerbed),
        ]
