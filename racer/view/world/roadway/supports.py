"""What holds the road up: retaining walls, bridges' decks, arches and piers, piles, and the ends of gaps."""

from itertools import pairwise

import numpy as np

from racer import geometry
from racer.geometry import Flags, Floats
from racer.track.route import LEFT, RIGHT
from racer.view.world.drawing.mesh import UP, Mesh, alternating, band, columns, joined, level, quads
from racer.view.world.land.landform import Landform
from racer.view.world.land.noise import mix
from racer.view.world.land.terrain import Terrain
from racer.view.world.roadway.road import HAZARD
from racer.view.world.roadway.survey import SIDES, Survey, looped, rail
from racer.view.world.themes.theme import Paving

_LEDGE_M = 0.55  # for the barrier to stand on
_DECK_M = 0.4  # thin enough for the camera to pass under the lowest bridge
_BURIED_M = 0.6
PIER_EVERY, _PIER_RADIUS_M = 6, 1.0
_ARCH_RISE_M, _ARCH_WIDTH_M, _ARCH_RING_M = 3.4, 1.3, 0.55
_ARCH_HEADROOM_M = 5.0  # over another road, an arch flattens to leave at least this
_PILE_EVERY, _PILE_RADIUS_M = 2, 0.3
_TIMBER = (0.55, 0.35, 0.2)
_WALL_SHADES = np.array([1.0, 0.72, 0.72, 1.0])[:, None]


