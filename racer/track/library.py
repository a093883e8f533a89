"""Finds tracks and their laps: those shipped with the game, the user's own, and any named by path."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from racer.files import InputError, file_name_for, install_folder, read_text, user_folder
from racer.track.centre_line import import_centre_line
from racer.track.line import COMPUTED, Line, computed_line, recorded_line
from racer.track.track import Track
from racer.track.track_file import load_track_file, save_track_file
from racer.track.waypoints import read_lap

TRACK_FILE = "track.toml"
LAP_STEM = "lap"


@dataclass(frozen=True)
class Entry:
    """A track and where it came from."""

    track: Track
    path: Path

    @property
    def key(self) -> str:
        """The name that finds it on the command line, and names the folder of its recorded laps."""
        return file_name_for(
            self.path.resolve().parent.name if self.path.name == TRACK_FILE else self.path.stem
        )

    @property
    def recordings_folder(self) -> Path:
        return user_folder() / "laps" / self.key

    def lap_files(self, include_recordings: bool = True) -> list[Path]:
        """The user's laps, newest first, then those that lie beside the track."""
        beside = sorted(self.path.parent.glob("*.csv")) if self.path.name == TRACK_FILE else []
        recorded = self.recordings_folder.glob(f"{LAP_STEM}-*.csv") if include_recordings else ()
        return sorted(recorded, reverse=True) + beside

    def line(self, source: Path | str) -> Line:
        if str(source) == COMPUTED:
            return computed_line(self.track)
        return recorded_line(self.track, read_lap(Path(source)))

    def default_line(self, include_recordings: bool = True) -> tuple[Line, list[InputError]]:
        """The first of `lap_files` that fits, or the computed line; and why any were passed over."""
        passed_over: list[InputError] = []
        for path in self.lap_files(include_recordings):
            try:
                return self.line(path), passed_over
            except InputError as error:
                passed_over.append(error)
        return computed_line(self.track), passed_over


def shipped_tracks() -> dict[Path, str]:
    """The file of each track that comes with the game, in racing order, and the name of its cup."""
    folder = install_folder() / "tracks"
    cups = tomllib.loads(read_text(folder / "cups.toml"))["cups"]
    return {folder / name / TRACK_FILE: cup["name"] for cup in cups for name in cup["tracks"]}


def track_files() -> list[Path]:
    return [*shipped_tracks(), *sorted((user_folder() / "tracks").glob(f"*/{TRACK_FILE}"))]


def open_track(name_or_path: str) -> Entry:
    """A track by name, by the path of its folder or file, or by the path of a centre-line CSV."""
    path = _path_for(name_or_path)
    if path.suffix.lower() == ".toml":
        return Entry(load_track_file(path), path)
    return Entry(import_centre_line(path, path.stem), path)


def add_user_track(track: Track) -> Entry:
    key = file_name_for(track.name)
    if not key:
        raise InputError("--name", "a track's name needs at least one letter or digit")
    if taken := _named(key):
        raise InputError(taken, f"a track named {track.name} already exists; choose another name")
    path = user_folder() / "tracks" / key / TRACK_FILE
    save_track_file(path, track.design)
    return Entry(track, path)


def _named(key: str) -> Path | None:
    return next((path for path in track_files() if file_name_for(path.parent.name) == key), None)


def _path_for(name_or_path: str) -> Path:
    path = Path(name_or_path)
    try:
        if path.is_file():
            return path
        if (path / TRACK_FILE).is_file():
            return path / TRACK_FILE
    except OSError as error:
        raise InputError(path, f"cannot be read: {error.strerror}") from error
    if named := _named(file_name_for(name_or_path)):
        return named
    known = ", ".join(file.parent.name for file in track_files())
    raise InputError(name_or_path, f"is not a file or the name of a track; the tracks are {known}")
