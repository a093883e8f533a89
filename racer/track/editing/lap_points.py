"""Edits to a lap's waypoints. Each stretch keeps its pace, so a longer way round takes longer."""

import numpy as np

from racer.geometry import Floats, Ints
from racer.track.editing import chain
from racer.track.editing.points import Refused
from racer.track.lap_sheet import LapSheet, steps_of
from racer.track.route import LEFT, RIGHT
from racer.track.track import Track

_FEWEST_WAYPOINTS = 8
_ELASTIC_PER_M = 7.0


def moved(sheet: LapSheet, track: Track, number: int, by: Floats, spacing: float) -> LapSheet:
    if not by.any():
        return sheet
    points = sheet.points
    shares = chain.pull(points, True, number, spacing, _ELASTIC_PER_M * float(np.linalg.norm(by)))
    columns = {name: column.copy() for name, column in sheet.columns.items()}
    columns["x"] += shares * by[0]
    columns["y"] += shares * by[1]
    for index in np.flatnonzero(shares > 1e-6).tolist():
        _lay_on_road(columns, index, track)
    return _retimed(sheet, columns, np.arange(len(points)))


def added(sheet: LapSheet, at: Floats) -> tuple[LapSheet, int]:
    """A new waypoint at the nearest place on the lap, and its number."""
    points = sheet.points
    span, share, _, _ = chain.foot(points, True, at)
    share = min(max(share, 0.1), 0.9)
    source = np.insert(np.arange(len(points)), span + 1, span)
    columns = {name: column[source] for name, column in sheet.columns.items()}
    for name in columns.keys() - {"drift"}:
        columns[name][span + 1] += share * (
            sheet.columns[name][(span + 1) % len(points)] - columns[name][span]
        )
    return _retimed(sheet, columns, source), span + 1


def removed(sheet: LapSheet, number: int, spacing: float) -> LapSheet:
    kept = chain.without_handle(sheet.points, True, number, spacing)
    if len(kept) < _FEWEST_WAYPOINTS:
        raise Refused(f"A lap needs at least {_FEWEST_WAYPOINTS} waypoints.")
    return _retimed(sheet, {name: column[kept] for name, column in sheet.columns.items()}, kept)


def _lay_on_road(columns: dict[str, Floats], index: int, track: Track) -> None:
    """Gives a waypoint the height and free width of the road where it now is."""
    at = np.array([columns[name][index] for name in ("x", "y", "z") if name in columns])
    apart = [np.linalg.norm(route.centre[:, : len(at)] - at, axis=1) for route in track.routes]
    number = int(np.argmin([distances.min() for distances in apart]))
    route, section = track.routes[number], int(apart[number].argmin())
    offset = float((at[:2] - route.centre[section, :2]) @ route.right[section])
    found = {
        "z": route.centre[section, 2] - route.lift[section] + route.bank[section] * offset,
        "free_left": max(0.0, offset - route.road[section, LEFT]),
        "free_right": max(0.0, route.road[section, RIGHT] - offset),
    }
    for name in found.keys() & columns.keys():
        columns[name][index] = found[name]


def _retimed(before: LapSheet, columns: dict[str, Floats], source: Ints) -> LapSheet:
    """`source` is the old waypoint whose pace each new one has."""
    notes = before.notes | {"edited": "yes"}
    if (paces := before.paces) is None:
        return LapSheet(columns, notes)
    times = np.cumsum(paces[source] * steps_of(LapSheet(columns, notes).points))
    return LapSheet(columns | {"t": np.append(0.0, times[:-1])}, notes | {"lap_s": f"{times[-1]:.3f}"})
