"""A lap as a list of waypoints, and its CSV file. Laps from other games need only x and y."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from racer import geometry
from racer.causes import Cause
from racer.files import InputError, file_name_for, other_format, write_atomically
from racer.geometry import Floats
from racer.track.building.shaping import without_repeats
from racer.track.design import MIN_LAP_M
from racer.track.measures import MAX_LAP_M
from racer.track.storage.csv_table import read_table
from racer.track.storage.point_table import PointTable
from racer.track.track import Track

FORMAT_VERSION = 1

_DRIVING = ("t", "speed", "drift")
_WIDEST_GAP_M = 45.0
_SAMPLE_M = 1.0
_MOST_OVERSHOOT = 0.4
_RETRACE_M = 12.0


class Waypoint(NamedTuple):
    t: float
    x: float
    y: float
    z: float
    speed: float
    drift: int  # -1 left, 0 none, 1 right
    free_left: float  # metres of road to each side
    free_right: float


@dataclass(frozen=True, eq=False)
class Lap:
    """A lap as read from a file. How it was driven has a value for each point, if the file says."""

    source: Path
    points: Floats  # x, y, z
    has_heights: bool
    times: Floats | None = None
    speeds: Floats | None = None
    drifts: Floats | None = None  # -1 left, 0 none, 1 right
    notes: Mapping[str, str] = field(default_factory=dict)  # such as driver, lap_s, kart and speed_class
    driving_error: InputError | None = None  # why those columns could not be read; the path still serves


def as_lap(path: Path, waypoints: list[Waypoint], notes: Mapping[str, str] | None = None) -> Lap:
    """A recording as `read_lap` would find it."""
    t, x, y, z, speed, drift, *_ = np.array(waypoints, dtype=float).T
    points = np.column_stack([x, y, z]).round(2)
    return Lap(path, points, True, t.round(3), speed.round(2), drift, notes or {})


def read_lap(path: Path) -> Lap:
    driving_error = None
    try:
        table = read_table(path, optional=("z", *_DRIVING))
    except InputError as error:
        table, driving_error = read_table(path, optional=("z",)), error
    columns, zeros = lap_columns_of(table), np.zeros(len(table))
    rows = np.column_stack([columns.get(name, zeros) for name in ("x", "y", "z", *_DRIVING)])
    rows = without_repeats(one_lap(table, rows))
    if len(rows) < 4:
        raise table.error_at(-1, Cause("a lap needs at least 4 different points"))
    points = rows[:, :3]
    times, speeds, drifts = (rows[:, 3 + n] if name in columns else None for n, name in enumerate(_DRIVING))
    if drifts is not None:
        drifts = drift_sides(table, drifts, points)
    return Lap(path, points, "z" in columns, times, speeds, drifts, table.notes, driving_error)


def lap_columns_of(table: PointTable) -> dict[str, Floats]:
    """In metres and seconds, and without a clock that could not be read."""
    lengths = {"y": table.units.get("x", 1.0), "z": table.units.get("x", 1.0)}
    columns = {name: table.measured(name, lengths.get(name, 1.0)) for name in table.columns}
    return {name: column for name, column in columns.items() if np.isfinite(column).all()}


def drift_sides(table: PointTable, drifts: Floats, points: Floats) -> Floats:
    """Another game may say only whether it drifted, and then the bend says which way."""
    has_sides = "format" in table.notes or drifts.min() < 0.0
    sides: Floats = np.sign(drifts if has_sides else -drifts * geometry.curvatures(points, closed=True))
    return sides


def check_complete(table: PointTable) -> None:
    version = table.notes.get("format", "")
    if version.isdecimal() and version != str(FORMAT_VERSION):
        raise InputError(table.path, other_format(version, FORMAT_VERSION), 1)
    if table.notes.get("complete", "").lower() == "no":
        raise table.error_at(-1, Cause("the recording ends here, before the lap is complete"))


def one_lap(table: PointTable, points: Floats) -> Floats:
    """A file's points, less any that run on past the start. Refuses what is plainly not a closed lap."""
    check_complete(table)
    along = geometry.distances_along(points, closed=True)
    if along[-1] > MAX_LAP_M:
        row = min(int(np.argmax(along > MAX_LAP_M)), len(points) - 1)
        raise table.error_at(
            row, Cause("the lap passes the limit of {limit} km here", limit=MAX_LAP_M // 1000)
        )
    if overshoot := _overshoot(points[:, :3]):
        return np.compress(along[:-1] < along[-2] - overshoot - _SAMPLE_M, points, axis=0)
    check_closes(table, points)
    return points


def check_closes(table: PointTable, points: Floats) -> None:
    steps = np.diff(geometry.distances_along(points, closed=True))
    if len(points) > 2 and steps[-1] > max(_WIDEST_GAP_M, 2 * steps[:-1].max()):
        cause = Cause("the lap does not close: it ends {gap:,.0f} m from its first point", gap=steps[-1])
        raise table.error_at(-1, cause)


def _overshoot(points: Floats) -> float:
    """How many metres at the end of a path go over its beginning again."""
    path = geometry.resample(points, _SAMPLE_M, closed=False)
    earliest = int(len(path) * (1 - _MOST_OVERSHOOT))
    tail = path[earliest + int(np.linalg.norm(path[earliest:] - path[0], axis=1).argmin()) :]
    retraces = np.linalg.norm(tail - path[: len(tail)], axis=1).max() < _RETRACE_M
    return (
        (len(tail) - 1) * _SAMPLE_M
        if retraces and len(tail) > 2 and len(path) * _SAMPLE_M > MIN_LAP_M
        else 0.0
    )


def write_lap(
    path: Path,
    waypoints: list[Waypoint],
    track: str,
    driver: str,
    lap_seconds: float | None,
    notes: Mapping[str, str] | None = None,
) -> None:
    """A lap with no time is unfinished: it is kept, and `read_lap` refuses it. `notes` are the recorder's."""
    ending = {"complete": "no"} if lap_seconds is None else {"complete": "yes", "lap_s": f"{lap_seconds:.3f}"}
    rows = (
        f"{w.t:.3f},{w.x:.2f},{w.y:.2f},{w.z:.2f},{w.speed:.2f},{w.drift},{w.free_left:.2f},{w.free_right:.2f}"
        for w in waypoints
    )
    _write(path, track, {"driver": driver, **(notes or {}), **ending}, ",".join(Waypoint._fields), rows)


def write_line(path: Path, track: Track, offsets: Floats) -> None:
    """A line that nobody drove, so it has no times or speeds."""
    free = np.abs(track.lap.road - offsets[:, None])
    rows = (
        ",".join(f"{value:.4f}" for value in row) for row in np.hstack([track.lap.points_at(offsets), free])
    )
    _write(path, track.name, {"driver": "computed"}, "x,y,z,free_left,free_right", rows)


def _write(path: Path, track: str, notes: dict[str, str], header: str, rows: Iterable[str]) -> None:
    # As a file name, the track's name can hold no separator and start no formula.
    notes = {"format": str(FORMAT_VERSION), "track": file_name_for(track), **notes}
    write_atomically(
        path, "\n".join([*(f"# {key}: {value}" for key, value in notes.items()), header, *rows, ""])
    )
