"""What lies on the road: the start line, the grid, a centre line, patches' edges, ramps and pads."""

from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from racer import geometry
from racer.sim import tuning
from racer.track.route import LEFT, RIGHT, Patch, Route
from racer.track.surfaces import PAD, ROAD
from racer.track.track import Track
from racer.view.colours import Colour, rgb
from racer.view.world.drawing.mesh import UP, Mesh, alternating, band, between, joined, quads
from racer.view.world.roadway.patches import LIFT_M, patch_edges
from racer.view.world.roadway.road import STRIPS
from racer.view.world.roadway.survey import looped, rail
from racer.view.world.themes.theme import Paving

_WHITE, _INK = rgb("#ffffff"), rgb("#33305a")
_RAMP = (rgb("#ffc21f"), rgb("#ff9a1f"))
_RAMP_ARROW = rgb("#4a3aa8")  # a red one would look like a pad
_ARROW_WIDTH_M = 3.2
_CHECK_M = 1.0
_GRID_SLOTS = 12
_BAY_HALF_WIDTH_M, _BAY_AHEAD_M, _BAY_LINE_M = 1.1, 1.6, 0.22
_DASH_SPANS, _DASH_HALF_WIDTH_M = 2, 0.16

Rectangle = tuple[float, float, float, float]  # from and to along the road, then left and right


def markings(track: Track, paving: Paving, random: np.random.Generator) -> Mesh:
    parts = [_start_line(track.lap), _grid(track.lap), *patch_edges(track.routes, paving, random)]
    if paving.centre_line:
        parts.append(_centre_line(track.lap, paving.centre_line))
    for route in track.routes:
        on_ramp = np.diff(looped(route, route.lift)) > 0
        for start, end in geometry.runs(on_ramp, closed=False):
            ramp = Patch(ROAD, start, end - start, -np.inf, np.inf)
            parts.append(_cover(route, ramp, alternating(_RAMP, ramp.spans), LIFT_M / 2))
            parts.append(_arrows(route, ramp))
    # Some come with uvs for the pads' shader, and here those would make them glow and sway.
    mesh = joined(parts)
    mesh.uvs[:] = 0.0
    return mesh


def pads(track: Track) -> Mesh:
    """The uvs are the share of the way across, from -1 to 1, and metres along."""
    return joined(
        _cover(route, patch, 1.0, 2 * LIFT_M)
        for route in track.routes
        for patch in route.patches
        if patch.surface is PAD
    )


def _cover(route: Route, patch: Patch, colours: ArrayLike, lift: float = LIFT_M) -> Mesh:
    sections = np.arange(patch.first, patch.first + patch.spans + 1) % len(route.centre)
    left, right = (np.clip(limit, *route.road[sections].T) for limit in (patch.left, patch.right))
    across = np.column_stack([route.right[sections], route.bank[sections]])
    offsets = np.linspace(left, right, STRIPS + 1)
    lines = [route.centre[sections] + across * offset[:, None] + UP * lift for offset in offsets]
    along = np.arange(len(sections)) * route.spacing
    uvs = [np.column_stack([np.full(len(along), share), along]) for share in np.linspace(-1, 1, STRIPS + 1)]
    return joined(
        band(*pair, colours, route.solid[sections[:-1]], between(*uv))
        for pair, uv in zip(pairwise(lines), pairwise(uvs), strict=True)
    )


def _arrows(route: Route, ramp: Patch) -> Mesh:
    """A row of them on each span, which is flat enough for them to lie on."""
    left, right = route.road[ramp.first]
    count = max(1, round((right - left) / _ARROW_WIDTH_M))
    half = (right - left) / count / 2
    # Across in half widths, and along in spans.
    wings = np.array([[(0, 0.5), (0.8, 0), (0.8, 0.5), (0, 1)], [(-0.8, 0), (0, 0.5), (0, 1), (-0.8, 0.5)]])
    corners = [
        [route.point((span + along) * route.spacing, middle + across * half) for across, along in wing]
        for span in range(ramp.first, ramp.first + ramp.spans)
        for middle in np.linspace(left + half, right - half, count).tolist()
        for wing in (wings * (1, 0.98)).tolist()
    ]
    colours = alternating((_RAMP_ARROW, _WHITE), len(corners), run=2 * count)
    return quads(np.array(corners) + UP * 1.5 * LIFT_M, colours)


def _centre_line(lap: Route, colour: Colour) -> Mesh:
    """It gives way to ramps and patches."""
    dashes = (np.arange(lap.spans) // _DASH_SPANS % 2 == 1) & (np.diff(looped(lap, lap.lift)) == 0)
    for patch in lap.patches:
        dashes[patch.first : patch.first + patch.spans] = False
    middle = lap.road.mean(axis=1)
    left, right = (rail(lap, middle + side * _DASH_HALF_WIDTH_M) + UP * LIFT_M / 2 for side in (-1, 1))
    return band(left, right, colour, dashes & lap.solid[: lap.spans])


def _rectangles(route: Route, rectangles: list[Rectangle], colours: ArrayLike) -> Mesh:
    corners = [
        [route.point(start, left), route.point(start, right), route.point(end, right), route.point(end, left)]
        for start, end, left, right in rectangles
    ]
    return quads(np.array(corners) + UP * LIFT_M, colours)


def _start_line(lap: Route) -> Mesh:
    left, right = lap.road[0, LEFT], lap.road[0, RIGHT]
    edges = np.linspace(left, right, round((right - left) / _CHECK_M) + 1).tolist()
    checks = [(row, column) for row in range(3) for column in range(len(edges) - 1)]
    squares = [(row * _CHECK_M, (row + 1) * _CHECK_M, edges[n], edges[n + 1]) for row, n in checks]
    return _rectangles(lap, squares, [[_INK if (row + column) % 2 else _WHITE] for row, column in checks])


def _grid(lap: Route) -> Mesh:
    """A bracket in front of each starting place."""
    lines: list[Rectangle] = []
    for slot in range(_GRID_SLOTS):
        front = _BAY_AHEAD_M - tuning.POLE_BEHIND - slot * tuning.GRID_STEP
        road = lap.road[lap.span_at(front)[0]]
        middle = road.mean() + min(tuning.GRID_OFFSET, np.ptp(road) / 4) * (1 if slot % 2 else -1)
        left, right = middle - _BAY_HALF_WIDTH_M, middle + _BAY_HALF_WIDTH_M
        lines += [
            (front, front + _BAY_LINE_M, left, right),
            (front - _BAY_AHEAD_M, front, left, left + _BAY_LINE_M),
            (front - _BAY_AHEAD_M, front, right - _BAY_LINE_M, right),
        ]
    return _rectangles(lap, lines, _WHITE)