class Supports:
    def __init__(
        self, survey: Survey, number: int, landform: Landform, terrain: Terrain, paving: Paving
    ) -> None:
        self._survey, self._number, self._terrain, self._paving = survey, number, terrain, paving
        self._route = route = survey.track.routes[number]
        own = survey.route == number
        self._trestled = landform.trestled[own]
        self._bridge = survey.bridge[own] & ~self._trestled
        self._stilted = landform.stilted[own] & ~survey.bridge[own] & ~self._trestled
        self._solid = route.solid[: route.spans]
        # Where an edge is open the road ends exactly where the karts' ground does.
        self._edges = [rail(route, route.edge[:, side]) for side in (LEFT, RIGHT)]
        self._ledges = [
            edge + looped(route, level(route.right) * (sign * _LEDGE_M * route.fenced[:, side, None]))
            for edge, (side, sign) in zip(self._edges, SIDES, strict=True)
        ]

    def mesh(self) -> Mesh:
        return joined([*self._sides(), *self._arches(), *self._gap_ends(), self.piers()])

    def piers(self) -> Mesh:
        route = self._route
        index = np.arange(len(route.centre))
        piers = self._legs(
            self._bridge & (index % PIER_EVERY == 0), 0.97, _PIER_RADIUS_M, self._paving.masonry
        )
        piles = self._legs(self._stilted & (index % _PILE_EVERY == 0), 0.97, _PILE_RADIUS_M, _TIMBER)
        return joined([piers, piles])

    def _legs(self, where: Flags, spread: float, radius: float, colour: tuple[float, float, float]) -> Mesh:
        route = self._route
        pairs = [route.points_at(route.edge[:, side] * spread)[where & route.solid] for side in (LEFT, RIGHT)]
        # Lowered where the road slopes, so that the high side of a pier's top stays inside the deck.
        slopes = np.hypot(route.bank, self._survey.grade[self._survey.route == self._number])[
            where & route.solid
        ]
        tops = np.vstack(pairs) - UP * np.tile(0.15 + radius * slopes, 2)[:, None]
        tops = tops[~self._survey.road_below(tops, radius + 0.8)]
        feet = self._terrain.height_range(tops, radius)[0] - _BURIED_M
        return columns(tops[feet < tops[:, 2]], feet[feet < tops[:, 2]], radius, colour)

    def _feet(self, tops: Floats) -> Floats:
        feet = tops.copy()
        feet[:, 2] = np.minimum(self._terrain.height_range(tops, 1.0)[0], tops[:, 2]) - _BURIED_M
        return feet

    def _sides(self) -> list[Mesh]:
        route = self._route
        decked = (self._bridge | self._stilted | self._trestled)[: route.spans] & self._solid
        timber = self._stilted[: route.spans, None, None]
        colours = np.where(timber, _TIMBER, self._paving.masonry) * alternating([[1.0], [0.95]], route.spans)
        ribs = alternating([[0.9], [0.74]], route.spans)
        parts, undersides = [], []
        for (side, _), edge, ledge in zip(SIDES, self._edges, self._ledges, strict=True):
            covered = self._survey.on_another_route(ledge, self._number)
            shown = self._solid & ~(covered[:-1] | covered[1:])
            top = ledge - UP * 0.15 * covered[:, None]
            undersides.append(ledge - UP * _DECK_M)
            for inner, outer, shades, keep in (
                (edge, ledge, np.ones((4, 1)), shown),
                (top, self._feet(ledge), _WALL_SHADES, self._solid & ~decked),
                (top, undersides[-1], _WALL_SHADES, decked),
            ):
                if side == LEFT:
                    inner, outer, shades = outer, inner, shades[[1, 0, 3, 2]]
                parts.append(band(inner, outer, colours * shades, keep))
        parts.append(band(undersides[RIGHT], undersides[LEFT], colours * ribs, decked))
        # An abutment closes the hollow under the walled road at each end of a deck.
        for start, end in geometry.runs(decked, closed=False):
            parts += [self._end_wall(start, True, _DECK_M / 2), self._end_wall(end, False, _DECK_M / 2)]
        return parts

    def _arches(self) -> list[Mesh]:
        """From pier to pier under each side of a bridge, edged in the kerb's colours."""
        route, masonry = self._route, np.array(self._paving.masonry)
        arched = self._bridge[: route.spans] & self._solid
        across = 2 * (np.arange(route.spans + 1) % PIER_EVERY) / PIER_EVERY - 1
        curve = _ARCH_RISE_M * (1 - np.sqrt(1 - across**2))
        inward = looped(route, level(route.right)) * _ARCH_WIDTH_M
        stones = alternating(self._paving.kerb, route.spans)
        parts = []
        for (side, sign), ledge in zip(SIDES, self._ledges, strict=True):
            top = ledge - UP * _DECK_M
            # With no pier to land on, the span over a road is a plain beam.
            over_road = self._survey.road_below(top, _ARCH_WIDTH_M + _PIER_RADIUS_M)
            roomy = ~self._survey.road_below(top, 3.0) | self._survey.road_below(
                top - UP * _ARCH_HEADROOM_M, 3.0
            )
            ring = top - UP * ((0.3 + curve * ~over_road) * roomy)[:, None]
            soffit = ring - UP * _ARCH_RING_M * roomy[:, None]
            outline = [top, ring, soffit, soffit - sign * inward, top - sign * inward + UP * _DECK_M / 2]
            colours = (masonry, stones, masonry * 0.75, masonry * 0.85)
            for (first, second), colour in zip(pairwise(outline), colours, strict=True):
                parts.append(band(*((second, first) if side == LEFT else (first, second)), colour, arched))
        return parts

    def _gap_ends(self) -> list[Mesh]:
        """Faces where the road stops and starts again."""
        parts = []
        for start, end in geometry.runs(~self._solid, closed=False):
            for section, faces_forward in ((start, True), (end, False)):
                parts += [self._end_wall(section, faces_forward, 0.8), self._lip(section, faces_forward)]
        return parts

    def _across(self, section: int, faces_forward: bool, count: int) -> Floats:
        left, right = (ledge[section] for ledge in self._ledges)
        return mix(*((right, left) if faces_forward else (left, right)), np.linspace(0, 1, count)[:, None])

    def _end_wall(self, section: int, faces_forward: bool, below: float) -> Mesh:
        tops = self._across(section, faces_forward, 7) - UP * below
        over_road = self._survey.road_below(tops, 1.0)
        within_lattice = self._trestled.take([section - 1, section], mode="wrap").all()
        clear = ~(over_road[:-1] | over_road[1:] | within_lattice)
        return band(tops, self._feet(tops), self._paving.masonry * _WALL_SHADES, clear)

    def _lip(self, section: int, faces_forward: bool) -> Mesh:
        tops = self._across(section, faces_forward, 14)
        corners = np.array([(a, a - UP * 0.8, b - UP * 0.8, b) for a, b in pairwise(tops)])
        return quads(corners, alternating(HAZARD, len(corners)))
