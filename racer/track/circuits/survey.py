"""A file's points in metres with z up, and what to say when its scale or its axes look wrong."""

from dataclasses import dataclass

import numpy as np

from racer import geometry
from racer.causes import Cause
from racer.geometry import Floats
from racer.track.building.shaping import SHIFT, WIDTH, X, Y, Z
from racer.track.circuits import bare_numbers
from racer.track.circuits.formats import DRIVING, WIDTHS
from racer.track.circuits.globe import local_metres
from racer.track.circuits.reading import Reading
from racer.track.design import DEFAULT_WIDTH_M, MIN_LAP_M, MIN_WIDTH_M
from racer.track.measures import MAX_WIDTH_M
from racer.track.storage.headings import LENGTHS
from racer.track.storage.point_table import LARGEST_NUMBER, PointTable

# After the columns in `shaping`. ROW is the point's row in the file's table.
SECONDS, DRIFT, SPEED, ROW = range(SHIFT + 1, SHIFT + 5)

_SMALLEST_ACROSS_M = MIN_LAP_M / 4
_LONGEST_LIKELY_M, _LONGEST_LIKELY_IF_WHOLE_M = 26_000.0, 3000.0
_RECENTRE_BEYOND_M = 10_000.0
_SPARSE_FIXES_S = 1.5  # at 2 s a kart circuit is already 5% short


@dataclass(frozen=True, eq=False)
class CircuitSurvey:
    table: PointTable
    reading: Reading
    rows: Floats  # X to ROW; SECONDS and SPEED are NaN if the file does not say
    on_globe: bool
    driven: bool  # something was recorded going round, so there may be noise, stops and a way in
    warnings: tuple[Cause, ...]

    def doubts_of(self, length: float) -> list[Cause]:
        """Whole numbers are how a program writes a small unit."""
        if self.on_globe or self.reading.units or self.reading.scale != 1.0:
            return []
        whole = "x" not in self.table.units and not (self.table.columns["x"] % 1).any()
        cause = Cause("the lap is {length:,.1f} km long", length=length / 1000).with_remedy(
            "if its numbers are not metres, add --units dm, cm, mm or ft, or --scale"
        )
        return [cause] if length > (_LONGEST_LIKELY_IF_WHOLE_M if whole else _LONGEST_LIKELY_M) else []


def survey_of(table: PointTable, reading: Reading) -> CircuitSurvey:
    unit = table.units.get("x", LENGTHS[reading.units or "m"])
    if "1" in table.columns:
        table = bare_numbers.named(table, unit * reading.scale, reading.up == "y")
    columns, on_globe, warnings = table.columns, "latitude" in table.columns, list(table.warnings)
    if reading.units and table.units.get("x", unit) != LENGTHS[reading.units]:
        warnings.append(Cause("the file states its own unit, which is used in place of --units"))

    rows: Floats = np.zeros((len(table), ROW + 1))
    rows[:, ROW] = np.arange(len(table))
    rows[:, Z] = _filled(table, "z", unit * reading.scale, reading.scale, 0.0)
    rows[:, SECONDS] = _filled(table, "t", 1.0, 1.0, np.nan)
    rows[:, SPEED] = np.abs(_filled(table, "speed", 1.0, 1.0, np.nan))
    rows[:, DRIFT] = _filled(table, "drift", 1.0, 1.0, 0.0)
    if on_globe:
        # With no fix, a receiver writes nothing or zeros.
        fixed = np.flatnonzero(np.abs(columns["latitude"]) + np.abs(columns["longitude"]) > 0)
        if not len(fixed):
            raise table.error_at(0, Cause("no point has a latitude and a longitude"))
        rows = rows[fixed]
        rows[:, :Z] = local_metres(table, fixed) * reading.scale
        warnings += _if_sparse(rows[:, SECONDS])
    else:
        rows[:, X], rows[:, Y] = (table.measured(axis, unit) * reading.scale for axis in "xy")
    _turn_upright(table, rows, reading.up)
    _check_size(table, rows, reading)
    widths, shifts = _widths(table, unit, reading.scale)
    rows[:, WIDTH], rows[:, SHIFT] = (column[rows[:, ROW].astype(np.intp)] for column in (widths, shifts))

    # Map coordinates run to millions of metres, far beyond what the physics can resolve.
    if np.abs(rows[:, :WIDTH]).max() > _RECENTRE_BEYOND_M:
        rows[:, :WIDTH] -= rows[0, :WIDTH].copy()
    timed = columns.keys() & {*DRIVING} - {"drift"} and not columns.keys() & {*WIDTHS}
    return CircuitSurvey(
        table, reading, rows, on_globe, bool(timed) or (on_globe and not table.drawn), tuple(warnings)
    )


