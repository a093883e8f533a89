"""From a circuit file to a track: its points, their metres, one loop of them, and a road on that."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import get_args

import numpy as np

from racer import geometry
from racer.causes import Cause
from racer.files import plain_text
from racer.geometry import Floats
from racer.track.building.shaping import WIDTH, Z
from racer.track.circuits import road
from racer.track.circuits.formats import read_points
from racer.track.circuits.loop import loop_of
from racer.track.circuits.reading import AS_WRITTEN, Reading
from racer.track.circuits.survey import DRIFT, ROW, SPEED, CircuitSurvey, survey_of
from racer.track.design import DesignError, ThemeName, fitted_name
from racer.track.driven.driven_track import DrivenTrack, lap_on, track_from_loop
from racer.track.driven.trace import evenly, trace_of
from racer.track.laps.waypoints import drift_sides
from racer.track.track import Track

_NOTICED_CHANGE = 0.05
_CUT_AWAY_M = 12.0
_UNTIMED_M_S = 20.0
_LONGEST_RESHAPED_M = 8000.0  # beyond this it takes too long


@dataclass(frozen=True, eq=False)
class BroughtCircuit:
    track: Track  # its warnings include all that there is to say about the file
    notes: dict[str, str]
    with_lap: Callable[[], DrivenTrack] | None  # lays the file's lap on the road, if it was a timed one


def read_circuit(
    path: Path, name: str, theme: ThemeName | None = None, reading: Reading = AS_WRITTEN
) -> BroughtCircuit:
    survey = survey_of(read_points(path), reading)
    rows = survey.rows
    try:
        rows, left_out = loop_of(survey)
        track, changes, with_lap = _track_on(survey, rows, fitted_name(name), theme or _theme_for(name))
    except DesignError as error:
        near = -1 if error.near is None else np.argmin(np.linalg.norm(rows[:, :Z] - error.near, axis=1))
        raise survey.table.error_at(int(rows[near, ROW]), error.causes) from error

    length = float(geometry.distances_along(rows, closed=True)[-1])
    if abs(track.length / length - 1) > _NOTICED_CHANGE:
        changes.append(
            Cause(
                "the lap is {built:,.0f} m, where the file's is {own:,.0f} m", built=track.length, own=length
            )
        )
    elif road.cut_off(rows, track, _CUT_AWAY_M).any():
        changes.append(
            Cause("part of the file's lap lies over {metres:g} m from the road", metres=_CUT_AWAY_M)
        )
    track.warnings = (*survey.warnings, *survey.doubts_of(length), *left_out, *changes, *track.warnings)
    timed = survey.driven and not np.isnan(rows[0, SPEED])
    return BroughtCircuit(track, survey.table.notes, with_lap if timed else None)


def _theme_for(name: str) -> ThemeName:
    """For a track whose maker chose none."""
    themes: tuple[ThemeName, ...] = get_args(ThemeName)
    return themes[zlib.crc32(plain_text(name).encode()) % len(themes)]


def _track_on(
    survey: CircuitSurvey, loop: Floats, name: str, theme: ThemeName
) -> tuple[Track, list[Cause], Callable[[], DrivenTrack]]:
    """A drive too tangled to keep its shape gets the road that Drive a track would give it."""
    points, speeds = loop[:, :WIDTH], np.nan_to_num(loop[:, SPEED], nan=_UNTIMED_M_S)
    drifts = drift_sides(survey.table, loop[:, DRIFT], points)
    try:
        track, changes = road.road_on(loop, name, theme, survey.driven)
    except DesignError:
        if not survey.driven or geometry.distances_along(loop, closed=True)[-1] > _LONGEST_RESHAPED_M:
            raise
        driven = track_from_loop(points, speeds, drifts, name=name, theme=theme)
        return driven.track, [Cause("the lap is reshaped to make room for a road")], lambda: driven
    track = road.furnished(track) if survey.driven else track
    return track, changes, partial(_with_lap, track, trace_of(points, speeds, drifts))


def _with_lap(track: Track, trace: Floats) -> DrivenTrack:
    return DrivenTrack(track, *lap_on(track, evenly(trace)))
