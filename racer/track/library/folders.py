"""Where tracks and their laps are kept, and the key that tells each track from every other."""

import zlib
from pathlib import Path

import tomli

from racer.files import file_name_for, install_folder, read_text, user_folder
from racer.track.creek import CREEK

TRACK_FILE = "track.toml"
RESERVED_KEYS = {CREEK}


def shipped_tracks() -> dict[Path, str]:
    """The file of each track that comes with the game, in racing order, and the name of its cup."""
    folder = install_folder() / "tracks"
    cups = tomli.loads(read_text(folder / "cups.toml"))["cups"]
    return {folder / name / TRACK_FILE: cup["name"] for cup in cups for name in cup["tracks"]}


def own_folder() -> Path:
    return user_folder() / "tracks"


def own_files() -> list[Path]:
    return sorted(own_folder().glob(f"*/{TRACK_FILE}"))


def recordings_folder(key: str) -> Path:
    return user_folder() / "laps" / key


def files_by_key() -> dict[str, Path]:
    """A folder copied in by hand may be named like another, and must not hide it or share its laps."""
    files = [*shipped_tracks(), *own_files()]
    keys: dict[Path, str] = {}
    for path in sorted(files, key=lambda path: file_name_for(path.parent.name) != path.parent.name):
        keys[path] = _distinct_key(path.parent.name, path.parent.name, {*keys.values(), *RESERVED_KEYS})
    return {keys[path]: path for path in files}


def _distinct_key(name: str, whereabouts: str, taken: set[str]) -> str:
    key = file_name_for(name)
    if key and key not in taken:
        return key
    return file_name_for(f"{key[:16]} {zlib.crc32(whereabouts.encode(errors='replace')):08x}")


def key_of(path: Path) -> str:
    path, known = path.resolve(), files_by_key()
    name = path.parent.name if path.name == TRACK_FILE else path.stem
    listed = (key for key, file in known.items() if file.resolve() == path)
    return next(listed, None) or _distinct_key(name, str(path), set(known))
