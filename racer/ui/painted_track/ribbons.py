"""Fits a track's routes into a picture, and widens them until their stripes can be read."""

import math
from dataclasses import dataclass

import numpy as np

from racer import geometry
from racer.geometry import Flags, Floats, Ints
from racer.track.route import LEFT, RIGHT, Route
from racer.track.track import Track

# As shares of the picture's shorter side.
_WIDEST_ROAD, _MARGIN, _STEP = 0.092, 0.095, 0.008
_MOST_ROAD = 0.3  # of the picture's area, for a lap that winds to and fro
_NARROWEST = 0.45  # of the usual width, where another leg is close
_ROOM_USED = 0.88  # of the distance to that leg
_OTHER_LEG = 1.45  # a point is on one if it is this much further by road than straight
_WORTH_TURNING = 1.12
_TURNS = np.radians(np.arange(-90, 90, 10))


@dataclass(frozen=True)
class Ribbon:
    """Evenly spaced points down a route's middle, in pixels from the bottom left."""

    route: Route
    points: Floats
    step_m: float
    sections: Ints  # the route's nearest to each point
    across_scale: Floats  # pixels to a metre across the road
    on_top: Flags  # where it is a bridge over another part of itself

    @property
    def length_px(self) -> float:
        return float(geometry.distances_along(self.points, self.route.closed)[-1])


def lay_out(track: Track, size: tuple[int, int]) -> list[Ribbon]:
    """One for each of its routes."""
    side = min(size)
    room = np.subtract(size, 2 * _MARGIN * side)
    plan = np.vstack([route.centre[:, :2] for route in track.routes])
    turning = _best_turning(plan, room)
    turned = plan @ turning
    scale = _scale_to_fit(turned, room)
    shift = (np.array(size) - scale * (turned.min(axis=0) + turned.max(axis=0))) / 2

    width_m = float(np.median(track.lap.road[:, RIGHT] - track.lap.road[:, LEFT]))
    width_px = min(_WIDEST_ROAD * side, _MOST_ROAD * size[0] * size[1] / (track.length * scale))
    width_px = max(width_px, min(width_m * scale, _MARGIN * side))
    return [
        _ribbon(route, route.centre[:, :2] @ turning * scale + shift, _STEP * side, width_px / width_m)
        for route in track.routes
    ]


def _best_turning(plan: Floats, room: Floats) -> Floats:
    """It lies as on the minimap, unless turning it makes it much larger."""

    def turning(angle: float) -> Floats:
        return np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])

    def merit(angle: float) -> float:
        return _scale_to_fit(plan @ turning(angle), room) * (_WORTH_TURNING if angle == 0 else 1.0)

    return turning(max(_TURNS, key=merit))


def _scale_to_fit(plan: Floats, room: Floats) -> float:
    return float((room / np.maximum(np.ptp(plan, axis=0), 1.0)).min())


def _ribbon(route: Route, centre: Floats, step_px: float, across_scale: float) -> Ribbon:
    length_px = float(geometry.distances_along(centre, route.closed)[-1])
    steps = max(round(length_px / step_px), 4)
    step_px, at = length_px / steps, np.linspace(0, route.spans, steps + 1)[: steps + 1 - route.closed]
    period = route.spans if route.closed else None
    points = np.column_stack(
        [np.interp(at, np.arange(len(centre)), axis, period=period) for axis in centre.T]
    )
    sections = np.round(at).astype(np.intp) % len(centre)

    widths_m = route.road[sections, RIGHT] - route.road[sections, LEFT]
    wanted_px = np.minimum(widths_m, 1.25 * np.median(widths_m)) * across_scale
    # A bend that is much tighter than the road is now wide would fold.
    gained_px = np.median(widths_m) * (across_scale - length_px / route.length)
    points = geometry.smooth(points, max(0.2 * gained_px / step_px, 1.0), route.closed)
    on_top, room_px = _meetings(
        points, route.centre[sections, 2], step_px, float(wanted_px.max()), route.closed
    )
    widths_px = np.clip(room_px * _ROOM_USED, _NARROWEST * wanted_px, wanted_px)
    widths_px = geometry.smooth(geometry.taper(widths_px, 0.2 * step_px, route.closed), 2.0, route.closed)
    return Ribbon(route, points, route.length / steps, sections, widths_px / widths_m, on_top)


def _meetings(
    points: Floats, heights: Floats, step_px: float, width_px: float, closed: bool
) -> tuple[Flags, Floats]:
    """Which points are on a bridge, and how far each is from a leg that runs beside it."""
    pairs = list(geometry.close_pairs(points, points, width_px / _ROOM_USED))
    here, there = (np.concatenate(batches) for batches in zip(*pairs, strict=True))
    apart_px, steps = np.hypot(*(points[here] - points[there]).T), np.abs(here - there)
    steps = np.minimum(steps, len(points) - steps) if closed else steps
    other_leg = (steps - 1) * step_px > _OTHER_LEG * apart_px
    forward = geometry.directions(points, closed)[there]
    before, after = (
        points.take(here + step, axis=0, mode="wrap" if closed else "clip") - points[there]
        for step in (-2, 2)
    )
    changes_side = _is_left_of(forward, before) != _is_left_of(forward, after)
    crossing = other_leg & changes_side & (apart_px < step_px) & (steps * step_px > width_px)

    def within(reach_px: float, indices: Ints) -> Flags:
        reach = math.ceil(reach_px / step_px)
        near = indices[:, None] + np.arange(-reach, reach + 1)
        return np.isin(np.arange(len(points)), near % len(points) if closed else near)

    ranks = np.argsort(np.argsort(heights, kind="stable"))  # so that one is higher, even on the level
    on_top = within(1.5 * width_px, here[crossing & (ranks[here] > ranks[there])])
    at_a_crossing = within(2.5 * width_px, here[crossing])
    beside = other_leg & ~(at_a_crossing[here] & at_a_crossing[there])
    room_px = np.full(len(points), np.inf)
    np.minimum.at(room_px, here[beside], apart_px[beside])
    return on_top, room_px


def _is_left_of(forward: Floats, toward: Floats) -> Flags:
    return forward[:, 0] * toward[:, 1] > forward[:, 1] * toward[:, 0]
