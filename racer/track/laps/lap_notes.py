"""What the player has said of a track's laps: their names, and which one rivals follow at a difficulty."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, get_args

import msgspec

from racer.files import (
    InputError,
    damaged,
    other_format,
    read_text,
    saving_alone,
    set_aside,
    write_atomically,
)
from racer.track.design import Name

FORMAT_VERSION = 1
NOTES_FILE = "laps.json"

Level = Literal["auto", "easy", "normal", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


class _Versioned(msgspec.Struct):
    format: int


class LapNotes(_Versioned):
    """A lap is known here by `Entry.lap_id`."""

    names: dict[str, Name] = {}
    difficulties: dict[Level, str] = {}


def read_notes(folder: Path) -> LapNotes:
    path = folder / NOTES_FILE
    if not path.exists():
        return LapNotes(FORMAT_VERSION)
    text = read_text(path)
    try:
        if (version := msgspec.json.decode(text, type=_Versioned, strict=False).format) != FORMAT_VERSION:
            raise InputError(path, other_format(version, FORMAT_VERSION))
        return msgspec.json.decode(text, type=LapNotes, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(path, damaged(error)) from error


def notes_or_none_said(folder: Path) -> tuple[LapNotes, list[InputError]]:
    """Laps still work when their notes cannot be read; the second value says why they could not."""
    try:
        return read_notes(folder), []
    except InputError as error:
        return LapNotes(FORMAT_VERSION), [error]


@contextmanager
def changing_notes(folder: Path) -> Iterator[LapNotes]:
    """The notes as they are now, whichever copy of the game wrote them last. They are saved afterwards."""
    with saving_alone():
        notes = notes_or_none_said(folder)[0]
        yield notes
        write_notes(folder, notes)


def write_notes(folder: Path, notes: LapNotes) -> None:
    if notes_or_none_said(folder)[1]:
        set_aside(folder / NOTES_FILE, folder, "unreadable-laps")
    write_atomically(folder / NOTES_FILE, msgspec.json.format(msgspec.json.encode(notes)))
