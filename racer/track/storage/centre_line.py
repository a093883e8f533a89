"""Makes a track's design from a centre line that someone brings as CSV."""

import zlib
from pathlib import Path
from typing import get_args

import numpy as np

from racer import geometry
from racer.causes import Cause
from racer.files import InputError, plain_text
from racer.geometry import Floats
from racer.track import design as limits
from racer.track.building.bridges import raise_bridges
from racer.track.building.generator import build_track, lap_centre_line
from racer.track.building.shaping import Z, without_repeats
from racer.track.design import DesignError, Point, ThemeName, TrackDesign, fitted_name
from racer.track.laps.waypoints import one_lap
from racer.track.route import SPACING_M
from racer.track.storage.csv_table import CsvTable, read_table
from racer.track.track import Track

_VERGE_M = 3.0
_CONTROL_SPACING_M = 2 * SPACING_M
_RECENTRE_BEYOND_M = 10_000.0
_BOX_ROW_EVERY_M = 350.0


def import_centre_line(path: Path, name: str, theme: ThemeName | None = None) -> Track:
    table = read_table(path, optional=("z", "width", "w_tr_right", "w_tr_left"))
    points = one_lap(table, _points(table))
    try:
        rows = raise_bridges(lap_centre_line(_without_jitter(points)), _VERGE_M)
        return build_track(_design(rows, fitted_name(name), theme))
    except DesignError as error:
        if error.near is None:
            raise InputError(path, error.causes, int(table.lines[-1])) from error
        nearest = np.argmin(np.linalg.norm(points[:, :Z] - error.near, axis=1))
        raise table.error_at(int(nearest), error.causes) from error


def theme_for(name: str) -> ThemeName:
    """For a track whose maker chose none."""
    themes: tuple[ThemeName, ...] = get_args(ThemeName)
    return themes[zlib.crc32(plain_text(name).encode()) % len(themes)]


def _points(table: CsvTable) -> Floats:
    """Rows of x, y, z, width, bank and shift."""
    columns = table.columns
    zeros: Floats = np.zeros(len(table.lines))
    width, shift = columns.get("width", zeros + limits.DEFAULT_WIDTH_M), zeros
    if ("w_tr_right" in columns) != ("w_tr_left" in columns):
        raise table.error_at(0, Cause("w_tr_right_m and w_tr_left_m come as a pair, and one is missing"))
    if "w_tr_right" in columns:
        right, left = columns["w_tr_right"], columns["w_tr_left"]
        if (negative := np.minimum(right, left) < 0).any():
            raise table.error_at(int(np.argmax(negative)), Cause("a width to one side is below zero"))
        width, shift = right + left, (right - left) / 2
    if (unfit := (width < limits.MIN_WIDTH_M) | (width > limits.MAX_WIDTH_M)).any():
        row = int(np.argmax(unfit))
        cause = Cause("the road is {width:g} m wide", width=float(width[row])).with_remedy(
            "it must be {least} to {most} m", least=limits.MIN_WIDTH_M, most=limits.MAX_WIDTH_M
        )
        raise table.error_at(row, cause)

    return near_the_origin(
        np.column_stack([columns["x"], columns["y"], columns.get("z", zeros), width, zeros, shift])
    )


def near_the_origin(points: Floats) -> Floats:
    """Map coordinates run to millions of metres, far beyond what the physics can resolve."""
    if np.abs(points[:, :3]).max() > _RECENTRE_BEYOND_M:
        points[:, :3] -= points[0, :3].copy()
    return points


def _without_jitter(points: Floats) -> Floats:
    """Points closer together than the road's own sections carry only their measuring noise."""
    points = without_repeats(points)
    spacing = geometry.distances_along(points, closed=True)[-1] / len(points)
    if len(points) < 50 or spacing > _CONTROL_SPACING_M * 0.75:
        return points
    even = geometry.resample(points, 0.5, closed=True)
    return geometry.resample(geometry.smooth(even, 4.0, closed=True), _CONTROL_SPACING_M, closed=True)


def _design(rows: Floats, name: str, theme: ThemeName | None) -> TrackDesign:
    controls = rows[::2]
    length = float(geometry.distances_along(rows, closed=True)[-1])
    box_rows = min(200, max(1, round(length / _BOX_ROW_EVERY_M)))
    return TrackDesign(
        format=limits.FORMAT_VERSION,
        name=name,
        theme=theme or theme_for(name),
        verge=_VERGE_M,
        points=tuple(
            Point(x=x, y=y, z=z, width=width, shift=shift)
            for x, y, z, width, _, shift in controls.round(3).tolist()
        ),
        boxes=tuple(float(round((row + 0.4) * length / box_rows)) for row in range(box_rows)),
    )
