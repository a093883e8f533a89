"""A track and its laps as one file to give a friend: JSON that holds numbers and names, and no path."""

import re
from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import replace

from racer.causes import Cause
from racer.files import (
    MAX_FILE_BYTES,
    InputError,
    damaged,
    deleted_folder,
    file_name_for,
    other_format,
    plain_text,
    read_bytes,
    read_text,
    set_aside,
    unused_path,
    user_folder,
    write_atomically,
)
from racer.track import design, library
from racer.track.building.generator import build_track
from racer.track.design import MAX_NAME_LENGTH, MAX_POINTS, DesignError, Name, ThemeName, TrackDesign
from racer.track.laps.lap_columns import COLUMNS, LapColumns, read_lap_columns
from racer.track.laps.lap_notes import Level
from racer.track.library import SHARED_SUFFIX, Entry
from racer.track.library.recorded_laps import RecordedLaps
from racer.track.storage.point_table import TOO_MANY_POINTS

FORMAT_VERSION = 1
KIND = "Wet Paint track"
MAX_LAPS = 50

_STATES_KIND = re.compile(rb'"kind"\s*:\s*"%s"' % KIND.encode())
_MOST_VALUES = 16 * MAX_POINTS  # every field of every point and waypoint, with some to spare
_LARGEST = 1e9
_TOO_LONG = re.compile(r"Expected `array` of length <= (\d+) - at `\$\.(.*)`")  # as msgspec says it
_MAX_NOTES = 20
_NOTE = r"\A[\w .-]{1,80}\Z"  # nothing that could end a line or a cell of the lap's CSV file
_Note = Annotated[str, Meta(pattern=_NOTE)]
_Column = Annotated[list[Annotated[float, Meta(gt=-_LARGEST, lt=_LARGEST)]], Meta(min_length=1)]


class _Label(Struct, frozen=True):
    kind: str = ""
    format: int = 0


