"""Finds tracks and their laps: those shipped with the game, the user's own, and any named by path."""

import tomllib
import zlib
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count
from pathlib import Path

import numpy as np

from racer import geometry
from racer.files import (
    InputError,
    deleted_folder,
    file_name_for,
    install_folder,
    plain_text,
    read_text,
    set_aside,
    user_folder,
)
from racer.geometry import Floats
from racer.track.centre_line import import_centre_line
from racer.track.design import MAX_NAME_LENGTH, Theme, TimeOfDay, TrackDesign
from racer.track.generator import build_track
from racer.track.lap_notes import notes_or_none_said
from racer.track.line import COMPUTED, Line, computed_line, recorded_line
from racer.track.mirror import mirrored_design, mirrored_lap, mirrored_waypoints
from racer.track.track import Track
from racer.track.track_file import load_track_file, read_design, save_track_file
from racer.track.waypoints import Lap, Waypoint, read_lap

TRACK_FILE = "track.toml"
LAP_STEM = "lap"
SHARED_SUFFIX = ".wptrack"
OWN = "own"  # in place of a cup's name

_OUTLINE_POINTS = 160
_RESERVED_KEYS = {"creek"}  # the TRACK name of a generated creek


@dataclass(frozen=True)
class Entry:
    """A track and where it came from. A mirror shares the original's key, file and laps."""

    track: Track
    path: Path
    mirror: bool = False

    @cached_property
    def key(self) -> str:
        """The name that finds it on the command line, and names the folder of its recorded laps."""
        return _key_of(self.path)

    @property
    def own(self) -> bool:
        """Whether it is in the user's folder of tracks, and so may be changed."""
        return any(path.resolve() == self.path.resolve() for path in _own_files())

    @property
    def recordings_folder(self) -> Path:
        return _recordings_folder(self.key)

    def mirrored(self) -> "Entry":
        return Entry(build_track(mirrored_design(self.track.design)), self.path, not self.mirror)

    def lap_files(self, include_recordings: bool = True) -> list[Path]:
        """The user's laps, newest first, then those that lie beside the track."""
        beside = sorted(self.path.parent.glob("*.csv")) if self.path.name == TRACK_FILE else []
        recorded = self.recordings_folder.glob(f"{LAP_STEM}-*.csv") if include_recordings else ()
        return sorted(recorded, reverse=True) + beside

    def lap_id(self, path: Path) -> str:
        return path.name if path.parent == self.recordings_folder else f"track/{path.name}"

    def lap(self, path: Path) -> Lap:
        """A lap file as it lies on this road. Files always hold the unmirrored lap."""
        return mirrored_lap(read_lap(path)) if self.mirror else read_lap(path)

    def as_stored(self, waypoints: list[Waypoint]) -> list[Waypoint]:
        """A lap driven on this road, as its file should hold it."""
        return mirrored_waypoints(waypoints) if self.mirror else waypoints

    def line(self, source: Path | str) -> Line:
        if str(source) == COMPUTED:
            return computed_line(self.track)
        return recorded_line(self.track, self.lap(Path(source)))

    def default_line(
        self, difficulty: str | None = None, *, include_recordings: bool = True
    ) -> tuple[Line, list[InputError]]:
        """The line that rivals follow, and why any laps were passed over.

        That is the lap assigned to the difficulty, or else the first of `lap_files` that fits and is not a
        recording kept for another difficulty, or else the computed line.
        """
        paths = self.lap_files(include_recordings)
        passed_over: list[InputError] = []
        if include_recordings:
            notes, passed_over = notes_or_none_said(self.recordings_folder)
            assigned = [lap for level, lap in notes.difficulties.items() if level == difficulty]
            kept = {*assigned, *(lap for lap in notes.difficulties.values() if "/" not in lap)}
            paths = [path for path in paths if self.lap_id(path) in assigned] + [
                path for path in paths if self.lap_id(path) not in kept
            ]
        for path in paths:
            try:
                return self.line(path), passed_over
            except InputError as error:
                passed_over.append(error)
        return computed_line(self.track), passed_over


@dataclass(frozen=True, eq=False)
class Listing:
    """What a menu shows of a track, read without building it."""

    name: str
    key: str
    path: Path
    cup: str  # or OWN
    theme: Theme
    time_of_day: TimeOfDay
    outline: Floats  # x, y round the lap from the start line; no rows if the file is damaged
    length: float  # within a few metres of the built lap's
    design: TrackDesign | None  # None if the file is damaged
    problem: InputError | None = None

    @property
    def own(self) -> bool:
        return self.cup == OWN

    def open(self) -> Entry:
        """Raises `InputError`: a file that reads well may still describe a road that cannot be built."""
        return Entry(load_track_file(self.path), self.path)


@dataclass(frozen=True)
class Cup:
    name: str
    tracks: tuple[Listing, ...]


def listings() -> list[Listing]:
    """The shipped tracks in racing order, then the user's."""
    cup_of = shipped_tracks()
    return [_listing(path, key, cup_of.get(path, OWN), _stamp(path)) for key, path in _files_by_key().items()]


def cups() -> list[Cup]:
    shipped = [listing for listing in listings() if not listing.own]
    names = dict.fromkeys(listing.cup for listing in shipped)
    return [Cup(name, tuple(listing for listing in shipped if listing.cup == name)) for name in names]


