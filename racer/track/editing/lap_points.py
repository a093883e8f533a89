"""Edits to a lap's waypoints. Each stretch keeps its pace, so a longer way round takes longer."""

import numpy as np

from racer.causes import Cause
from racer.geometry import Floats, Ints
from racer.track.editing import chain
from racer.track.editing.points import Refused
from racer.track.laps.lap_columns import LapColumns, steps_of
from racer.track.route import LEFT, RIGHT
from racer.track.track import Track

_FEWEST_WAYPOINTS = 8
_ELASTIC_PER_M = 7.0


def moved(lap_columns: LapColumns, track: Track, number: int, by: Floats, spacing: float) -> LapColumns:
    if not by.any():
        return lap_columns
    points = lap_columns.points
    shares = chain.pull(points, True, number, spacing, _ELASTIC_PER_M * float(np.linalg.norm(by)))
    columns = {name: column.copy() for name, column in lap_columns.columns.items()}
    columns["x"] += shares * by[0]
    columns["y"] += shares * by[1]
    for index in np.flatnonzero(shares > 1e-6).tolist():
        _lay_on_road(columns, index, track)
    return _retimed(lap_columns, columns, np.arange(len(points)))


def added(lap_columns: LapColumns, at: Floats) -> tuple[LapColumns, int]:
    """A new waypoint at the nearest place on the lap, and its number."""
    points = lap_columns.points
    span, share, _, _ = chain.foot(points, True, at)
    share = min(max(share, 0.1), 0.9)
    source = np.insert(np.arange(len(points)), span + 1, span)
    columns = {name: column[source] for name, column in lap_columns.columns.items()}
    for name in columns.keys() - {"drift"}:
        columns[name][span + 1] += share * (
            lap_columns.columns[name][(span + 1) % len(points)] - columns[name][span]
        )
    return _retimed(lap_columns, columns, source), span + 1


def removed(lap_columns: LapColumns, number: int, spacing: float) -> LapColumns:
    kept = chain.without_handle(lap_columns.points, True, number, spacing)
    if len(kept) < _FEWEST_WAYPOINTS:
        raise Refused(Cause("a lap needs at least {least} waypoints", least=_FEWEST_WAYPOINTS))
    return _retimed(lap_columns, {name: column[kept] for name, column in lap_columns.columns.items()}, kept)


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


def _retimed(before: LapColumns, columns: dict[str, Floats], source: Ints) -> LapColumns:
    """`source` is the old waypoint whose pace each new one has."""
    notes = before.notes | {"edited": "yes"}
    if (paces := before.paces) is None:
        return LapColumns(columns, notes)
    times = np.cumsum(paces[source] * steps_of(LapColumns(columns, notes).points))
    return LapColumns(columns | {"t": np.append(0.0, times[:-1])}, notes | {"lap_s": f"{times[-1]:.3f}"})