def _if_sparse(seconds: Floats) -> list[Cause]:
    if len(seconds) < 2 or not (apart := float(np.median(np.diff(seconds)))) > _SPARSE_FIXES_S:
        return []
    cause = Cause("its fixes are {seconds:.0f} s apart, which cuts corners short", seconds=apart)
    return [cause.with_remedy("set the receiver to record every second")]


def _filled(table: PointTable, name: str, unit: float, scale: float, default: float) -> Floats:
    """A column with its gaps bridged. `unit` already allows for `scale`."""
    if name not in table.columns or not (known := np.abs(table.columns[name]) < LARGEST_NUMBER).any():
        return np.full(len(table), default)
    values = table.columns[name][known] * (table.units[name] * scale if name in table.units else unit)
    filled: Floats = np.interp(np.arange(len(table)), np.flatnonzero(known), values)
    return filled


def _turn_upright(table: PointTable, rows: Floats, up: str | None) -> None:
    if up == "y":
        if not table.columns.keys() >= {"x", "z"}:
            raise table.error_at(0, Cause("--up y needs columns x, y and z"))
        rows[:, Y], rows[:, Z] = -rows[:, Z], rows[:, Y].copy()  # turned, not mirrored
    east, north, height = np.ptp(rows[:, :WIDTH], axis=0)
    if "x" in table.columns and up != "z" and height > max(2 * north, east / 10):
        if up == "y":
            raise table.error_at(0, Cause("y varies far more than z").with_remedy("leave out --up y"))
        raise table.error_at(
            0, Cause("z varies far more than y").with_remedy("if y is the height, add --up y")
        )


def _check_size(table: PointTable, rows: Floats, reading: Reading) -> None:
    """Before anything is looked for in metres."""
    if not 0 < np.hypot(*np.ptp(rows[:, :Z], axis=0)) < _SMALLEST_ACROSS_M or len(np.unique(rows[:, X])) < 2:
        return
    if "latitude" in table.columns:
        raise table.error_at(-1, Cause("its points never leave one spot").with_remedy("record a whole lap"))
    if len(np.unique(rows[:, X] + 1j * rows[:, Y])) < 3:
        return
    if not reading.units and bare_numbers.look_like_degrees(table.columns["x"], table.columns["y"]):
        cause = Cause("x and y look like degrees").with_remedy(
            "head them longitude and latitude, or add --units km if they are kilometres"
        )
        raise table.error_at(0, cause)
    raise table.error_at(-1, too_short(float(geometry.distances_along(rows, closed=True)[-1])))


def too_short(length: float) -> Cause:
    cause = Cause("the lap is {length:.3g} m long and needs {least} m", length=length, least=MIN_LAP_M)
    if length < MIN_LAP_M / 10:
        return cause.with_remedy("if it is not in metres, add --units km, or enlarge it with --scale")
    return cause.with_remedy("enlarge it with --scale, such as --scale 10 for a model at 1:10")


def _widths(table: PointTable, unit: float, scale: float) -> tuple[Floats, Floats]:
    """The whole width, and how far right of the points the road's middle lies."""
    width, right, left = (_filled(table, name, unit * scale, scale, DEFAULT_WIDTH_M) for name in WIDTHS)
    shift: Floats = np.zeros(len(table))
    if ("w_tr_right" in table.columns) != ("w_tr_left" in table.columns):
        raise table.error_at(
            0, Cause("the widths to the right and the left come as a pair, and one is missing")
        )
    if "w_tr_right" in table.columns:
        if (negative := np.minimum(right, left) < 0).any():
            raise table.error_at(int(np.argmax(negative)), Cause("a width to one side is below zero"))
        width, shift = right + left, (right - left) / 2
    if (unfit := (width.round(6) < MIN_WIDTH_M) | (width.round(6) > MAX_WIDTH_M)).any():
        row = int(np.argmax(unfit))
        cause = Cause(
            "the road is {width:g} m wide, and must be {least} to {most} m",
            width=float(width[row]),
            least=MIN_WIDTH_M,
            most=MAX_WIDTH_M,
        )
        everywhere = cause.with_remedy("if it is a model or not in metres, add --scale or --units")
        raise table.error_at(row, everywhere if unfit.mean() > 0.5 else cause)
    return width, shift
