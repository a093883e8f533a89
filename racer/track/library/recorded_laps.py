"""A track's laps as the player manages them: named, timed, assigned to difficulties, deleted."""

import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from racer.causes import Cause
from racer.files import (
    InputError,
    deleted_folder,
    plain_text,
    read_bytes,
    saving_alone,
    set_aside,
    unused_path,
    write_atomically,
)
from racer.track.design import MAX_NAME_LENGTH
from racer.track.laps.lap_columns import LapColumns, read_lap_columns, write_lap_columns
from racer.track.laps.lap_names import lap_name_from
from racer.track.laps.lap_notes import LEVELS, Level, changing_notes, notes_or_none_said
from racer.track.library import LAP_STEM, UNFINISHED_STEM, Entry


@dataclass(frozen=True)
class RecordedLap:
    path: Path
    name: str
    levels: tuple[Level, ...]  # the difficulties at which rivals follow it
    own: bool  # the player's to change or delete
    lap_columns: LapColumns | None
    problem: Cause | None  # why it cannot be followed


class RecordedLaps:
    """Anything that writes may raise `InputError`."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self._folder = entry.recordings_folder
        self._notes, self.unreadable_notes = notes_or_none_said(self._folder)

    def paths(self) -> list[Path]:
        return [
            *self.entry.lap_files(),
            *sorted(self._folder.glob(f"{UNFINISHED_STEM}-*.csv"), reverse=True),
        ]

    def name_of(self, path: Path) -> str:
        name = self._notes.names.get(self.entry.lap_id(path)) or lap_name_from(path.stem)
        return plain_text(name)[:MAX_NAME_LENGTH]

    def name_of_line(self, line: str) -> str:
        """A line is known by the stem of its lap's file."""
        path = next((path for path in self.entry.lap_files() if path.stem == line), None)
        return self.name_of(path) if path else lap_name_from(line)

    def levels_of(self, path: Path) -> tuple[Level, ...]:
        return tuple(
            level for level in LEVELS if self._notes.difficulties.get(level) == self.entry.lap_id(path)
        )

    def look_at(self, path: Path) -> RecordedLap:
        """Reads the lap and lays it on the road, so ask only for those on show."""
        lap_columns, problem = None, None
        with suppress(InputError):
            lap_columns = read_lap_columns(path)
        try:
            self.entry.line(path)
        except InputError as error:
            problem = error.reason
            if error.line and not lap_columns:
                problem = Cause("line {line}: {cause}", line=error.line, cause=problem)
        return RecordedLap(
            path, self.name_of(path), self.levels_of(path), self._owns(path), lap_columns, problem
        )

    def rename(self, path: Path, name: str) -> None:
        with changing_notes(self._folder) as self._notes:
            self._notes.names[self.entry.lap_id(path)] = name[:MAX_NAME_LENGTH]

    def assign(self, path: Path, levels: tuple[Level, ...]) -> None:
        """Takes each of those difficulties from whichever lap had it."""
        lap = self.entry.lap_id(path)
        with changing_notes(self._folder) as self._notes:
            others = {level: other for level, other in self._notes.difficulties.items() if other != lap}
            self._notes.difficulties = others | dict.fromkeys(levels, lap)

    @saving_alone()
    def delete(self, path: Path) -> None:
        if not self._owns(path):
            raise InputError(path, Cause("comes with the track, and cannot be deleted"))
        # The notes go first, since the next recording may be given the same file name.
        with changing_notes(self._folder) as notes:
            notes.names.pop(self.entry.lap_id(path), None)
        self.assign(path, ())
        set_aside(path, deleted_folder(), f"{self.entry.key}-{LAP_STEM}")

    @saving_alone()
    def add(self, lap_columns: LapColumns, name: str, levels: tuple[Level, ...] = ()) -> Path:
        path = unused_path(self._folder, LAP_STEM, ".csv")
        write_lap_columns(path, lap_columns)
        self.rename(path, name)
        self.assign(path, levels)
        return path

    @saving_alone()
    def save(self, path: Path, lap_columns: LapColumns) -> Path:
        """Refuses a lap that rivals could not follow. One that is not the player's own is saved as a copy."""
        with tempfile.TemporaryDirectory() as scratch:
            write_lap_columns(trial := Path(scratch, path.name), lap_columns)
            self.entry.line(trial)
        if not self._owns(path):
            return self.add(lap_columns, f"{self.name_of(path)} 2")
        if "edited" in lap_columns.notes and "edited" not in read_lap_columns(path).notes:
            # A lap as it was really driven cannot be made again.
            kept = unused_path(deleted_folder(), f"{self.entry.key}-{LAP_STEM}", ".csv")
            write_atomically(kept, read_bytes(path))
        write_lap_columns(path, lap_columns)
        return path

    def _owns(self, path: Path) -> bool:
        return path.parent == self._folder or self.entry.own
