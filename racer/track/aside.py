"""Nothing that a player made is ever erased: it is moved out of the way."""

from pathlib import Path

from racer.files import InputError, unused_path, user_folder


def deleted_folder() -> Path:
    return user_folder() / "deleted"


def set_aside(path: Path, folder: Path, stem: str) -> Path:
    """Moves a file or a folder to the next free numbered name, and returns that."""
    kept = unused_path(folder, stem, path.suffix if path.is_file() else "")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return path.rename(kept)
    except OSError as error:
        raise InputError(path, f"cannot be moved: {error.strerror}") from error
