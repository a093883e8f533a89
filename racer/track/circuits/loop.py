"""The one closed lap in a survey."""

import numpy as np

from racer import geometry
from racer.causes import Cause, counted_cause
from racer.geometry import Floats
from racer.track.building.shaping import WIDTH, Z, without_repeats
from racer.track.circuits import noise
from racer.track.circuits.lap_finding import agreed_heights, laps_in, without_long_ends
from racer.track.circuits.survey import ROW, SPEED, CircuitSurvey, too_short
from racer.track.design import MIN_LAP_M
from racer.track.driven import trace
from racer.track.driven.closing import closed_loop
from racer.track.driven.dressing import eased_heights
from racer.track.laps.waypoints import check_closes, check_complete
from racer.track.measures import MAX_LAP_M
from racer.track.route import SPACING_M

_FINEST_M = 0.05
_JOIN_OVER_M = 80.0
_NOTICED_CUT_M = 15.0
_NOTICED_HEIGHT_M = 3.0
_MOST_SECTIONS = 2000  # of a driven loop, before they are made longer
_GRID_M = 80.0
_START_BONUS = 1 / 120  # as curvature: the file's own start is kept unless another is this much straighter
_SAME_START_M = 12.0
_ENDS_MEET_M = 45.0


def loop_of(survey: CircuitSurvey) -> tuple[Floats, list[Cause]]:
    """Rows round the lap from its start line, and what was left out. May raise `DesignError`."""
    table, warnings = survey.table, []
    check_complete(table)
    rows = _distinct(survey.rows)
    if noise.is_scattered(rows):
        cause = Cause("its points leap to and fro").with_remedy("they must be in the order of the lap")
        raise table.error_at(0, cause)
    if survey.driven or noise.is_jittery(rows):
        if (stray := noise.strays(rows)).any():
            count = int(stray.sum())
            warnings.append(
                counted_cause("{count} stray point is left out", "{count} stray points are left out", count)
            )
        rows = noise.steadied(rows[~stray])
    start, whole = rows[0], _length(rows, closed=False)

    # Heights tell the levels of a spiral apart, but a logger's drift from lap to lap. The game's own do not.
    trust_heights = "format" in table.notes or not (survey.driven or survey.on_globe)
    laps = laps_in(rows, trust_heights) if len(rows) > 3 else []
    if laps:
        lap = _joined(rows, laps[0]) if laps[0].stop < len(rows) else rows[laps[0]]
        if not trust_heights:
            lap[:, Z] = agreed_heights(rows, laps)
        rows = lap
    elif survey.driven:
        rows = without_long_ends(rows)
    if survey.driven and not trust_heights:
        rows = _without_drift(rows)
    _check_length(survey, rows)
    if survey.driven:
        rows, reshaped = _driven_loop(rows, start)
        warnings += reshaped
    elif laps:
        rows = np.roll(rows, -_nearest(rows, start), axis=0)
    else:
        check_closes(table, rows)
    if whole > (length := _length(rows, closed=True)) * 1.02 + _NOTICED_CUT_M:
        cause = Cause(
            "one lap of {length:,.0f} m is used, and the rest of the file's {whole:,.0f} m is cut away",
            length=length,
            whole=whole,
        )
        warnings.append(cause)
    if (
        survey.on_globe
    ):  # a height above the sea, or the way to where the drive began, would give the place away
        rows[:, :WIDTH] -= (*rows[0, :Z], rows[:, Z].min())
    return rows, warnings


def _length(rows: Floats, closed: bool) -> float:
    return float(geometry.distances_along(rows, closed)[-1])


def _nearest(rows: Floats, to: Floats) -> int:
    return int(np.argmin(np.linalg.norm(rows[:, :Z] - to[:Z], axis=1)))


def _distinct(rows: Floats) -> Floats:
    """Without points that add nothing. A logger may repeat each fix until it has the next."""
    along = geometry.distances_along(rows[:, :Z], closed=False)
    distinct: Floats = rows[np.diff(along // _FINEST_M, prepend=-1) > 0]
    return distinct


def _joined(rows: Floats, lap: slice) -> Floats:
    """One lap, bent a little so that it ends where it began: two passes never quite agree."""
    rows = rows[lap.start : lap.stop + 1].copy()
    miss = rows[-1, :WIDTH] - rows[0, :WIDTH]
    forward = geometry.directions(rows[-2:], closed=False)[0]
    last_step = rows[-1, :WIDTH] - rows[-2, :WIDTH]
    # Only what is left once the last step has been taken back to the first point.
    miss -= last_step * np.clip(miss[:Z] @ forward / max(np.linalg.norm(last_step[:Z]), 1e-9), -1.0, 1.0)
    along = geometry.distances_along(rows, closed=False)
    rows[:, :Z] -= np.outer(np.interp(along, (along[-1] - _JOIN_OVER_M, along[-1]), (0, 1)), miss[:Z])
    rows[:, Z] -= miss[Z] * along / along[-1]
    return rows[:-1]


def _without_drift(rows: Floats) -> Floats:
    """A receiver's height wanders, and would leave a step where the lap's ends meet."""
    if len(rows) > 3 and np.linalg.norm(rows[-1, :Z] - rows[0, :Z]) < _ENDS_MEET_M:
        rows[:, Z] -= np.linspace(0.0, rows[-1, Z] - rows[0, Z], len(rows))
    return rows


def _check_length(survey: CircuitSurvey, rows: Floats) -> None:
    along = geometry.distances_along(rows, closed=True)
    if along[-1] > MAX_LAP_M:
        cause = Cause("the lap passes the limit of {limit} km here", limit=MAX_LAP_M // 1000)
        if not survey.on_globe:
            cause = cause.with_remedy(
                "if its numbers are not metres, add --units dm, cm, mm or ft, or --scale"
            )
        raise survey.table.error_at(
            int(rows[min(int(np.argmax(along > MAX_LAP_M)), len(rows) - 1), ROW]), cause
        )
    if along[-1] < MIN_LAP_M and len(without_repeats(rows)) > 2:
        raise survey.table.error_at(-1, too_short(float(along[-1])))


def _driven_loop(rows: Floats, start: Floats) -> tuple[Floats, list[Cause]]:
    """Without its way in, its spins or its cliffs, and starting where a grid has room."""
    path = np.hstack([trace.trace_of(rows, rows[:, SPEED], 0.0), rows])
    step = geometry.clamp(_length(rows, closed=True) / _MOST_SECTIONS, SPACING_M, trace.STEP_M)
    path = geometry.spline(closed_loop(path, step), SPACING_M, closed=True)
    rows = path[:, trace.GRID + 1 :]
    rows[:, :Z] = path[:, trace.PLAN]
    heights = eased_heights(rows[:, Z], np.zeros(len(rows)))
    moved = float(np.abs(heights - rows[:, Z]).max())
    rows[:, Z] = heights

    bending = np.sqrt(
        geometry.smooth(geometry.curvatures(rows, closed=True) ** 2, _GRID_M / SPACING_M / 4, True)
    )
    cost = np.roll(bending, round(_GRID_M / SPACING_M / 3))  # the grid lies behind the line
    if np.linalg.norm(rows[own := _nearest(rows, start), :Z] - start[:Z]) < _SAME_START_M:
        cost[own] -= _START_BONUS
    eased = Cause("steep hills are eased, which changes heights by up to {metres:.0f} m", metres=moved)
    return np.roll(rows, -int(np.argmin(cost)), axis=0), [eased] if moved > _NOTICED_HEIGHT_M else []