def shipped_tracks() -> dict[Path, str]:
    """The file of each track that comes with the game, in racing order, and the name of its cup."""
    folder = install_folder() / "tracks"
    cups = tomllib.loads(read_text(folder / "cups.toml"))["cups"]
    return {folder / name / TRACK_FILE: cup["name"] for cup in cups for name in cup["tracks"]}


def track_files() -> list[Path]:
    return [*shipped_tracks(), *_own_files()]


def open_track(name_or_path: str) -> Entry:
    """A track by name, by the path of its folder or file, or by the path of a centre-line CSV."""
    path = _path_for(name_or_path)
    if path.suffix.lower() == ".toml":
        return Entry(load_track_file(path), path)
    if path.suffix.lower() == SHARED_SUFFIX:
        raise InputError(path, "is a shared track; bring it in with `track import` first")
    return Entry(import_centre_line(path, path.stem), path)


def find(name: str) -> Path | None:
    """The file of the track with this key or name. A renamed track keeps its key, so it answers to both."""
    key = file_name_for(name)
    return _files_by_key().get(key) or next(
        (listing.path for listing in listings() if key and file_name_for(listing.name) == key), None
    )


def add_user_track(track: Track) -> Entry:
    check_name(track.name)
    path = user_folder() / "tracks" / file_name_for(track.name) / TRACK_FILE
    if path.exists():
        raise InputError(path, "already exists; choose another name")
    save_track_file(path, track.design)
    return Entry(track, path)


def delete_user_track(listing: Listing) -> Path:
    """Sets the track aside with its laps, which a new track of the same name must not inherit."""
    if not listing.own:
        raise InputError(listing.path, "comes with the game, and cannot be deleted")
    kept = set_aside(listing.path.parent, deleted_folder(), listing.key)
    if _recordings_folder(listing.key).exists():
        set_aside(_recordings_folder(listing.key), kept, "laps")
    return kept


def check_name(name: str, of: Path | None = None) -> None:
    """Refuses a name that would not find the track, which is a new one unless `of` is its file."""
    key = file_name_for(name)
    if not key:
        raise InputError("--name", "a track's name needs at least one letter or digit")
    if key in _RESERVED_KEYS:
        raise InputError("--name", f"{name} is the name of a game mode; choose another name")
    if (taken := find(name)) and not (of and taken.resolve() == of.resolve()):
        raise InputError(taken, f"a track named {name} already exists; choose another name")


def free_name(name: str) -> str:
    """The name itself if no track has it, or else with the first number that makes it new."""
    name = plain_text(name).strip()[:MAX_NAME_LENGTH] if file_name_for(name) else "Track"
    stem = name[: MAX_NAME_LENGTH - 5].strip()
    while not file_name_for(f"{stem} 9999").endswith("9999"):  # a long key is cut, and would lose its number
        stem = stem[:-1].strip()
    taken = _RESERVED_KEYS | {key for each in listings() for key in (each.key, file_name_for(each.name))}
    numbered = (f"{stem} {number}" if number > 1 else name for number in count(1))
    return next(candidate for candidate in numbered if file_name_for(candidate) not in taken)


def _own_files() -> list[Path]:
    return sorted((user_folder() / "tracks").glob(f"*/{TRACK_FILE}"))


def _recordings_folder(key: str) -> Path:
    return user_folder() / "laps" / key


def _files_by_key() -> dict[str, Path]:
    """A folder copied in by hand may be named like another, and must not hide it or share its laps."""
    files = track_files()
    keys: dict[Path, str] = {}
    for path in sorted(files, key=lambda path: file_name_for(path.parent.name) != path.parent.name):
        keys[path] = _distinct_key(path.parent.name, path.parent.name, {*keys.values(), *_RESERVED_KEYS})
    return {keys[path]: path for path in files}


def _distinct_key(name: str, whereabouts: str, taken: set[str]) -> str:
    key = file_name_for(name)
    if key and key not in taken:
        return key
    return file_name_for(f"{key[:16]} {zlib.crc32(whereabouts.encode(errors='replace')):08x}")


def _key_of(path: Path) -> str:
    path, known = path.resolve(), _files_by_key()
    name = path.parent.name if path.name == TRACK_FILE else path.stem
    listed = (key for key, file in known.items() if file.resolve() == path)
    return next(listed, None) or _distinct_key(name, str(path), set(known))


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


@lru_cache(maxsize=512)
def _listing(path: Path, key: str, cup: str, stamp: tuple[int, ...]) -> Listing:
    try:
        design = read_design(path)
    except InputError as error:
        return Listing(
            plain_text(path.parent.name), key, path, cup, "forest", "day", np.zeros((0, 2)), 0.0, None, error
        )
    points = np.array([(point.x, point.y, point.z) for point in design.points])
    rough = max(float(geometry.distances_along(points, closed=True)[-1]), 1.0)
    curve = geometry.spline(points, rough / _OUTLINE_POINTS, closed=True) if rough > 1.0 else points
    length = float(geometry.distances_along(curve, closed=True)[-1])
    name = plain_text(design.name)
    return Listing(name, key, path, cup, design.theme, design.time_of_day, curve[:, :2], length, design)


def _path_for(name_or_path: str) -> Path:
    path = Path(name_or_path)
    try:
        if path.is_file():
            return path
        if (path / TRACK_FILE).is_file():
            return path / TRACK_FILE
    except OSError as error:
        raise InputError(path, f"cannot be read: {error.strerror}") from error
    if named := find(name_or_path):
        return named
    known = ", ".join(_files_by_key())
    raise InputError(name_or_path, f"is not a file or the name of a track; the tracks are {known}")
