"""Reads and writes track.toml, and traces any fault back to its line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, get_args, get_origin, get_type_hints

import msgspec
import tomli  # tomllib, but compiled: the largest track file needs the speed

from racer.causes import Cause
from racer.files import MAX_FILE_BYTES, InputError, other_format, read_text, write_atomically
from racer.track.building.generator import build_track
from racer.track.design import (
    FORMAT_VERSION,
    MAX_POINTS,
    DesignError,
    LandmarkKind,
    Side,
    SurfaceKind,
    ThemeName,
    TimeOfDay,
    TrackDesign,
)
from racer.track.set_pieces import PIECE_DESIGNS
from racer.track.track import Track

_MOST_VALUES = 8 * MAX_POINTS  # every field of every point, each on a line, with some to spare
_MOST_MARKS = 9 * MAX_POINTS  # six decimal points and two brackets for each point, with some to spare
_MOST_KEYS = 1000
_LEADING_KEY = re.compile(r"^[ \t]*+(\[[^\]\n]*+|[^=#{\n]*+(?==))", re.MULTILINE)
_CHOICES = {  # by key, with the list that it is in
    "theme": get_args(ThemeName),
    "time_of_day": get_args(TimeOfDay),
    "open_edges.side": get_args(Side),
    "surfaces.kind": get_args(SurfaceKind),
    "landmarks.kind": get_args(LandmarkKind),
    "set_pieces.kind": tuple(PIECE_DESIGNS),
}
_CHOSEN_KEYS = {"look", "shut", *(key.rpartition(".")[2] for key in _CHOICES)}


def load_track_file(path: Path) -> Track:
    text = read_text(path)
    with _blaming_lines(path, text):
        design = _parse(text)
        try:
            return build_track(design)
        except DesignError as error:
            raise _keyed(error, design) from error


def read_design(path: Path) -> TrackDesign:
    """What the file says, which may not be a road that can be built."""
    text = read_text(path)
    with _blaming_lines(path, text):
        return _parse(text)


@contextmanager
def _blaming_lines(path: Path, text: str) -> Iterator[None]:
    try:
        yield
    except DesignError as error:
        raise InputError(path, error.causes, _line_of(error.key, text)) from error
    except tomli.TOMLDecodeError as error:
        detail, _, where = str(error).partition(" (at ")
        cause = Cause("is not TOML: {detail}", detail=detail)
        line = re.search(r"line (\d+)", where)
        raise InputError(path, cause, int(line[1]) if line else text.count("\n")) from error
    except RecursionError as error:
        raise InputError(path, Cause("is nested too deeply to be a track")) from error


def save_track_file(path: Path, design: TrackDesign) -> None:
    """Reads back and builds what it will write, so an invalid track never replaces a good one."""
    text = to_toml(design)
    if len(text.encode()) > MAX_FILE_BYTES:
        cause = Cause(
            "would be larger than the limit of {megabytes} MB", megabytes=MAX_FILE_BYTES // 1_000_000
        )
        raise InputError(path, cause)
    build_track(_parse(text))
    write_atomically(path, text)


def to_toml(design: TrackDesign) -> str:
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


def _check_size(text: str) -> None:
    """Before it is parsed: each bracket or dot may make a table, and one with a name costs a kilobyte."""
    if sum(map(text.count, ",\n")) > _MOST_VALUES:
        raise DesignError(Cause("has more than the limit of {limit:,} values and lines", limit=_MOST_VALUES))
    if sum(map(text.count, "[{.")) > _MOST_MARKS:
        raise DesignError(Cause("has more than the limit of {limit:,} brackets and dots", limit=_MOST_MARKS))
    keys = {key[1].rstrip() for key in _LEADING_KEY.finditer(text)}
    # A track's only dotted key is the heading [[shortcuts.points]], or one like it.
    if len(keys) > _MOST_KEYS or any(key.count(".") > key.startswith("[") for key in keys):
        raise DesignError(
            Cause("is not a track file: it has too many kinds of key, or nests them too deeply")
        )


def _parse(text: str) -> TrackDesign:
    _check_size(text)
    try:
        fields = _in_lower_case(tomli.loads(text))
        version = str(fields.get("format", ""))
    except tomli.TOMLDecodeError:
        raise
    except ValueError as error:  # Python's own limit on digits
        raise DesignError(Cause("holds a number that is far too long")) from error
    if "format" not in fields:
        raise DesignError(
            Cause("is not a track file: it should begin with format = {version}", version=FORMAT_VERSION)
        )
    if version != str(FORMAT_VERSION):
        raise DesignError(other_format(version, FORMAT_VERSION), "format")
    try:
        return msgspec.convert(fields, TrackDesign, strict=False)
    except msgspec.ValidationError as error:
        detail, _, where = str(error).partition(" - at `$.")
        key = where.rstrip("`")
        cause = Cause.verbatim(f"{key}: {detail}" if key else detail)
        choices = _CHOICES.get(".".join(re.findall(r"[a-z_]+", key)[-2:]))
        if kind := _kind_of_piece_at(key, fields):
            cause = Cause.verbatim(f"{key} ({kind}): {detail}")
            choices = _words_for(PIECE_DESIGNS[kind], key.rpartition(".")[2])
        if choices:
            cause = cause.with_remedy("use {choices}", choices=", ".join(choices))
        unknown = re.search(r"unknown field `(\w+)`", detail)
        raise DesignError(cause, f"{key}.{unknown[1]}" if unknown else key) from error


def _kind_of_piece_at(key: str, fields: dict[str, Any]) -> str | None:
    """If the key is within a set piece of a known kind."""
    if not (within := re.match(r"(?:shortcuts\[(\d+)\]\.)?set_pieces\[(\d+)\]", key)):
        return None
    road = fields["shortcuts"][int(within[1])] if within[1] else fields
    piece = road["set_pieces"][int(within[2])]
    return next(
        (kind for kind in PIECE_DESIGNS if isinstance(piece, dict) and piece.get("kind") == kind), None
    )


def _words_for(table: type[msgspec.Struct], key: str) -> tuple[str, ...]:
    wanted = get_type_hints(table).get(key)
    return get_args(wanted) if get_origin(wanted) is Literal else ()


def _in_lower_case(table: dict[str, Any]) -> dict[str, Any]:
    """Keys, and the values that are chosen from a list, mean the same in any letter case."""
    lowered = {key.lower(): value for key, value in table.items()}
    for key, value in lowered.items():
        if key in _CHOSEN_KEYS and isinstance(value, str):
            lowered[key] = value.strip().lower()
        elif isinstance(value, list):
            lowered[key] = [_in_lower_case(item) if isinstance(item, dict) else item for item in value]
    return lowered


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


def _line_of(key: str, text: str) -> int:
    """The line of a key such as `shortcuts[0].points[3].x`. tomli keeps no positions, so search for it."""
    text = re.sub(r"#.*", "", text).lower()
    position = 0
    for name, number in re.findall(r"(\w+)(?:\[(\d+)\])?", key):
        found = re.compile(rf"\b{name}\s*(=|\]\])").search(text, position)
        if found is None:
            break
        position = found.start()
        if number:
            opening = re.compile(r"\{" if found[1] == "=" else rf"{name}\s*\]\]")
            entries = [entry.start() for entry in opening.finditer(text, position)]
            position = entries[int(number)] if int(number) < len(entries) else position
    return text.count("\n", 0, position) + 1
