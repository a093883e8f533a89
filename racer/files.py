"""Where files live, and how they are read and written without surprises."""

import glob
import logging
import os
import re
import secrets
import time
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import BinaryIO

import filelock
import platformdirs

from racer.causes import Cause, CausedError, Causes

MAX_FILE_BYTES = 20_000_000
_MAX_NAME_BYTES = 80
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
_SCRATCH = ".saving-"
_SCRATCH_PATTERN = _SCRATCH + "[a-z0-9_]" * 8
_SCRATCH_IS_NEW_S = 1.0  # its writer may not have locked it yet
_DEEPEST_FOLDER = 3  # within the user's
_LOCK_PATIENCE_S = 10.0
_SWAP_TRIES, _SWAP_PAUSE_S = 10, 0.02


class InputError(CausedError):
    """Trouble with a file or an option. It reads as one line: file, line and causes."""

    def __init__(self, source: Path | str | Cause, cause: Causes, line: int | None = None) -> None:
        super().__init__(cause)
        self.args = source, cause, line  # pickle makes it again from these
        self.source = source
        self.line = line

    def __str__(self) -> str:
        return plain_text(str(self._located()))

    def translated(self) -> str:
        return plain_text(self._located().translated())

    def kept_as(self, name: Path | str) -> Cause:
        """What to say once the file has been set aside."""
        return Cause("{error}. It is kept as {name}", error=self, name=name)

    def _located(self) -> Cause:
        if self.line:
            return Cause("{file}, line {line}: {cause}", file=self.source, line=self.line, cause=self.reason)
        return Cause("{file}: {cause}", file=self.source, cause=self.reason)


class NoWindowError(InputError):
    def __init__(self) -> None:
        cause = Cause("cannot open a window").with_remedy("it needs a display with OpenGL")
        super().__init__("wet-paint", cause)


class _OnlyChecking(Exception):
    pass


def damaged(detail: Cause | Exception | str) -> Cause:
    """An error may carry a cause. What a library says has no translation, and is passed on as it is."""
    if isinstance(detail, CausedError):
        detail = detail.reason
    elif isinstance(detail, ValueError) and detail.args and isinstance(detail.args[0], Cause):
        detail = detail.args[0]
    return Cause("is damaged: {detail}", detail=detail if isinstance(detail, Cause) else str(detail))


def other_format(found: int | str, known: int) -> Cause:
    return Cause("has format {found}, and this version of the game reads {known}", found=found, known=known)


