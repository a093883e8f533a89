"""Reads a circuit from GeoJSON: a line, a ring, or the pieces of road that a map is made of."""

import math
from collections.abc import Iterator
from pathlib import Path

import msgspec
import numpy as np
from msgspec import Raw, Struct

from racer.causes import Cause, counted_cause
from racer.files import InputError, damaged
from racer.geometry import Floats
from racer.track.circuits.globe import local_metres
from racer.track.design import MAX_POINTS
from racer.track.storage.point_table import TOO_MANY_POINTS, PointTable

MAX_LINES = 2000
_MOST_BRACKETS = 5 * MAX_POINTS
_JOIN_M = 30.0
_SAME_NODE_M = 1.0


class _Position(Struct, array_like=True, gc=False):
    longitude: float
    latitude: float
    z: float | None = None


class _Object(Struct):
    """Any GeoJSON object. Its properties are passed over without being built."""

    type: str = ""
    coordinates: Raw = Raw(b"[]")
    geometry: "_Object | None" = None
    geometries: "tuple[_Object, ...]" = ()
    features: "tuple[_Object, ...]" = ()


def read_geojson(path: Path, text: str) -> PointTable:
    if text.count("[") + text.count("{") > _MOST_BRACKETS:
        raise InputError(path, TOO_MANY_POINTS)
    try:
        shapes = list(_shapes(msgspec.json.decode(text, type=_Object)))
        lines = [line for shape in shapes for line in _lines(shape) if len(line) > 1]
        lines = lines or [
            [msgspec.json.decode(it.coordinates, type=_Position) for it in shapes if it.type == "Point"]
        ]
    except RecursionError as error:
        raise InputError(path, Cause("is nested too deeply to be a track")) from error
    except msgspec.DecodeError as error:
        raise InputError(path, damaged(str(error)[:200])) from error
    if len(lines[0]) < 2:
        raise InputError(path, Cause("holds no GeoJSON line or ring"))
    if sum(map(len, lines)) > MAX_POINTS:
        raise InputError(path, TOO_MANY_POINTS)
    if len(lines) > MAX_LINES:
        raise InputError(path, Cause("has more than the limit of {limit:,} lines", limit=MAX_LINES))

    rows = np.array(
        [(it.latitude, it.longitude, math.nan if it.z is None else it.z) for line in lines for it in line]
    )
    everything = PointTable(path, {"latitude": rows[:, 0], "longitude": rows[:, 1]})
    plan = local_metres(everything, np.arange(len(rows)))
    order, left_out = _joined(plan, np.array([len(line) for line in lines]))
    columns = dict(zip(("latitude", "longitude", "z"), rows[order].T, strict=True))
    unused = counted_cause(
        "{count} other line in the file is left out", "{count} other lines in the file are left out", left_out
    )
    return PointTable(path, columns, units={"z": 1.0}, warnings=(unused,) if left_out else (), drawn=True)


def _shapes(found: _Object) -> Iterator[_Object]:
    yield found
    for inner in (*found.features, *found.geometries, *([found.geometry] if found.geometry else [])):
        yield from _shapes(inner)


def _lines(shape: _Object) -> list[list[_Position]]:
    match shape.type:
        case "LineString":
            return [msgspec.json.decode(shape.coordinates, type=list[_Position], strict=False)]
        case "MultiLineString" | "Polygon":
            return msgspec.json.decode(shape.coordinates, type=list[list[_Position]], strict=False)
        case "MultiPolygon":
            polygons = msgspec.json.decode(shape.coordinates, type=list[list[list[_Position]]], strict=False)
            return [ring for polygon in polygons for ring in polygon]
    return []


def _joined(plan: Floats, sizes: Floats) -> tuple[list[int], int]:
    """The rows of the longest line and of those that carry on from it, and how many lines that leaves.

    At a fork, such as a pit lane's, it goes the straightest way.
    """
    count = len(sizes)
    lasts = np.cumsum(sizes).astype(np.intp) - 1
    firsts = lasts + 1 - sizes.astype(np.intp)
    along = np.append(0.0, np.cumsum(np.linalg.norm(np.diff(plan, axis=0), axis=1)))
    # Each line can be taken forwards or backwards.
    starts, ends, ways = np.append(firsts, lasts), np.append(lasts, firsts), np.repeat([1, -1], count)
    place = plan[:, 0] + 1j * plan[:, 1]
    setting_off, arriving = place[starts + ways] - place[starts], place[ends] - place[ends - ways]
    free = np.ones(2 * count, dtype=bool)
    taken = int(np.argmax(along[lasts] - along[firsts]))
    order: list[int] = []
    while True:
        order += range(starts[taken], ends[taken] + ways[taken], ways[taken])
        free[[taken % count, taken % count + count]] = False
        gaps = np.where(free, np.abs(place[starts] - place[order[-1]]), np.inf)
        if gaps.min() > _JOIN_M or abs(place[order[0]] - place[order[-1]]) < gaps.min() + _SAME_NODE_M:
            return order, int(free.sum()) // 2
        turns = np.abs(np.angle(setting_off * np.conj(arriving[taken])))
        taken = int(np.argmin(np.where(gaps < gaps.min() + _SAME_NODE_M, turns, np.inf)))
