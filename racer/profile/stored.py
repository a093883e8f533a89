"""Small versioned JSON files in the user's folder. One that cannot be read is set aside, never replaced."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Generic, Self, TypeVar

import msgspec

from racer.causes import Cause, Sayable
from racer.files import (
    InputError,
    damaged,
    delete_file,
    read_text,
    saving_alone,
    set_aside,
    user_folder,
    write_atomically,
)
from racer.profile.merging import merged

Content = TypeVar("Content", bound=msgspec.Struct)


class _Header(msgspec.Struct):
    format: int


@dataclass(frozen=True)
class StoredFile(Generic[Content]):
    """The file holds `kind`'s fields and a `format` key."""

    name: str  # its path within the user's folder
    kind: type[Content]
    version: int = 1
    merge: Callable[[Content, Content, Content], Content] = merged  # before, mine, theirs

    @property
    def path(self) -> Path:
        return user_folder() / self.name

    def within(self, folder: str) -> Self:
        """The same file in a folder of the user's. An empty one is the user's own."""
        return replace(self, name=PurePosixPath(folder, self.name).as_posix())

    def load(self) -> tuple[Content | None, Sayable | None]:
        """What is stored, if anything, and a message for the player if it could not be read."""
        with suppress(InputError):
            return self._read(), None
        return self._load_or_set_aside()

    @saving_alone()
    def save_changes(self, before: Content, now: Content) -> None:
        """Whatever another copy of the game has changed meanwhile stays changed."""
        theirs = before
        with suppress(InputError):
            theirs = self._read() or before
        self.save(self.merge(before, now, theirs))

    @saving_alone()
    def save(self, content: Content) -> None:
        try:
            self._read()
        except InputError:
            self._set_aside()
        encoded = msgspec.json.encode({"format": self.version, **msgspec.to_builtins(content)})
        write_atomically(self.path, msgspec.json.format(encoded) + b"\n")

    def delete(self) -> None:
        delete_file(self.path)

    @saving_alone()
    def _load_or_set_aside(self) -> tuple[Content | None, Sayable | None]:
        """It is read again, since another copy may just have put a good file in its place."""
        try:
            return self._read(), None
        except InputError as unreadable:
            try:
                return None, unreadable.kept_as(self._set_aside().name)
            except InputError as stuck:
                return None, InputError(self.path, unreadable.causes + stuck.causes, unreadable.line)

    def _read(self) -> Content | None:
        try:
            text = read_text(self.path)
        except InputError as error:
            if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                return None
            raise
        try:
            if msgspec.json.decode(text, type=_Header).format > self.version:
                raise InputError(self.path, Cause("is from a newer version of the game"))
            return msgspec.json.decode(text, type=self.kind)
        except (msgspec.DecodeError, RecursionError) as error:
            raise InputError(self.path, damaged(error)) from error

    def _set_aside(self) -> Path:
        return set_aside(self.path, self.path.parent, f"unreadable-{self.path.stem}")


class Remembered(Generic[Content]):
    """A stored value that the game keeps to hand. Trouble with its file is reported, and never stops play."""

    def __init__(self, file: StoredFile[Content], report: Callable[[Sayable], None]) -> None:
        self._report = report
        self.open(file)

    def open(self, file: StoredFile[Content]) -> None:
        """In place of the file before, of which nothing is kept."""
        self._file = file
        self._saved = self._chosen = self.value = file.kind()  # only `value` has the overrides
        self._overrides: dict[str, object] = {}
        self.catch_up()

    @property
    def unsaved(self) -> bool:
        return self._chosen != self._saved

    def catch_up(self) -> None:
        """Takes in what other copies of the game have saved."""
        loaded, problem = self._file.load()
        if problem:
            self._report(problem)
        if loaded:
            self._saved, self._chosen = loaded, self._file.merge(self._saved, self._chosen, loaded)
            self.value = msgspec.structs.replace(self._chosen, **self._overrides)

    def change(self, **fields: object) -> None:
        self._overrides = {name: value for name, value in self._overrides.items() if name not in fields}
        self._chosen = msgspec.structs.replace(self._chosen, **fields)
        self.value = msgspec.structs.replace(self._chosen, **self._overrides)
        self.save()

    def save(self) -> None:
        """A change that could not be saved goes with the next."""
        try:
            if self.unsaved:
                self._file.save_changes(self._saved, self._chosen)
                self._saved = self._chosen
        except InputError as error:
            self._report(error)

    def override(self, **fields: object) -> None:
        """For this run only."""
        self._overrides |= fields
        self.value = msgspec.structs.replace(self.value, **fields)
