"""Builds a `Track` from its design."""

from dataclasses import replace

import numpy as np

from racer import geometry
from racer.causes import Cause, counted_cause
from racer.geometry import Floats
from racer.track.building import junctions, machinery, shaping
from racer.track.building.shaping import BANK, SHIFT, WIDTH, bare_route, rows_of, without_repeats
from racer.track.design import MIN_LAP_M, DesignError, Road, ShortcutDesign, TrackDesign
from racer.track.measures import MAX_LAP_M
from racer.track.route import LEFT, RIGHT, Patch, Route
from racer.track.surfaces import PAD, SURFACES, Surface
from racer.track.track import Shortcut, Track

GRID_LENGTH_M = 80.0
_STEEP_GRADE = 0.45
_PLACES_LISTED = 5
_TANGENT_SECTIONS = 4  # a shortcut follows the lap this far, so it parts and joins without a kink


def build_track(design: TrackDesign) -> Track:
    """Raises `DesignError` if the design cannot be raced."""
    lap = _build_route(design, lap_centre_line(rows_of(design)), closed=True, key="")
    if not lap.solid[-round(GRID_LENGTH_M / lap.spacing) :].all():
        cause = Cause("a gap lies under the grid, the last {length:g} m of the lap", length=GRID_LENGTH_M)
        raise DesignError(cause, "ramps")
    shortcuts = tuple(
        _build_shortcut(shortcut, lap, f"shortcuts[{number}].")
        for number, shortcut in enumerate(design.shortcuts)
    )
    junctions.check_apart(lap, shortcuts)
    machinery.check_the_lap(design, lap, shortcuts, GRID_LENGTH_M)
    for number, landmark in enumerate(design.landmarks):
        if landmark.at > lap.length:
            feature = f"landmarks[{number}]"
            cause = Cause("{feature} is past the lap's {length:.0f} m", feature=feature, length=lap.length)
            raise DesignError(cause, feature)
    return Track(design, lap, shortcuts, junctions.barriers(lap, shortcuts), _warnings(design, lap))


def lap_centre_line(points: Floats) -> Floats:
    points = without_repeats(points)
    if len(points) < 3:
        cause = Cause("a lap needs at least 3 different points, and this has {number}", number=len(points))
        raise DesignError(cause, "points")
    _check_length(geometry.distances_along(points, closed=True)[-1], MIN_LAP_M * 0.75, "points")
    rows = shaping.centre_line(points, closed=True)
    _check_length(geometry.distances_along(rows, closed=True)[-1], MIN_LAP_M, "points")
    return rows


