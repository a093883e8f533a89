"""Reads a CSV of points as people and spreadsheets really save one. Columns are found by name."""

import csv
import math
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import numpy as np

from racer.causes import Cause
from racer.files import InputError, read_text
from racer.track.design import MAX_POINTS
from racer.track.storage import headings
from racer.track.storage.csv_numbers import NumberReader, number_in
from racer.track.storage.headings import Heading, heading_of
from racer.track.storage.point_table import TOO_MANY_POINTS, PointTable

MAX_COLUMNS = 1000
MAX_ROWS = 500_000  # with or without a point, but not counting blank ones

_PLAN, _GLOBE = ("x", "y"), ("latitude", "longitude")
_SEPARATORS = ",;\t| "
_HEADER_WITHIN_LINES = 100
_LONGEST_HEADER, _LONGEST_ROW = 30_000, 100_000
_FILLED_LINE = re.compile(r"^(?:[^\S\n]|[,;|])*+.+", re.MULTILINE)
_NOTE = re.compile(r'[\s"]*+#\s*+([\w ]{1,80}?)\s*:\s*([^,;\t"|]*)')
_COMMENT = re.compile(r"#(?!N/A|[A-Z/0]+[!?]|#+$)")  # not a spreadsheet's #N/A, #REF! or ####

_Line = tuple[int, str]
_Row = tuple[int, list[str]]


class _Header(NamedTuple):
    line: int
    separator: str
    headings: list[Heading]
    position: tuple[str, ...]  # the columns that every row needs
    notes: dict[str, str]


def read_table(path: Path, optional: tuple[str, ...], *, any_position: bool = False) -> PointTable:
    """The x and y columns, and whichever of the optional ones the file has.

    With `any_position`, latitude and longitude will do, and so will numbers that have no header.
    """
    # Only numbers and column names matter, so a title in another encoding does no harm.
    lines = _filled_lines(path, read_text(path, errors="replace"))
    top = list(islice(lines, _HEADER_WITHIN_LINES))
    header = _find_header(path, top, any_position)
    rows = _rows(path, chain((line for line in top if line[0] > header.line), lines), header.separator)
    wanted = _wanted(path, header, optional)
    header, rows = _with_row_of_units(header, wanted, rows)
    numbers, cells = _cells(path, header, wanted, rows)

    reader, columns, units, warnings = NumberReader(path, numbers), {}, {}, []
    unused = [heading for at, heading in enumerate(header.headings) if at not in wanted.values()]
    for (name, at), column in zip(wanted.items(), cells, strict=True):
        heading = header.headings[at]
        if name not in header.position and not any(column):
            unused.append(heading)
            continue
        try:
            columns[name] = reader.column(name, heading.text, column, header.position == _GLOBE)
        except InputError:
            if name != "t" or heading.rank == 0:
                raise
            columns[name] = np.full(len(numbers), np.nan)  # clocks are written in too many ways to refuse one
        if size := headings.size_of_unit(name, heading.unit):
            units[name] = size
        elif name in _PLAN and heading.unit in headings.ANGLES:
            units[name] = headings.ANGLES[heading.unit]
        elif heading.unit and name not in ("t", "drift", *_GLOBE):
            warnings.append(
                Cause(
                    "the unit '{unit}' of {column} is not known", unit=heading.unit[:30], column=heading.text
                )
            )
    if any_position and all(
        header.headings[wanted[name]].unit in headings.ANGLES for name in header.position
    ):
        for axis, angle in zip(_PLAN, reversed(_GLOBE), strict=True):
            if axis in columns:
                columns[angle], units[angle] = columns.pop(axis), units.pop(axis)
    warnings += headings.passed_over(unused)
    return PointTable(path, columns, np.array(numbers), header.notes, units, tuple(warnings))


