"""Reads a CSV of points as people and spreadsheets really save one. Columns are found by name."""

import csv
import io
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np

from racer.causes import Cause, Causes
from racer.files import InputError, read_text
from racer.geometry import Floats, Ints
from racer.track.design import MAX_POINTS

_SEPARATORS = ",;\t| "
_HEADER_WITHIN_LINES = 100
_LARGEST_NUMBER = 1e12
_UNIT = re.compile(r"(_m|\s*[(\[]\s*(m|s|m/s|metres|meters)\s*[)\]])$")
_UNIT_CELL = re.compile(r"[(\[]?(m|s|m/s|met(re|er)s|seconds|-|)[)\]]?", re.IGNORECASE)
_NOTE = re.compile(r'[\s"]*#\s*([\w ]+?)\s*:\s*([^,;\t"|]*)')
_COMMENT = re.compile(r"#(?!N/A|[A-Z/0]+[!?]|#+$)")  # not a spreadsheet's #N/A, #REF! or ####
_GROUPED = re.compile(r"[-+]?\d{1,3}([,.' \u00a0\u202f])\d{3}(\1\d{3})*(?!\1)[.,]\d+")
_WORDS = {"true": 1.0, "yes": 1.0, "false": 0.0, "no": 0.0}
_YES_OR_NO_COLUMNS = {"drift"}


@dataclass(frozen=True)
class CsvTable:
    path: Path
    columns: dict[str, Floats]
    lines: Ints  # the line of the file that each row came from
    notes: dict[str, str]  # from `# key: value` lines above the header

    def error_at(self, row: int, cause: Causes) -> InputError:
        return InputError(self.path, cause, int(self.lines[row]))


def read_table(path: Path, optional: tuple[str, ...]) -> CsvTable:
    """The x and y columns, and whichever of the optional ones the file has."""
    # Only numbers and column names matter, so a title in another encoding does no harm.
    text = io.StringIO(read_text(path, errors="replace"), newline=None)
    header_line, separator, names, notes = _find_header(path, text)
    for name in ("x", "y", *optional):
        if names.count(name) > 1:
            raise InputError(path, Cause("has two columns named {name}", name=name), header_line)
    wanted = {name: names.index(name) for name in ("x", "y", *optional) if name in names}

    rows = list(islice(_data_rows(path, text, header_line, separator, names), MAX_POINTS + 1))
    if len(rows) > MAX_POINTS:
        raise InputError(
            path, Cause("has more than the limit of {limit:,} points", limit=MAX_POINTS), rows[-1][0]
        )
    if not rows:
        raise InputError(path, Cause("has no points below its header"), header_line)
    numbers = _NumberReader(path)
    used = {n: at for n, at in wanted.items() if n in ("x", "y") or any(cells[at] for _, cells in rows)}
    values = np.array(
        [[numbers.read(cells[at], name, line) for name, at in used.items()] for line, cells in rows]
    )
    return CsvTable(path, dict(zip(used, values.T, strict=True)), np.array([line for line, _ in rows]), notes)


def _column_name(cell: str) -> str:
    return re.sub(
        r"[\s-]+", "_", _UNIT.sub("", re.sub(r"\s+m$", "", cell.strip('#"\ufeff \t\u00a0').lower()))
    )


def _find_header(path: Path, text: io.StringIO) -> tuple[int, str, list[str], dict[str, str]]:
    notes: dict[str, str] = {}
    for number, line in enumerate(islice(text, _HEADER_WITHIN_LINES), start=1):
        if "\0" in line:
            raise InputError(path, Cause("is not UTF-8 text").with_remedy("save it as CSV UTF-8"), number)
        for separator in _SEPARATORS:
            cells = _split(line[: csv.field_size_limit()].lstrip("# "), separator)
            names = [_column_name(cell) for cell in cells]
            if "x" in names and "y" in names and (separator != " " or names[:2] == ["x", "y"]):
                return number, separator, names, notes
        if note := _NOTE.match(line):
            notes[note[1].lower()] = note[2].strip()
    cause = Cause("has no header naming columns x and y") if text.getvalue().strip() else Cause("is empty")
    raise InputError(path, cause, 1)


def _split(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _data_rows(
    path: Path, text: io.StringIO, header_line: int, separator: str, names: list[str]
) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(text, delimiter=separator, skipinitialspace=True)
    try:
        for raw in reader:
            cells = [cell.strip() for cell in raw]
            if not any(cells) or _COMMENT.match(cells[0]):
                continue
            if reader.line_num == 1 and all(_UNIT_CELL.fullmatch(cell) for cell in cells):
                continue
            line = header_line + reader.line_num
            if any(cells[len(names) :]):
                cause = Cause(
                    "has {cells} cells under {headings} headings", cells=len(cells), headings=len(names)
                )
                raise InputError(path, cause.with_remedy("decimal commas need ; between cells"), line)
            yield line, cells + [""] * (len(names) - len(cells))
    except csv.Error as error:
        cause = Cause("is not a CSV file: {detail}", detail=str(error))
        raise InputError(path, cause, header_line + reader.line_num) from error


class _NumberReader:
    """Takes a point or a comma as the decimal mark, but not both in one file: 1,234 would be a guess."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._decimal_mark = ""

    def read(self, cell: str, column: str, line: int) -> float:
        if column in _YES_OR_NO_COLUMNS and cell.lower() in _WORDS:
            return _WORDS[cell.lower()]
        digits = cell.replace("\u2212", "-")
        if grouped := _GROUPED.fullmatch(digits):
            digits = digits.replace(grouped[1], "")
        try:
            value = float(digits.replace(",", "."))
        except ValueError:
            value = math.nan
        if not abs(value) < _LARGEST_NUMBER:
            cause = (
                Cause("{column} is '{cell}', which is not a usable number", column=column, cell=cell[:30])
                if cell
                else Cause("{column} is empty", column=column)
            )
            raise InputError(self._path, cause, line)
        mark = "," if "," in digits else "." if "." in digits else self._decimal_mark
        if self._decimal_mark not in ("", mark):
            cause = Cause(
                "{column} is '{cell}', but earlier numbers use '{mark}' as the decimal mark",
                column=column,
                cell=cell,
                mark=self._decimal_mark,
            )
            raise InputError(self._path, cause, line)
        self._decimal_mark = mark
        return value