def check_between(argument: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise InputError(argument, f"{value} is not from {low} to {high}")


def check_one_of(argument: str, value: object, choices: Collection[object]) -> None:
    if value not in choices:
        named = ", ".join(str(it) for it in choices if it is not None)
        raise InputError(argument, f"'{value}' is not one of {named}")


def plain_text(text: str) -> str:
    """Text that a terminal or Panda3D shows as it is: control characters are markup to both."""
    return "".join(c if c.isprintable() else " " for c in text)


def file_name_for(name: str) -> str:
    """A name as one path component that is safe on every platform. Empty if nothing of it is usable."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).lower())
    stem = "-".join(words).encode()[:_MAX_NAME_BYTES].decode(errors="ignore").rstrip("-")
    return f"{stem}-" if _WINDOWS_DEVICES.fullmatch(stem) else stem


@cache
def install_folder() -> Path:
    """The folder that holds config.prc, models and tracks: in a checkout, a wheel or a frozen build."""
    package = Path(__file__).resolve().parent
    return next(folder for folder in (package, package.parent) if (folder / "config.prc").is_file())


def user_folder() -> Path:
    return Path(os.environ.get("WET_PAINT_HOME") or platformdirs.user_data_dir("wet-paint", appauthor=False))


def deleted_folder() -> Path:
    """Nothing that a player made is ever erased: it is set aside in here."""
    return user_folder() / "deleted"


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(path, Cause("cannot be read: {detail}", detail=error.strerror)) from error
    if len(content) > MAX_FILE_BYTES:
        raise InputError(
            path, Cause("is larger than the limit of {megabytes} MB", megabytes=MAX_FILE_BYTES // 1_000_000)
        )
    return content


def read_text(path: Path, errors: str = "strict") -> str:
    try:
        return read_bytes(path).decode("utf-8-sig", errors)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(path, Cause("is not UTF-8 text").with_remedy("save it as UTF-8"), line) from error


@contextmanager
def saving_alone() -> Iterator[None]:
    """Other copies of the game wait, so that what is read in here is still true when it is written.

    It may be nested, and the system frees it if the game is killed. A lock that cannot be had does not
    cost the save: the other copy has hung, or the folder cannot be written and the save will say so.
    """
    with ExitStack() as held:
        try:
            held.enter_context(_lock(user_folder().absolute(), os.getpid()).acquire(poll_interval=0.002))
        except filelock.Timeout:
            logging.getLogger(__name__).warning("Saving without waiting any longer for another copy")
        except OSError:
            pass
        yield


@cache
def _lock(folder: Path, _process: int) -> filelock.BaseFileLock:
    return filelock.FileLock(folder / ".lock", timeout=_LOCK_PATIENCE_S)


@contextmanager
def atomic_file(path: Path) -> Iterator[BinaryIO]:
    """Either the whole new file is there afterwards, or whatever was there before."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not path.is_file():
            raise InputError(path, Cause("cannot be saved: it is not an ordinary file"))
        _sweep(path.parent, _SCRATCH_PATTERN)
        # Not tempfile's: on Windows those retry for ever in a forbidden folder, and are private to one user.
        scratch = path.with_name(_SCRATCH + secrets.token_hex(4))
        with ExitStack() as undo:
            with scratch.open("xb") as file:
                undo.callback(scratch.unlink, missing_ok=True)
                with suppress(OSError):  # some network drives have no locks
                    filelock.lock_descriptor(file.fileno())
                yield file
                file.flush()
                os.fsync(file.fileno())
            _swap_in(scratch, path)
    except OSError as error:
        raise InputError(path, Cause("cannot be saved: {detail}", detail=error.strerror)) from error


def _swap_in(scratch: Path, path: Path) -> None:
    """Windows refuses for as long as another copy of the game, or a virus scanner, is reading either."""
    for _ in range(_SWAP_TRIES - 1):
        with suppress(PermissionError):
            scratch.replace(path)
            return
        time.sleep(_SWAP_PAUSE_S)
    scratch.replace(path)


def sweep_user_folder() -> None:
    """Removes what is left of saves that were killed. Each save does the same for its own folder."""
    for depth in range(_DEEPEST_FOLDER + 1):
        _sweep(user_folder(), "*/" * depth + _SCRATCH_PATTERN)


def _sweep(folder: Path, pattern: str) -> None:
    with suppress(OSError):
        for scratch in list(folder.glob(pattern)):
            with suppress(OSError):
                _remove_if_abandoned(scratch)


def _remove_if_abandoned(scratch: Path) -> None:
    if scratch.is_symlink() or abs(time.time() - scratch.stat().st_mtime) < _SCRATCH_IS_NEW_S:
        return
    if scratch.is_dir():  # as release 1.0.0 left them
        (scratch / "draft").unlink(missing_ok=True)
        scratch.rmdir()
    elif scratch.is_file():
        with scratch.open("r+b") as file:
            abandoned = filelock.lock_descriptor(file.fileno(), blocking=False)
        if abandoned:
            scratch.unlink()


def check_can_save(path: Path) -> None:
    """Fail now, rather than after the work that was to be saved."""
    with suppress(_OnlyChecking), atomic_file(path):
        raise _OnlyChecking


def write_atomically(path: Path, content: bytes | str) -> None:
    with atomic_file(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)


def delete_file(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(path, Cause("cannot be deleted: {detail}", detail=error.strerror)) from error


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """The next numbered file in a folder, so that names sort by age. Take and fill it `saving_alone`."""
    taken = folder.glob(f"{glob.escape(stem)}-*{glob.escape(suffix)}")
    numbers = (file.name.removeprefix(f"{stem}-").removesuffix(suffix) for file in taken)
    last = max((int(number) for number in numbers if number.isdecimal()), default=0)
    return folder / f"{stem}-{last + 1:04d}{suffix}"


@saving_alone()
def set_aside(path: Path, folder: Path, stem: str) -> Path:
    """Moves a file or a folder to the next free numbered name, and returns that."""
    kept = unused_path(folder, stem, path.suffix if path.is_file() else "")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return path.rename(kept)
    except OSError as error:
        raise InputError(path, Cause("cannot be moved: {detail}", detail=error.strerror)) from error