def _filled_lines(path: Path, text: str) -> Iterator[_Line]:
    """A pattern passes over the blank ones, of which there can be millions."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    number, counted_to = 1, 0
    for count, found in enumerate(_FILLED_LINE.finditer(text)):
        number, counted_to = number + text.count("\n", counted_to, found.start()), found.start()
        if count == MAX_ROWS:
            raise InputError(path, Cause("has more than the limit of {limit:,} rows", limit=MAX_ROWS), number)
        line = found[0]
        if len(line) >= MAX_COLUMNS and max(map(line.count, _SEPARATORS.strip(" "))) >= MAX_COLUMNS:
            cause = Cause("has more than the limit of {limit:,} columns", limit=MAX_COLUMNS)
            raise InputError(path, cause, number)
        yield number, line


def _find_header(path: Path, top: list[_Line], any_position: bool) -> _Header:
    if not top:
        raise InputError(path, Cause("is empty"), 1)
    if sum(line.count("\0") for _, line in top) >= len(top):
        raise InputError(path, Cause("is not UTF-8 text").with_remedy("save it as CSV UTF-8"), 1)
    notes: dict[str, str] = {}
    for number, line in top:
        for separator in _SEPARATORS:
            found = [heading_of(cell) for cell in _split(line.lstrip("# "), separator)]
            names = [heading.name for heading in found]
            for position in (_GLOBE, _PLAN) if any_position else (_PLAN,):
                # A title may speak of x and y, but a header with only spaces begins with a column.
                if set(position) <= set(names) and (separator != " " or all(names[:2])):
                    return _Header(number, separator, found, position, notes)
        if note := _NOTE.match(line):
            notes[note[1].lower()] = note[2].strip()
    if not any_position:
        raise InputError(path, Cause("has no header naming columns x and y"), 1)
    if bare := _bare_header(top, notes):
        return bare
    cause = Cause("has no header naming columns x and y, or latitude and longitude")
    raise InputError(
        path, cause.with_remedy("add one, or give GPX, GeoJSON or two to four columns of numbers"), 1
    )


def _bare_header(top: list[_Line], notes: dict[str, str]) -> _Header | None:
    """For numbers with nothing above them that could be a header."""
    for index, (number, line) in enumerate(top):
        for separator in reversed(_SEPARATORS):  # commas last, since they may be decimal marks
            cells = [cell for cell in _split(line, separator) if cell.strip()]
            if len(cells) > 1 and not any(math.isnan(number_in(cell)) for cell in cells):
                above = top[index - 1][1] if index else ""
                headed = sum(map(bool, _split(above, separator))) == len(cells)
                if len(cells) > 4 or (headed and separator != " " and not above.startswith("#")):
                    return None
                names = tuple("1234"[: len(cells)])
                found = [Heading(f"column {name}", name, 0, "") for name in names]
                return _Header(number - 1, separator, found, names, notes)
    return None


def _unwrapped(line: str, separator: str) -> str:
    """A spreadsheet takes a row of numbers with spaces between them for one cell, and saves it as one."""
    return line.rstrip(",;").replace('"', "") if separator == " " else line


def _split(line: str, separator: str) -> list[str]:
    cells = csv.reader(
        [_unwrapped(line[:_LONGEST_HEADER], separator)], delimiter=separator, skipinitialspace=True
    )
    return next(cells, [])[:MAX_COLUMNS]


def _wanted(path: Path, header: _Header, optional: tuple[str, ...]) -> dict[str, int]:
    """Which column holds each name."""
    # Beside latitude and longitude, an x, a y and a z are an accelerometer's.
    sensor = header.position == _GLOBE and any(heading.name == "x" for heading in header.headings)
    wanted = {}
    for name in (*header.position, *optional):
        choices = sorted(
            (heading.rank, at)
            for at, heading in enumerate(header.headings)
            if heading.name == name and not (sensor and name == "z" and heading.rank == 0)
        )
        # A lap timer may log one thing from two sources.
        if len(choices) > 1 and choices[0][0] == choices[1][0] and header.position != _GLOBE:
            cause = Cause("has two columns named {name}", name=header.headings[choices[0][1]].text)
            raise InputError(path, cause, header.line)
        if choices:
            wanted[name] = choices[0][1]
    return wanted


def _rows(path: Path, lines: Iterator[_Line], separator: str) -> Iterator[_Row]:
    number = length = 0  # of the row so far, which quotes can carry over many lines

    def texts() -> Iterator[str]:
        nonlocal number, length
        for number, line in lines:
            if (length := length + len(line)) > _LONGEST_ROW:
                cause = Cause("has a row of more than the limit of {limit:,} characters", limit=_LONGEST_ROW)
                raise InputError(path, cause, number)
            yield _unwrapped(line, separator)

    try:
        for cells in csv.reader(texts(), delimiter=separator, skipinitialspace=True):
            length = 0
            if "".join(cells).strip() and not _COMMENT.match(cells[0].strip()):
                yield number, cells
    except csv.Error as error:
        raise InputError(path, Cause("is not a CSV file: {detail}", detail=str(error)), number) from error


def _with_row_of_units(
    header: _Header, wanted: dict[str, int], rows: Iterator[_Row]
) -> tuple[_Header, Iterator[_Row]]:
    """Takes the units from under the header. A lap timer may add a row that names each column's source."""

    def has_no_number(cells: list[str]) -> bool:
        return all(math.isnan(number_in(cell)) for cell in cells)

    first = list(islice(rows, 2))
    if first and has_no_number(first[0][1]):
        units = [headings.unit_in(cell) for cell in first[0][1]] + [""] * len(header.headings)
        if any(map(headings.is_unit, units)) or not any(units[at] for at in wanted.values()):
            stated = [
                it._replace(unit=it.unit or unit) for it, unit in zip(header.headings, units, strict=False)
            ]
            header = header._replace(headings=stated)
            first = [row for row in first if not has_no_number(row[1])]
    return header, chain(first, rows)


def _cells(
    path: Path, header: _Header, wanted: dict[str, int], rows: Iterator[_Row]
) -> tuple[list[int], list[Sequence[str]]]:
    """The line of each row, and the cells of each wanted column. No other cell is kept."""
    count, needed, pick = len(header.headings), max(wanted.values()) + 1, itemgetter(*wanted.values())
    first_heading = header.headings[wanted[header.position[0]]].text
    numbers: list[int] = []
    kept: list[str] = []
    for number, cells in rows:
        if len(cells) > count and "".join(cells[count:]).strip():
            cause = Cause("has {cells} cells under {headings} headings", cells=len(cells), headings=count)
            raise InputError(path, cause.with_remedy("decimal commas need ; between cells"), number)
        picked = pick(cells if len(cells) >= needed else cells + [""] * (needed - len(cells)))
        if picked[0] == first_heading:  # files that were joined together
            continue
        if len(numbers) == MAX_POINTS:
            raise InputError(path, TOO_MANY_POINTS, number)
        numbers.append(number)
        kept += picked
    if not numbers:
        raise InputError(path, Cause("has no points below its header"), header.line)
    return numbers, [list(map(str.strip, kept[at :: len(wanted)])) for at in range(len(wanted))]
