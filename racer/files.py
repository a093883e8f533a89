"""Where files live, and how they are read and written without surprises."""

import glob
import os
import re
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import platformdirs

MAX_FILE_BYTES = 20_000_000
_MAX_NAME_BYTES = 80
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


class InputError(Exception):
    """Something that the user can put right. It reads as one line: file, line and cause."""

    def __init__(self, source: Path | str, cause: str, line: int | None = None) -> None:
        super().__init__(source, cause, line)
        self.source = source
        self.cause = cause
        self.line = line

    def __str__(self) -> str:
        where = f"{self.source}, line {self.line}" if self.line else str(self.source)
        return plain_text(f"{where}: {self.cause}")


class NoWindowError(InputError):
    def __init__(self) -> None:
        super().__init__("wet-paint", "cannot open a window; it needs a display with OpenGL")


class _OnlyChecking(Exception):
    pass


def plain_text(text: str) -> str:
    """Text that a terminal or Panda3D shows as it is: control characters are markup to both."""
    return "".join(c if c.isprintable() else " " for c in text)


def file_name_for(name: str) -> str:
    """A name as one path component that is safe on every platform. Empty if nothing of it is usable."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).lower())
    stem = "-".join(words).encode()[:_MAX_NAME_BYTES].decode(errors="ignore").rstrip("-")
    return f"{stem}-" if _WINDOWS_DEVICES.fullmatch(stem) else stem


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
        raise InputError(path, f"cannot be read: {error.strerror}") from error
    if len(content) > MAX_FILE_BYTES:
        raise InputError(path, f"is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB")
    return content


def read_text(path: Path, errors: str = "strict") -> str:
    try:
        return read_bytes(path).decode("utf-8-sig", errors)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(path, "is not UTF-8 text; save it as UTF-8", line) from error


@contextmanager
def atomic_file(path: Path) -> Iterator[BinaryIO]:
    """Either the whole new file is there afterwards, or whatever was there before."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not path.is_file():
            raise InputError(path, "cannot be saved: it is not an ordinary file")
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".saving-") as scratch:
            draft = Path(scratch, "draft")
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise InputError(path, f"cannot be saved: {error.strerror}") from error


def check_can_save(path: Path) -> None:
    """Fail now, rather than after the work that was to be saved."""
    with suppress(_OnlyChecking), atomic_file(path):
        raise _OnlyChecking


def write_atomically(path: Path, content: bytes | str) -> None:
    with atomic_file(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """The next numbered file in a folder, so that names sort by age."""
    taken = folder.glob(f"{glob.escape(stem)}-*{glob.escape(suffix)}")
    numbers = (file.name.removeprefix(f"{stem}-").removesuffix(suffix) for file in taken)
    last = max((int(number) for number in numbers if number.isdecimal()), default=0)
    return folder / f"{stem}-{last + 1:04d}{suffix}"


def set_aside(path: Path, folder: Path, stem: str) -> Path:
    """Moves a file or a folder to the next free numbered name, and returns that."""
    kept = unused_path(folder, stem, path.suffix if path.is_file() else "")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return path.rename(kept)
    except OSError as error:
        raise InputError(path, f"cannot be moved: {error.strerror}") from error
