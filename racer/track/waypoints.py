"""A lap as a list of waypoints, and its CSV file. Laps from other games need only x and y."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from racer.files import InputError, file_name_for, write_atomically
from racer.geometry import Floats
from racer.track.centre_line import check_closes
from racer.track.generator import without_repeats
from racer.track.table import read_table
from racer.track.track import Track

FORMAT_VERSION = 1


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
    """A lap as read from a file."""

    source: Path
    points: Floats  # x, y, z
    has_heights: bool


def as_lap(path: Path, waypoints: list[Waypoint]) -> Lap:
    """A recording as `read_lap` would find it."""
    return Lap(path, np.round([(w.x, w.y, w.z) for w in waypoints], 2), has_heights=True)


def read_lap(path: Path) -> Lap:
    table = read_table(path, optional=("z",))
    version = table.notes.get("format", str(FORMAT_VERSION))
    if version != str(FORMAT_VERSION):
        raise InputError(
            path, f"has format {version}, and this version of the game reads {FORMAT_VERSION}", 1
        )
    if table.notes.get("complete", "yes").lower() != "yes":
        raise table.error_at(-1, "the recording ends here, before the lap is complete")
    x, y = table.columns["x"], table.columns["y"]
    points = np.column_stack([x, y, table.columns.get("z", np.zeros(len(x)))])
    if len(np.unique(points[:, :2], axis=0)) < 4:
        raise table.error_at(-1, "a lap needs at least 4 different points")
    check_closes(table, points)
    return Lap(path, without_repeats(points), "z" in table.columns)


def write_lap(
    path: Path, waypoints: list[Waypoint], track: str, driver: str, lap_seconds: float | None
) -> None:
    """A lap with no time is unfinished: it is kept, and `read_lap` refuses it."""
    ending = {"complete": "no"} if lap_seconds is None else {"complete": "yes", "lap_s": f"{lap_seconds:.3f}"}
    rows = (
        f"{w.t:.3f},{w.x:.2f},{w.y:.2f},{w.z:.2f},{w.speed:.2f},{w.drift},{w.free_left:.2f},{w.free_right:.2f}"
        for w in waypoints
    )
    _write(path, track, {"driver": driver, **ending}, ",".join(Waypoint._fields), rows)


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
