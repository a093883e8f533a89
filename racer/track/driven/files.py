"""Brings a lap's file in as a track, and saves a driven track with its lap beside it."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from racer import geometry
from racer.causes import Cause
from racer.files import InputError
from racer.geometry import Floats
from racer.track import library
from racer.track.design import DesignError, ThemeName
from racer.track.driven.driven_track import DrivenTrack, track_from_loop
from racer.track.laps.waypoints import check_format, drift_sides, write_lap
from racer.track.storage.centre_line import import_centre_line, near_the_origin, theme_for
from racer.track.storage.csv_table import CsvTable, read_table

LAP_FILE = "driven.csv"

_SIGNS_OF_A_LAP = ("t", "speed", "free_left")
_SIGNS_OF_A_ROAD = ("width", "w_tr_right", "w_tr_left")
_NOTES_KEPT = ("animal", "kart", "speed_class")
_UNTIMED_M_S, _FASTEST_M_S = 20.0, 120.0


def save_driven_track(driven: DrivenTrack, driver: str, notes: Mapping[str, str]) -> library.Entry:
    """Refuses a name that another track has."""
    entry = library.add_user_track(driven.track)
    try:
        write_lap(
            entry.path.with_name(LAP_FILE), driven.lap, entry.track.name, driver, driven.lap_seconds, notes
        )
    except InputError:
        entry.path.unlink()  # or its name would be taken at the next try
        raise
    return entry


def import_csv(path: Path, name: str, theme: ThemeName | None = None) -> library.Entry:
    """A lap becomes a road that fits it. A centre line is the road, and keeps its shape and widths."""
    table = _lap_table(path)
    if table is None:
        return library.add_user_track(import_centre_line(path, name, theme))
    library.check_name(name)
    notes = {
        key: table.notes[key] for key in _NOTES_KEPT if table.notes.get(key, "").replace("-", "").isalnum()
    }
    return save_driven_track(_track_from(table, name, theme or theme_for(name)), "imported", notes)


def _lap_table(path: Path) -> CsvTable | None:
    try:
        table = read_table(path, optional=("z", "drift", *_SIGNS_OF_A_LAP, *_SIGNS_OF_A_ROAD))
    except InputError:
        if read_table(path, optional=_SIGNS_OF_A_ROAD).columns.keys() & set(_SIGNS_OF_A_ROAD):
            return None  # a centre line's other columns may hold anything
        raise
    columns = table.columns.keys()
    return table if columns & set(_SIGNS_OF_A_LAP) and not columns & set(_SIGNS_OF_A_ROAD) else None


def _track_from(table: CsvTable, name: str, theme: ThemeName) -> DrivenTrack:
    check_format(table)
    columns, zeros = table.columns, np.zeros(len(table.lines))
    points = near_the_origin(np.column_stack([columns.get(axis, zeros) for axis in "xyz"]))
    _, north, up = np.ptp(points, axis=0)
    if up > max(60.0, 2 * north):
        cause = Cause("z varies far more than y")
        raise table.error_at(0, cause.with_remedy("z must be the height, so swap those two headings"))
    drifts = drift_sides(table, columns.get("drift", zeros), points)
    try:
        return track_from_loop(points, _speeds(table, points), drifts, name=name, theme=theme)
    except DesignError as error:
        row = -1 if error.near is None else np.argmin(np.linalg.norm(points[:, :2] - error.near, axis=1))
        raise table.error_at(int(row), error.causes) from error


def _speeds(table: CsvTable, points: Floats) -> Floats:
    if "speed" in table.columns:
        speeds = np.abs(table.columns["speed"])
    elif "t" in table.columns and len(points) > 1:
        metres = np.gradient(geometry.distances_along(points, closed=False))
        seconds = np.gradient(table.columns["t"])
        speeds = np.where(seconds > 0.0, metres / np.maximum(seconds, 1e-6), _UNTIMED_M_S)
    else:
        speeds = np.full(len(points), _UNTIMED_M_S)
    possible: Floats = np.minimum(speeds, _FASTEST_M_S)
    return possible