def _check_length(length: float, shortest: float, key: str) -> None:
    if length > MAX_LAP_M:
        cause = Cause("the road is {length:,.1f} km long", length=length / 1000)
        raise DesignError(cause.with_remedy("the limit is {limit} km", limit=MAX_LAP_M // 1000), key)
    if length < shortest:
        cause = Cause("the lap is {length:.1f} m long and needs {least} m", length=length, least=MIN_LAP_M)
        raise DesignError(cause.with_remedy("are its points in metres?"), key)


def _build_shortcut(design: ShortcutDesign, lap: Route, key: str) -> Shortcut:
    leaves, joins = round(design.leaves / lap.spacing), round(design.joins / lap.spacing)
    if not leaves + 4 * _TANGENT_SECTIONS < joins < lap.spans:
        cause = Cause(
            "a shortcut joins at least 35 m after it leaves, and before the lap ends at {length:.0f} m",
            length=lap.length,
        )
        raise DesignError(cause, key + "joins")
    own = rows_of(design)

    def on_lap(index: int, like: Floats) -> Floats:
        return np.array([*lap.centre[index], like[WIDTH], 0.0, 0.0])

    start = [on_lap(leaves + step, own[0]) for step in (0, _TANGENT_SECTIONS)]
    end = [on_lap(joins - step, own[-1]) for step in (_TANGENT_SECTIONS, 0)]
    points = without_repeats(np.vstack([*start, own, *end]))
    _check_length(geometry.distances_along(points, closed=False)[-1], 0.0, key + "points")
    route = _build_route(design, shaping.centre_line(points, closed=False), closed=False, key=key)
    return junctions.attach(design.name, route, lap, leaves, joins, key)


def _build_route(design: Road, rows: Floats, closed: bool, key: str) -> Route:
    road, edge = shaping.edges(rows, design.verge, closed)
    length = float(geometry.distances_along(rows, closed)[-1])
    bare = bare_route(closed, length, rows[:, :3], np.tan(np.radians(rows[:, BANK])), road, edge)
    route = _with_features(bare, design, key)
    return replace(route, patches=(*machinery.decks(route, design, key), *route.patches))


def _with_features(route: Route, design: Road, key: str) -> Route:
    def sections(start: float, end: float, feature: str) -> range:
        if not start < end <= route.length + route.spacing / 2:
            cause = Cause(
                "{feature} must run forward and within the road's {length:.0f} m, "
                "not from {start:g} to {end:g}",
                feature=feature,
                length=route.length,
                start=start,
                end=end,
            )
            raise DesignError(cause, key + feature)
        first = min(round(start / route.spacing), route.spans - 1)
        return range(first, min(route.spans, first + max(1, round((end - start) / route.spacing))))

    def patch(surface: Surface, span: range, offset: float, width: float) -> Patch:
        return Patch(surface, span.start, len(span), offset - width / 2, offset + width / 2)

    lift, solid, fenced, tunnel = (
        route.lift.copy(),
        route.solid.copy(),
        route.fenced.copy(),
        route.tunnel.copy(),
    )
    patches = []
    for number, pad in enumerate(design.pads):
        feature = f"pads[{number}]"
        span = sections(pad.at, pad.at + pad.length, feature)
        if not route.road[span.start, LEFT] < pad.offset < route.road[span.start, RIGHT]:
            cause = Cause(
                "{feature} is off the road, at offset {offset:g}", feature=feature, offset=pad.offset
            )
            raise DesignError(cause, key + feature)
        patches.append(patch(PAD, span, pad.offset, pad.width))
    for number, ramp in enumerate(design.ramps):
        feature = f"ramps[{number}]"
        landing = sections(ramp.at, ramp.at + ramp.length + ramp.gap + 2 * route.spacing, feature).stop
        span = sections(ramp.at, ramp.at + ramp.length, feature)
        if lift[span.start : landing].any() or not solid[span.start : landing].all():
            raise DesignError(
                Cause("{feature} overlaps another ramp or its gap", feature=feature), key + feature
            )
        lift[span.start : span.stop + 1] = np.linspace(0.0, ramp.height, len(span) + 1)
        if ramp.gap:
            gap = slice(span.stop, span.stop + max(1, round(ramp.gap / route.spacing)))
            solid[gap] = fenced[gap] = False
            patches.append(patch(PAD, span, 0.0, 2 * float(np.abs(route.edge[span]).max())))
    for number, zone in enumerate(design.surfaces):
        span = sections(zone.start, zone.end, f"surfaces[{number}]")
        patches.append(patch(SURFACES[zone.kind], span, zone.offset, zone.width))
    for number, stretch in enumerate(design.open_edges):
        span = sections(stretch.start, stretch.end, f"open_edges[{number}]")
        for side in {"left": [LEFT], "right": [RIGHT], "both": [LEFT, RIGHT]}[stretch.side]:
            fenced[span, side] = False
    for number, bore in enumerate(design.tunnels):
        tunnel[sections(bore.start, bore.end, f"tunnels[{number}]")] = True
    for at in design.boxes:
        sections(at, at + 1, "boxes")

    centre = route.centre + np.outer(lift, (0.0, 0.0, 1.0))
    return replace(
        route, centre=centre, lift=lift, solid=solid, fenced=fenced, tunnel=tunnel, patches=tuple(patches)
    )


def _warnings(design: TrackDesign, lap: Route) -> tuple[Cause, ...]:
    """What is raceable but probably not what the maker meant."""
    drawn = geometry.spline(without_repeats(rows_of(design))[:, :SHIFT], lap.spacing, closed=True)
    drawn_width = np.interp(np.linspace(0, 1, lap.spans), np.linspace(0, 1, len(drawn)), drawn[:, WIDTH])
    width = lap.road[:, RIGHT] - lap.road[:, LEFT]
    steep = (np.abs(shaping.grades(lap.centre, closed=True)) > _STEEP_GRADE) & (lap.lift == 0)
    checks = (
        (
            Cause("the road is narrowed to fit a tight corner or a close leg at {places}"),
            width < drawn_width - 1.5,
        ),
        (Cause("the road is too narrow for karts to pass at {places}"), width < 4.5),
        (Cause("the road is steeper than {grade:.0%} at {places}", grade=_STEEP_GRADE), steep),
    )
    return tuple(cause.with_fields(places=places(where, lap)) for cause, where in checks if where.any())


def places(where: geometry.Flags, lap: Route) -> Cause:
    starts = [f"{start * lap.spacing:.0f}" for start, _ in geometry.runs(where, closed=True)]
    distances, more = ", ".join(starts[:_PLACES_LISTED]), len(starts) - _PLACES_LISTED
    if more <= 0:
        return Cause("{distances} m", distances=distances)
    return counted_cause(
        "{distances} m and {count} more place",
        "{distances} m and {count} more places",
        more,
        distances=distances,
    )
