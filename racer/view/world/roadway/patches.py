"""Patches of other surfaces on the road: each one's pattern, the rim round it, and what spills from it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from racer.geometry import Flags, Floats
from racer.track.route import Patch, Route
from racer.track.surfaces import PatchLook
from racer.view.colours import rgb
from racer.view.world.coats.coat import Coat, patch_coat
from racer.view.world.drawing.mesh import UP, Mesh, band, between, joined, mesh_of, unit
from racer.view.world.roadway.road import STRIPS
from racer.view.world.themes.theme import Paving

LIFT_M = 0.02

_RIM_M = 0.22
_OUTLINE_STEP_M = 0.5
_SPILL_M = 9.0
_BLOTS_PER_M = 2.5  # of a patch's width
_BLOT_SIDES = 7


def coated_patches(routes: Sequence[Route], paving: Paving) -> dict[Coat, list[Mesh]]:
    meshes = defaultdict(list)
    for laid in _all_laid(routes, paving):
        meshes[laid.coat].append(laid.body())
    return meshes


def patch_edges(routes: Sequence[Route], paving: Paving, random: np.random.Generator) -> list[Mesh]:
    return [mesh for laid in _all_laid(routes, paving) for mesh in (laid.rim(), laid.spill(random))]


def _all_laid(routes: Sequence[Route], paving: Paving) -> Iterator["_Laid"]:
    for route in routes:
        near = np.zeros(route.spans)  # how many patches are stacked at each span so far
        spread = round(_SPILL_M / route.spacing)
        for patch in route.patches:
            if look := patch.surface.patch:
                reach = slice(max(0, patch.first - 1), patch.first + patch.spans + spread)
                # Over a ramp's stripes, and under the start line and the patches that outrank it.
                lift_m = LIFT_M * (0.5 + 0.45 / (1 + 0.3 * near[reach].max()))
                near[reach] = near[reach].max() + 1
                yield _Laid(route, patch, look, patch_coat(look, paving), lift_m)


class _Laid:
    """One patch. Its places are metres across the road and along it."""

    def __init__(self, route: Route, patch: Patch, look: PatchLook, coat: Coat, lift_m: float) -> None:
        self._lift = UP * lift_m
        self._route, self._look, self.coat = route, look, coat
        sections = np.arange(patch.first, patch.first + patch.spans + 1)
        self._along = sections * route.spacing
        road = route.road[sections % len(route.centre)]
        self._left, self._right = np.clip([patch.left, patch.right], road.min(), road.max())

    def body(self) -> Mesh:
        left, right = (self._on_road(self._line(offset)) for offset in (self._left, self._right))
        lines = [*pairwise(np.linspace(left, right, STRIPS + 1)), (self._outline(1.0), self._outline(0.0))]
        return joined(self._band(*pair, 1.0, self.coat.uvs(between(*pair))) for pair in lines)

    def rim(self) -> Mesh:
        colour = rgb(self._look.rim) if self._look.rim else np.multiply(self.coat.colour, 0.86)
        return self._band(self._outline(1.0, _RIM_M), self._outline(1.0), colour, np.zeros(2))

    def spill(self, random: np.random.Generator) -> Mesh:
        """Blots that wheels have carried out of a loose patch, thinning with distance."""
        count = round((self._right - self._left) * _BLOTS_PER_M) if self._look.ragged_m else 0
        beyond = random.random(count) ** 2
        start = self._along[-1] + self._look.ragged_m + 1.0
        middles = np.column_stack([random.uniform(self._left, self._right, count), start + beyond * _SPILL_M])
        angles = np.arange(_BLOT_SIDES) * 2 * np.pi / _BLOT_SIDES
        radii = random.uniform(0.08, 0.26, count) * (1.0 - 0.6 * beyond)
        shape = np.column_stack([np.cos(angles), 1.8 * np.sin(angles)])
        places = (middles[:, None] + radii[:, None, None] * shape)[self._is_solid(middles)]
        fan = np.array([(0, corner, corner + 1) for corner in range(1, _BLOT_SIDES - 1)])
        triangles = fan + _BLOT_SIDES * np.arange(len(places))[:, None, None]
        return mesh_of(self._points(self._on_road(places.reshape(-1, 2))), triangles, self.coat.colour)

    def _line(self, offset: float) -> Floats:
        return np.column_stack([np.full(len(self._along), offset), self._along])

    def _outline(self, raggedness: float, further_m: float = 0.0) -> Floats:
        """Clockwise round the patch, with the outside to its left."""
        start, end = self._along[0], self._along[-1]
        corners = np.array([(self._left, start), (self._left, end), (self._right, end), (self._right, start)])
        sides, outward = [], []
        for corner, next_corner in zip(corners, np.roll(corners, -1, axis=0), strict=True):
            steps = 2 + round(float(np.abs(next_corner - corner).sum()) / _OUTLINE_STEP_M)
            sides.append(np.linspace(corner, next_corner, steps))
            outward.append(np.tile(unit(next_corner - corner)[::-1] * (-1, 1), (steps, 1)))
        places, normals = np.vstack([*sides, sides[0][:1]]), np.vstack([*outward, outward[0][:1]])
        round_it = places.sum(axis=1)
        lobes = 0.5 + 0.3 * np.sin(1.3 * round_it) + 0.2 * np.sin(2.3 * round_it + 1.0)
        # Its ends are seen from afar and at a slant, so they can wander further than its sides.
        reach = (raggedness * self._look.ragged_m * lobes)[:, None] * (0.45, 1.0) + further_m
        return self._on_road(places + normals * reach)

    def _band(
        self, left: Floats, right: Floats, colour: Floats | Sequence[float] | float, uvs: Floats
    ) -> Mesh:
        apart = np.abs(left - right).sum(axis=1) > 1e-3
        keep = (apart[:-1] | apart[1:]) & self._is_solid(between(left, right).mean(axis=1))
        return band(self._points(left), self._points(right), colour, keep, uvs)

    def _is_solid(self, places: Floats) -> Flags:
        route = self._route
        span = np.floor(places[:, 1] / route.spacing).astype(np.intp)
        solid: Flags = route.solid[span % route.spans] & (route.closed | (span >= 0) & (span < route.spans))
        return solid

    def _on_road(self, places: Floats) -> Floats:
        left, right = self._between_sections(self._route.road, places).T
        return np.column_stack([np.clip(places[:, 0], left, right), places[:, 1]])

    def _points(self, places: Floats) -> Floats:
        route = self._route
        across = self._between_sections(np.column_stack([route.right, route.bank]), places)
        points: Floats = self._between_sections(route.centre, places) + across * places[:, :1] + self._lift
        return points

    def _between_sections(self, values: Floats, places: Floats) -> Floats:
        index, share = np.divmod(places[:, 1] / self._route.spacing, 1.0)
        before, after = (
            values.take(index.astype(np.intp) + step, axis=0, mode="wrap" if self._route.closed else "clip")
            for step in (0, 1)
        )
        found: Floats = before + (after - before) * share[:, None]
        return found
