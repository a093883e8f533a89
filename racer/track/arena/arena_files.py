"""Finds arenas, the game's own and the player's, and reads their files."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, count
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

from racer.causes import Cause
from racer.files import (
    InputError,
    file_name_for,
    install_folder,
    plain_text,
    read_text,
    saving_alone,
    user_folder,
    write_atomically,
)
from racer.track.arena.arena import Arena
from racer.track.arena.building import build_arena
from racer.track.arena.design import ARENA_PIECES, FORMAT_VERSION, ArenaDesign
from racer.track.design import MAX_NAME_LENGTH, ThemeName, TimeOfDay, fitted_name
from racer.track.storage.design_file import DesignFormat
from racer.track.storage.track_file import to_toml

SHIPPED_ARENAS = ("fountain-square", "sandcastle-bay", "clock-yard", "trampoline-top")
_CAMPS = re.compile(r"^[ \t\[]*+camps\b", re.MULTILINE | re.IGNORECASE)
_FORMAT = DesignFormat(
    ArenaDesign,
    FORMAT_VERSION,
    Cause("an arena file"),
    {"theme": get_args(ThemeName), "time_of_day": get_args(TimeOfDay)},
    ARENA_PIECES,
)


@dataclass(frozen=True)
class ArenaFile:
    path: Path

    @property
    def key(self) -> str:
        return file_name_for(self.path.stem)

    @property
    def own(self) -> bool:
        return self.path.parent != _shipped_folder()

    def design(self) -> ArenaDesign:
        """What the file says, which is quick to read. It may not be an arena that can be built."""
        text = read_text(self.path)
        with _FORMAT.blaming_lines(self.path, text):
            return _FORMAT.parse(text)

    def open(self) -> Arena:
        text = read_text(self.path)
        with _FORMAT.blaming_lines(self.path, text):
            return _built(_FORMAT.parse(text))


def arena_files() -> list[ArenaFile]:
    """The game's, then those in the player's `arenas` folder."""
    own = sorted((user_folder() / "arenas").glob("*.[tT][oO][mM][lL]"))
    return [
        ArenaFile(path) for path in (*(_shipped_folder() / f"{key}.toml" for key in SHIPPED_ARENAS), *own)
    ]


def find_arena(name: str) -> ArenaFile | None:
    """By its file's name, or else by the name inside, in any letter case."""
    key = file_name_for(name)
    return next((it for it in arena_files() if it.key == key), None) or next(
        (file for file, design in _designs() if file_name_for(design.name) == key), None
    )


def arena_file(name: str) -> ArenaFile:
    """By its name or its path."""
    if found := find_arena(name):
        return found
    if Path(name).suffix:
        return ArenaFile(Path(name))
    keys = ", ".join(it.key for it in arena_files())
    raise InputError(name, Cause("is not an arena").with_remedy("use {choices}", choices=keys))


def arena_names() -> list[tuple[str, str]]:
    """Of those whose files can be read: the name that each shows, and the path that opens it."""
    return [(plain_text(design.name), str(file.path)) for file, design in _designs()]


def has_arena(design: ArenaDesign) -> bool:
    """By whatever name."""
    return any(replace(each, name=design.name) == design for _, each in _designs())


@saving_alone()
def add_own_arena(design: ArenaDesign) -> ArenaFile:
    """Its name is numbered if it is taken."""
    stem = fitted_name(design.name)[
        : MAX_NAME_LENGTH // 3
    ].strip()  # short enough for its number to be in its key
    stem = stem if file_name_for(stem) else "Arena"
    name = next(it for it in chain([stem], (f"{stem} {number}" for number in count(2))) if not find_arena(it))
    path = user_folder() / "arenas" / f"{file_name_for(name)}.toml"
    write_atomically(path, to_toml(replace(design, name=name)))
    return ArenaFile(path)


def is_an_arena_file(path: Path) -> bool:
    """Only an arena has camps. It may not be a good one."""
    is_toml = path.suffix.lower() == ".toml" and path.is_file()
    return is_toml and bool(_CAMPS.search(read_text(path)))


def _shipped_folder() -> Path:
    return install_folder() / "tracks" / "arenas"


def _designs() -> Iterator[tuple[ArenaFile, ArenaDesign]]:
    for file in arena_files():
        with suppress(InputError):
            yield file, file.design()


_built = lru_cache(maxsize=1)(build_arena)  # so that a rematch, and what is drawn of it, has the same one