class _Lap(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    difficulties: tuple[Level, ...]
    notes: Annotated[dict[_Note, _Note], Meta(max_length=_MAX_NOTES)]
    columns: dict[str, _Column]


class _Parcel(Struct, frozen=True, forbid_unknown_fields=True):
    kind: str
    format: int
    track: TrackDesign
    laps: tuple[_Lap, ...] = ()


def sharing_folder() -> Path:
    return user_folder() / "sharing"


def export_path(entry: Entry) -> Path:
    """A new file in the sharing folder."""
    stem = file_name_for(entry.track.name) or entry.key
    plain = sharing_folder() / f"{stem}{SHARED_SUFFIX}"
    return unused_path(sharing_folder(), stem, SHARED_SUFFIX) if plain.exists() else plain


def is_shared_track(path: Path) -> bool:
    """By its name or, since `--out` can be any name, by the kind that it states."""
    return path.suffix.lower() == SHARED_SUFFIX or bool(_STATES_KIND.search(read_bytes(path)))


def export_track(entry: Entry, path: Path) -> tuple[int, list[InputError]]:
    """How many laps went with it, and why any were left out."""
    recorded = RecordedLaps(entry)
    laps: list[_Lap] = []
    left_out = []
    # Assigned laps come first, so that they are never the ones that do not fit in.
    paths = entry.lap_files()
    chosen = set(sorted(paths, key=lambda lap: not recorded.levels_of(lap))[:MAX_LAPS])
    for lap in reversed(paths):
        try:
            if lap not in chosen:
                raise InputError(lap, Cause("a shared track holds at most {limit} laps", limit=MAX_LAPS))
            laps.append(
                _packed(recorded, lap, room=MAX_POINTS - sum(len(each.columns["x"]) for each in laps))
            )
        except InputError as error:
            left_out.append(error)
    content = msgspec.json.encode(_Parcel(KIND, FORMAT_VERSION, entry.track.design, tuple(laps))) + b"\n"
    if len(content) > MAX_FILE_BYTES:
        cause = Cause("would pass the limit of {megabytes} MB", megabytes=MAX_FILE_BYTES // 1_000_000)
        raise InputError(path, cause.with_remedy("delete some laps"))
    _unpack(path, content.decode())
    write_atomically(path, content)
    return len(laps), left_out


def import_track(path: Path, name: str | None = None, theme: ThemeName | None = None) -> Entry:
    """Always as a new track. With no `name`, its own is numbered if that is taken."""
    parcel = _unpack(path, read_text(path))
    name = (
        library.free_name(parcel.track.name) if name is None else plain_text(name).strip()[:MAX_NAME_LENGTH]
    )
    try:
        track = build_track(replace(parcel.track, name=name, theme=theme or parcel.track.theme))
    except DesignError as error:
        cause = Cause("holds a track that cannot be built: {cause}", cause=error.reason)
        raise InputError(path, cause) from error
    with library.adding_user_track(track) as entry:
        # Laps with no track are left by an import that was killed, and this track must not inherit them.
        if entry.recordings_folder.is_dir():
            set_aside(entry.recordings_folder, deleted_folder(), f"{entry.key}-laps")
        recorded = RecordedLaps(entry)
        for lap in parcel.laps:
            columns = {column: np.array(values) for column, values in lap.columns.items()}
            recorded.add(LapColumns(columns, lap.notes | {"track": entry.key}), lap.name, lap.difficulties)
    return entry


def _packed(recorded: RecordedLaps, lap: Path, room: int) -> _Lap:
    lap_columns = read_lap_columns(lap)
    columns = dict(lap_columns.columns)
    if "t" in columns:
        columns["t"] = columns["t"] - columns["t"][0]  # another game may count from 1970
    if len(columns["x"]) > room:
        raise InputError(
            lap, Cause("a shared track holds at most {limit:,} waypoints in all", limit=MAX_POINTS)
        )
    if max(np.abs(column).max() for column in columns.values()) >= _LARGEST:
        raise InputError(lap, Cause("holds a number that is too large to share"))
    notes = [note for note in lap_columns.notes.items() if all(re.match(_NOTE, part) for part in note)]
    listed = {name: column.tolist() for name, column in columns.items()}
    return _Lap(recorded.name_of(lap), recorded.levels_of(lap), dict(notes[:_MAX_NOTES]), listed)


def _unpack(path: Path, text: str) -> _Parcel:
    if not text.lstrip().startswith("{"):
        raise InputError(path, Cause("is not a Wet Paint track") if text.strip() else Cause("is empty"))
    if text.count(",") > _MOST_VALUES:
        raise InputError(path, TOO_MANY_POINTS)
    try:
        label = msgspec.json.decode(text, type=_Label, strict=False)
        if label.kind != KIND:
            raise InputError(path, Cause("is not a Wet Paint track"))
        _check_version(path, label.format, FORMAT_VERSION)
        parcel = msgspec.json.decode(text, type=_Parcel, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        if over := _TOO_LONG.match(str(error)):
            cause = Cause(
                "is too large: {key} has more than the limit of {limit:,}", key=over[2], limit=int(over[1])
            )
            raise InputError(path, cause) from error
        detail = Cause("it is cut short") if text.count("{") > text.count("}") else str(error)[:200]
        raise InputError(path, damaged(detail).with_remedy("ask for it again")) from error
    _check_version(path, parcel.track.format, design.FORMAT_VERSION)
    if len(parcel.laps) > MAX_LAPS:
        cause = Cause(
            "is too large: it has {laps} laps, and the limit is {limit}",
            laps=len(parcel.laps),
            limit=MAX_LAPS,
        )
        raise InputError(path, cause)
    for lap in parcel.laps:
        if (
            not {"x", "y"} <= lap.columns.keys() <= set(COLUMNS)
            or len(set(map(len, lap.columns.values()))) > 1
        ):
            raise InputError(
                path, damaged(Cause("the columns of the lap {name} do not match", name=lap.name))
            )
    if sum(len(lap.columns["x"]) for lap in parcel.laps) > MAX_POINTS:
        raise InputError(
            path, Cause("has more than the limit of {limit:,} waypoints in its laps", limit=MAX_POINTS)
        )
    return parcel


def _check_version(path: Path, found: int, known: int) -> None:
    if found != known:
        cause = other_format(found, known)
        raise InputError(path, cause.with_remedy("it needs a newer version") if found > known else cause)
