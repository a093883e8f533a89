"""Reads the points of a GPX file. Expat streams it, since a tree of 20 MB would take too long to build."""

import math
from pathlib import Path
from xml.parsers import expat

import numpy as np

from racer.causes import Cause
from racer.files import InputError
from racer.track.design import MAX_POINTS
from racer.track.storage.csv_numbers import number_in, seconds_in
from racer.track.storage.point_table import TOO_MANY_POINTS, PointTable

MAX_TAGS, MAX_ATTRIBUTES = 2_500_000, 800_000
_DEEPEST = 40
_KINDS = ("trkpt", "rtept", "wpt")  # a recording is preferred to a route, and a route to loose places
_COLUMNS = ("latitude", "longitude", "z", "t")
_CHILDREN = {"ele": (2, number_in), "time": (3, seconds_in)}


def read_gpx(path: Path, content: bytes) -> PointTable:
    if content.count(b"<") > MAX_TAGS or content.count(b"=") > MAX_ATTRIBUTES:
        cause = Cause(
            "has more than the limit of {tags:,} tags or {attributes:,} attributes",
            tags=MAX_TAGS,
            attributes=MAX_ATTRIBUTES,
        )
        raise InputError(path, cause)
    found = _Points(path).parsed(content)
    kind = next((kind for kind in _KINDS if len(found[kind]) > 2), None)
    if kind is None:
        raise InputError(path, Cause("holds no track or route"))
    *values, lines = np.array(found[kind]).T
    columns = {
        name: column for name, column in zip(_COLUMNS, values, strict=True) if np.isfinite(column).any()
    }
    return PointTable(path, columns, lines.astype(np.intp), units={"z": 1.0}, drawn=kind != "trkpt")


class _Points:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._found: dict[str, list[list[float]]] = {kind: [] for kind in _KINDS}
        self._point: list[float] = []
        self._text: list[str] = []
        self._depth = 0
        self._parser = parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text.append
        parser.StartDoctypeDeclHandler = self._doctype

    def parsed(self, content: bytes) -> dict[str, list[list[float]]]:
        """For each kind of point, rows of `_COLUMNS` and the line."""
        try:
            self._parser.Parse(content, True)
        except expat.ExpatError as error:
            raise self._error(Cause("is not XML: {detail}", detail=expat.ErrorString(error.code))) from error
        except (LookupError, ValueError) as error:
            raise self._error(Cause("is not UTF-8 text").with_remedy("save it as UTF-8")) from error
        return self._found

    def _doctype(self, name: str, system: str | None, public: str | None, has_definitions: int) -> None:
        if has_definitions:  # entities can swell a few bytes to gigabytes
            raise self._error(Cause("defines its own XML entities, which no GPX file needs"))

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2].lower()
        self._depth += 1
        self._text.clear()
        if self._depth == 1 and name != "gpx":
            raise self._error(Cause("is XML, but not GPX").with_remedy("export it as GPX, GeoJSON or CSV"))
        if self._depth > _DEEPEST:
            raise self._error(Cause("is nested too deeply to be a track"))
        if name in self._found:
            if len(self._found[name]) == MAX_POINTS:
                raise self._error(TOO_MANY_POINTS)
            place = [number_in(attributes.get("lat", "")), number_in(attributes.get("lon", ""))]
            if not math.isfinite(sum(place)):
                raise self._error(Cause("a point needs a number for each of lat and lon"))
            self._point = [*place, math.nan, math.nan, self._parser.CurrentLineNumber]
            self._found[name].append(self._point)

    def _end(self, tag: str) -> None:
        name = tag.rpartition(":")[2].lower()
        self._depth -= 1
        if name in self._found:
            self._point = []
        elif self._point and name in _CHILDREN:
            column, read = _CHILDREN[name]
            self._point[column] = read("".join(self._text))

    def _error(self, cause: Cause) -> InputError:
        return InputError(self._path, cause, self._parser.CurrentLineNumber)
