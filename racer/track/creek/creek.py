"""A creek: a track whose one open route runs down a stream of shuffled pieces."""

import random
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

import numpy as np

from racer import geometry
from racer.geometry import Floats
from racer.track import collision_mesh
from racer.track.building.shaping import bare_route
from racer.track.creek.piece import JOIN_WIDTH_M, Obstacle, Piece, Spot
from racer.track.creek.pieces import FINISH_M, PIECES, POND, SPRING, START_M
from racer.track.design import FORMAT_VERSION, Point, TrackDesign
from racer.track.route import LEFT, RIGHT, SPACING_M, Route
from racer.track.track import Barrier, Track

CREEK = "creek"  # its name on the command line

_GRADE = 0.01
_EASING_SECTIONS = 2.5
_NEAR_M = 15.0
_OUTLINE_POINTS = 24
_WALL_SPAN_M = (-3.0, 9.0)


@dataclass(eq=False, kw_only=True)
class Creek(Track):
    pieces: tuple[Piece, ...]  # as placed, so every `along` in them counts from the top of the creek
    starts: tuple[float, ...]  # of each piece
    paces: Floats  # the camera's, at each section

    @property
    def start(self) -> float:
        return START_M

    @cached_property
    def finish(self) -> float:
        return self.starts[-1] + FINISH_M

    @property
    def length(self) -> float:
        return self.finish - self.start

    @cached_property
    def obstacles(self) -> list[Obstacle]:
        return [obstacle for piece in self.pieces for obstacle in piece.obstacles]

    @cached_property
    def nodes(self) -> list[Spot]:
        return sorted(node for piece in self.pieces for node in piece.nodes)

    def nodes_between(self, low: float, high: float) -> list[Spot]:
        return self.nodes[bisect_left(self.nodes, (low,)) : bisect_left(self.nodes, (high,))]

    @cached_property
    def _obstacles_by_section(self) -> list[list[Obstacle]]:
        return [
            [
                it
                for it in self.obstacles
                if abs(it.along - index * self.lap.spacing) < it.half_length + _NEAR_M
            ]
            for index in range(self.lap.spans)
        ]

    def obstacles_near(self, along: float) -> list[Obstacle]:
        return self._obstacles_by_section[self.lap.span_at(along)[0]]

    def half_width_at(self, along: float) -> float:
        return self.lap.section_at(along).edge_right

    def points(self, along: Floats, offset: Floats) -> Floats:
        """`Route.point` for arrays of one shape."""
        route = self.lap
        sections = np.arange(len(route.centre)) * route.spacing
        x, y, z, right_x, right_y = (
            np.interp(along, sections, column) for column in (*route.centre.T, *route.right.T)
        )
        return np.stack([x + right_x * offset, y + right_y * offset, z], axis=-1)

    def outline(self, obstacle: Obstacle, share: float = 1.0) -> Floats:
        """Anticlockwise, ending where it began. A share below 1 gives a ring inside it."""
        angles = np.linspace(0.0, 2 * np.pi, _OUTLINE_POINTS + 1)
        ahead = share * obstacle.half_length * np.sin(angles)
        aside = share * obstacle.half_width * np.cos(angles) + obstacle.slant * ahead
        return self.points(obstacle.along + ahead, obstacle.offset + aside)

    def walls(self) -> collision_mesh.CollisionMesh:
        """The banks and the obstacles, for karts to collide with."""
        feet = [barrier.foot for barrier in self.barriers] + [self.outline(it) for it in self.obstacles]
        rises = np.outer(_WALL_SPAN_M, (0.0, 0.0, 1.0))
        return collision_mesh.merged(
            [
                collision_mesh.ribbon(foot[:, None] + rises, np.arange(len(foot)) < len(foot) - 1)
                for foot in feet
            ]
        )


def build_creek(seed: int, pieces: Sequence[Piece] = PIECES) -> Creek:
    chance = random.Random(f"{seed}/creek")
    order = [SPRING, *chance.sample(pieces, len(pieces)), POND]
    placed, start, heading = [], 0.0, 0.0
    for piece in order:
        # A bend always turns back toward the valley's line, so the stream can never meet itself.
        swing = heading * piece.turns[0]
        placed.append(piece.placed(start, chance.choice((-1, 1)) if not swing else -1 if swing > 0 else 1))
        start, heading = start + piece.length, heading + sum(placed[-1].turns)
    return lay_creek(placed)


def lay_creek(placed: Sequence[Piece]) -> Creek:
    *starts, length = accumulate((piece.length for piece in placed), initial=0.0)
    along = np.linspace(0.0, length, round(length / SPACING_M) + 1, dtype=float)
    route = _stream(placed, starts, along)
    paces = np.array([piece.pace for piece in placed])[np.searchsorted(starts, along, "right") - 1]
    return Creek(
        design=TrackDesign(format=FORMAT_VERSION, name="Creek Run", points=(Point(x=0.0, y=0.0),)),
        lap=route,
        shortcuts=(),
        barriers=tuple(Barrier(side, route.points_at(route.edge[:, side])) for side in (LEFT, RIGHT)),
        pieces=tuple(placed),
        starts=tuple(starts),
        paces=geometry.smooth(paces, 2 * _EASING_SECTIONS, closed=False),
    )


def _stream(pieces: Sequence[Piece], starts: list[float], along: Floats) -> Route:
    def eased(values: list[list[float]]) -> Floats:
        """Each piece's values lie evenly down it, the first at its start."""
        knots = [
            np.linspace(start, start + piece.length, len(own), endpoint=False)
            for piece, start, own in zip(pieces, starts, values, strict=True)
        ]
        joined = np.interp(along, np.concatenate(knots), np.concatenate(values))
        return geometry.smooth(joined, _EASING_SECTIONS, closed=False)

    turned = accumulate((turn for piece in pieces for turn in piece.turns), initial=90.0)
    headings = np.radians(eased([[next(turned) for _ in piece.turns] for piece in pieces]))
    steps = np.column_stack([np.cos(headings), np.sin(headings)]) * along[1]
    drops = sum(fall.drop_m * (along > fall.along) for piece in pieces for fall in piece.falls)
    edge = eased([[JOIN_WIDTH_M, *piece.widths] for piece in pieces])[:, None] * np.array([-0.5, 0.5])
    centre = np.column_stack([np.cumsum(steps, axis=0), -_GRADE * along - drops])
    return bare_route(False, float(along[-1]), centre, np.zeros(len(along)), road=edge, edge=edge)
