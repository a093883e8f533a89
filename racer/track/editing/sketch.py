"""The lie of a road, for any points at all. The editor must draw and measure what cannot be built."""

from contextlib import suppress

import numpy as np

from racer import geometry
from racer.geometry import Floats
from racer.track.building import shaping
from racer.track.building.shaping import BANK, SHIFT, WIDTH, bare_route, rows_of, without_repeats
from racer.track.design import DesignError, ShortcutDesign
from racer.track.measures import MAX_LAP_M
from racer.track.route import SPACING_M, Route

_MOST_ROUGH_SECTIONS = 4000
_ALONGSIDE_M = 8.0  # a shortcut follows the lap this far at each end


def shortcut_rows(shortcut: ShortcutDesign, lap: Route) -> Floats:
    """Its own points, between two on the lap at each end."""
    own = rows_of(shortcut)
    ends = (shortcut.leaves, shortcut.leaves + _ALONGSIDE_M, shortcut.joins - _ALONGSIDE_M, shortcut.joins)
    on_lap = [
        (*lap.centre[round(along / lap.spacing) % lap.spans], like[WIDTH], 0.0, 0.0)
        for along, like in zip(ends, own[[0, 0, -1, -1]], strict=True)
    ]
    return np.vstack([on_lap[:2], own, on_lap[2:]])


def sketch(points: Floats, verge: float, closed: bool, rough: bool) -> Route:
    """Unless it is rough, distances along it are those of the built road."""
    points = without_repeats(points)
    if len(points) < 2:
        points = np.vstack([points, points + np.eye(1, points.shape[1])])
    length = float(geometry.distances_along(points, closed)[-1])
    rows = None
    if not rough and 10 * SPACING_M < length < MAX_LAP_M:
        with suppress(DesignError):
            rows = shaping.centre_line(points, closed)
    if rows is None:
        rows = geometry.spline(points, max(SPACING_M, length / _MOST_ROUGH_SECTIONS), closed)
    length = max(float(geometry.distances_along(rows, closed)[-1]), 1.0)
    road = rows[:, [SHIFT]] + np.outer(rows[:, WIDTH], (-0.5, 0.5))
    edge = road + np.array([-verge, verge])
    return bare_route(closed, length, rows[:, :3], np.tan(np.radians(rows[:, BANK])), road, edge)


def ground_at(route: Route, along: float, offset: float = 0.0) -> Floats:
    """x and y. Unlike `Route.point`, it does not first unpack every section."""
    index, share = route.span_at(along)
    pair = [index, (index + 1) % len(route.centre)]
    here, following = route.centre[pair, :2] + route.right[pair] * offset
    at: Floats = here + (following - here) * share
    return at
