"""Turns the cells of a CSV file into numbers, a whole column at a time."""

import math
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from racer.causes import Cause
from racer.files import InputError
from racer.geometry import Floats
from racer.track.storage.point_table import LARGEST_NUMBER

_GROUPED = re.compile(r"[-+]?\d{1,3}([,.' ])\d{3}(\1\d{3})*(?!\1)[.,]\d+")
_COMPASS = re.compile(r"([NSEW]?) ?(-?[\d.,]+) ?°? ?([NSEW]?)")
_CLOCK = re.compile(r"(?:(\d{1,3}):)?(\d{1,3}):(\d\d(?:\.\d+)?)")
_LONGEST_NUMBER = 40
_YES_OR_NO = {"true": "1", "yes": "1", "false": "0", "no": "0"}


def number_in(cell: str) -> float:
    """NaN if there is none."""
    return _float(_digits(cell.strip(), "").replace(",", "."))


def seconds_in(text: str) -> float:
    """A number, a stopwatch's 1:02.5 or an ISO date and time. NaN for anything else."""
    text = text.strip().replace(",", ".")
    if ":" not in text:
        return _float(text)
    if clock := _CLOCK.fullmatch(text):
        return 3600 * int(clock[1] or 0) + 60 * int(clock[2]) + float(clock[3])
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return math.nan
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()


class NumberReader:
    """Takes a point or a comma as the decimal mark, but not both in one file: 1,234 would be a guess."""

    def __init__(self, path: Path, lines: Sequence[int]) -> None:
        self._path, self._lines = path, lines
        self._first_with: dict[str, tuple[int, int, str, str]] = {}  # by decimal mark

    def column(self, name: str, label: str, cells: Sequence[str], may_have_gaps: bool) -> Floats:
        digits, values = cells, None
        with suppress(ValueError):  # nearly every file is read here, at a tenth of the cost
            values = np.array([float(cell.replace(",", ".")) for cell in cells])
        if values is None:
            digits = [_digits(cell, name) for cell in cells]
            read = seconds_in if name == "t" else _float
            values = np.array([read(cell.replace(",", ".")) if cell else math.nan for cell in digits])
        for row in np.flatnonzero(~(np.abs(values) < LARGEST_NUMBER)).tolist():
            cell = cells[row]
            if not (may_have_gaps and cell.lower() in ("", "nan", "null", "n/a", "-")):
                cause = Cause(
                    "{column} is '{cell}', which is not a usable number", column=label, cell=cell[:30]
                )
                raise self._error(row, cause if cell else Cause("{column} is empty", column=label))
        self._check_marks(label, digits)
        return values

    def _check_marks(self, label: str, cells: Sequence[str]) -> None:
        text = "\0".join(cells)
        for mark in ".,":
            if mark in text:
                row = text.count("\0", 0, text.index(mark))
                found = (row, len(self._first_with), label, cells[row][:30])
                self._first_with[mark] = min(found, self._first_with.get(mark, found))
        if len(self._first_with) > 1:
            earlier, later = sorted(self._first_with, key=self._first_with.__getitem__)
            row, _, column, cell = self._first_with[later]
            cause = Cause(
                "{column} is '{cell}', but earlier numbers use '{mark}' as the decimal mark",
                column=column,
                cell=cell,
                mark=earlier,
            )
            raise self._error(row, cause)

    def _error(self, row: int, cause: Cause) -> InputError:
        return InputError(self._path, cause, self._lines[row])


def _digits(cell: str, column: str) -> str:
    if len(cell) > _LONGEST_NUMBER:
        return cell
    cell = unicodedata.normalize("NFKC", cell).replace("\u2212", "-")
    if column == "drift":
        return _YES_OR_NO.get(cell.lower(), cell)
    if column in ("latitude", "longitude") and (compass := _COMPASS.fullmatch(cell.upper())):
        return "-" * (compass[1] + compass[3] in ("S", "W")) + compass[2]
    grouped = len(cell) > 6 and _GROUPED.fullmatch(cell)
    return cell.replace(grouped[1], "") if grouped else cell


def _float(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan
