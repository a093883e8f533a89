"""Opens, adds, names and deletes tracks: those shipped with the game, the user's own, and any by path."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

from racer.causes import Cause
from racer.files import InputError, deleted_folder, file_name_for, plain_text, saving_alone, set_aside
from racer.track.circuits.circuit import read_circuit
from racer.track.circuits.reading import AS_WRITTEN, Reading, refuse_reading
from racer.track.design import MAX_NAME_LENGTH
from racer.track.library.entry import Entry
from racer.track.library.folders import (
    RESERVED_KEYS,
    TRACK_FILE,
    files_by_key,
    own_folder,
    recordings_folder,
)
from racer.track.library.listing import Listing, listings
from racer.track.storage.track_file import load_track_file, save_track_file
from racer.track.track import Track

SHARED_SUFFIX = ".wptrack"


def open_track(name_or_path: str, reading: Reading = AS_WRITTEN) -> Entry:
    """A track by name, by the path of its folder or file, or by the path of a circuit file."""
    path = _path_for(name_or_path)
    if path.suffix.lower() == ".toml":
        refuse_reading(name_or_path, reading)
        return Entry(load_track_file(path), path)
    if path.suffix.lower() == SHARED_SUFFIX:
        raise InputError(
            path, Cause("is a shared track").with_remedy("bring it in with `track import` first")
        )
    return Entry(read_circuit(path, path.stem, reading=reading).track, path)


def find(name: str) -> Path | None:
    """The file of the track with this key or name. A renamed track keeps its key, so it answers to both."""
    key = file_name_for(name)
    return files_by_key().get(key) or next(
        (listing.path for listing in listings() if key and file_name_for(listing.name) == key), None
    )


def add_user_track(track: Track) -> Entry:
    with adding_user_track(track) as entry:
        return entry


@contextmanager
def adding_user_track(track: Track) -> Iterator[Entry]:
    """For saving its laps. The track's own file is written last, so it never appears without them."""
    with saving_alone():
        check_name(track.name)
        path = own_folder() / file_name_for(track.name) / TRACK_FILE
        if path.exists():
            raise InputError(path, Cause("already exists").with_remedy("choose another name"))
        entry = Entry(track, path)
        with ExitStack() as undo:
            for folder in (path.parent, entry.recordings_folder):
                if not folder.exists():
                    undo.callback(shutil.rmtree, folder, ignore_errors=True)
            yield entry
            save_track_file(path, track.design)
            undo.pop_all()


def delete_user_track(listing: Listing) -> Path:
    """Sets the track aside with its laps, which a new track of the same name must not inherit."""
    if not listing.own:
        raise InputError(listing.path, Cause("comes with the game, and cannot be deleted"))
    kept = set_aside(listing.path.parent, deleted_folder(), listing.key)
    if recordings_folder(listing.key).exists():
        set_aside(recordings_folder(listing.key), kept, "laps")
    return kept


def check_name(name: str, of: Path | None = None) -> None:
    """Refuses a name that would not find the track, which is a new one unless `of` is its file."""
    key = file_name_for(name)
    if not key:
        raise InputError("--name", Cause("a track's name needs at least one letter or digit"))
    if key in RESERVED_KEYS:
        cause = Cause("{name} is the name of a game mode", name=name)
        raise InputError("--name", cause.with_remedy("choose another name"))
    if (taken := find(name)) and not (of and taken.resolve() == of.resolve()):
        cause = Cause("a track named {name} already exists", name=name)
        raise InputError(taken, cause.with_remedy("choose another name"))


def free_name(name: str) -> str:
    """The name itself if no track has it, or else with the first number that makes it new."""
    name = plain_text(name).strip()[:MAX_NAME_LENGTH] if file_name_for(name) else "Track"
    stem = name[: MAX_NAME_LENGTH - 5].strip()
    while not file_name_for(f"{stem} 9999").endswith("9999"):  # a long key is cut, and would lose its number
        stem = stem[:-1].strip()
    taken = RESERVED_KEYS | {key for each in listings() for key in (each.key, file_name_for(each.name))}
    numbered = (f"{stem} {number}" if number > 1 else name for number in count(1))
    return next(candidate for candidate in numbered if file_name_for(candidate) not in taken)


def _path_for(name_or_path: str) -> Path:
    path = Path(name_or_path)
    try:
        if path.is_file():
            return path
        if (path / TRACK_FILE).is_file():
            return path / TRACK_FILE
    except OSError as error:
        raise InputError(path, Cause("cannot be read: {detail}", detail=error.strerror)) from error
    if named := find(name_or_path):
        return named
    cause = Cause("is not a file or the name of a track")
    raise InputError(
        name_or_path, cause.with_remedy("the tracks are {names}", names=", ".join(files_by_key()))
    )
