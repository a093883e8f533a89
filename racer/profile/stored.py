"""Small versioned JSON files in the user's folder. One that cannot be read is set aside, never replaced."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from racer.causes import Cause, Sayable
from racer.files import InputError, damaged, read_text, set_aside, user_folder, write_atomically

Content = TypeVar("Content", bound=msgspec.Struct)


class _Header(msgspec.Struct):
    format: int


@dataclass(frozen=True)
class StoredFile(Generic[Content]):
    """The file holds `kind`'s fields and a `format` key."""

    name: str  # its path within the user's folder
    kind: type[Content]
    version: int = 1

    @property
    def path(self) -> Path:
        return user_folder() / self.name

    def load(self) -> tuple[Content | None, Sayable | None]:
        """What is stored, if anything, and a message for the player if it could not be read."""
        try:
            return self._read(), None
        except InputError as unreadable:
            try:
                return None, unreadable.kept_as(self._set_aside().name)
            except InputError as stuck:
                return None, InputError(self.path, unreadable.causes + stuck.causes, unreadable.line)

    def save(self, content: Content) -> None:
        try:
            self._read()
        except InputError:
            self._set_aside()
        encoded = msgspec.json.encode({"format": self.version, **msgspec.to_builtins(content)})
        write_atomically(self.path, msgspec.json.format(encoded) + b"\n")

    def delete(self) -> None:
        try:
            self.path.unlink(missing_ok=True)
        except OSError as error:
            raise InputError(
                self.path, Cause("cannot be deleted: {detail}", detail=error.strerror)
            ) from error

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
        self._file, self._report = file, report
        loaded, problem = file.load()
        self._stored = self.value = loaded or file.kind()
        if problem:
            report(problem)

    def change(self, **fields: object) -> None:
        self.override(**fields)
        before, self._stored = self._stored, msgspec.structs.replace(self._stored, **fields)
        try:
            if self._stored != before:
                self._file.save(self._stored)
        except InputError as error:
            self._report(error)

    def override(self, **fields: object) -> None:
        """For this run only."""
        self.value = msgspec.structs.replace(self.value, **fields)
