"""Reads and writes track.toml."""

from pathlib import Path
from typing import get_args

import msgspec

from racer.causes import Cause
from racer.files import MAX_FILE_BYTES, InputError, read_text, write_atomically
from racer.track.building.generator import build_track
from racer.track.design import (
    FORMAT_VERSION,
    DesignError,
    LandmarkKind,
    Side,
    SurfaceKind,
    ThemeName,
    TimeOfDay,
    TrackDesign,
)
from racer.track.measures import DesignTable
from racer.track.set_pieces import PIECE_DESIGNS
from racer.track.storage.design_file import DesignFormat
from racer.track.track import Track

_FORMAT = DesignFormat(
    TrackDesign,
    FORMAT_VERSION,
    Cause("a track file"),
    {
        "theme": get_args(ThemeName),
        "time_of_day": get_args(TimeOfDay),
        "open_edges.side": get_args(Side),
        "surfaces.kind": get_args(SurfaceKind),
        "landmarks.kind": get_args(LandmarkKind),
    },
    PIECE_DESIGNS,
)


def load_track_file(path: Path) -> Track:
    text = read_text(path)
    with _FORMAT.blaming_lines(path, text):
        design = _FORMAT.parse(text)
        try:
            return build_track(design)
        except DesignError as error:
            raise _keyed(error, design) from error


def read_design(path: Path) -> TrackDesign:
    """What the file says, which may not be a road that can be built."""
    text = read_text(path)
    with _FORMAT.blaming_lines(path, text):
        return _FORMAT.parse(text)


def save_track_file(path: Path, design: TrackDesign) -> None:
    """Reads back and builds what it will write, so an invalid track never replaces a good one."""
    text = to_toml(design)
    if len(text.encode()) > MAX_FILE_BYTES:
        cause = Cause(
            "would be larger than the limit of {megabytes} MB", megabytes=MAX_FILE_BYTES // 1_000_000
        )
        raise InputError(path, cause)
    build_track(_FORMAT.parse(text))
    write_atomically(path, text)


def to_toml(design: DesignTable) -> str:
    """One point or feature a line, which is easier to edit than a general writer's layout."""
    fields = msgspec.to_builtins(design)
    shortcuts = fields.pop("shortcuts", ())
    tables = [_table({"format": fields.pop("format"), **fields})]
    tables += ["[[shortcuts]]\n" + _table(shortcut) for shortcut in shortcuts]
    return "\n".join(tables)


def _table(fields: dict[str, object]) -> str:
    def written(value: object) -> str:
        if isinstance(value, dict):
            return "{ " + ", ".join(f"{key} = {written(item)}" for key, item in value.items()) + " }"
        if isinstance(value, list | tuple):
            return "[\n" + "".join(f"  {written(item)},\n" for item in value) + "]"
        # JSON's strings are TOML's, but for this one character.
        return msgspec.json.encode(value).decode().replace("\x7f", "\\u007f")

    plain_first = sorted(fields.items(), key=lambda field: isinstance(field[1], list | tuple))
    return "".join(f"{key} = {written(value)}\n" for key, value in plain_first)


def _keyed(error: DesignError, design: TrackDesign) -> DesignError:
    """Blame the nearest control point for a fault found on the map."""
    if error.near is None:
        return error
    x, y = error.near
    roads = {"": design, **{f"shortcuts[{n}].": shortcut for n, shortcut in enumerate(design.shortcuts)}}
    _, key = min(
        ((point.x - x) ** 2 + (point.y - y) ** 2, f"{prefix}points[{number}]")
        for prefix, road in roads.items()
        for number, point in enumerate(road.points)
    )
    return DesignError(error.causes, key)
