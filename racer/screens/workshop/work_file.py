"""A file that an editor writes, and that another program or another copy of the game may write too."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from racer.causes import Cause
from racer.files import deleted_folder, read_bytes, saving_alone, unused_path, write_atomically


class WorkFile:
    def __init__(self, path: Path, say: Callable[[Cause], None]) -> None:
        self.path, self._say = path, say
        self._seen = self._content()

    @contextmanager
    def replacing(self) -> Iterator[None]:
        """What somebody else has put there since this editor last looked is kept among the deleted files."""
        with saving_alone():
            if (content := self._content()) not in (self._seen, b""):
                kept = unused_path(deleted_folder(), self.path.parent.name, self.path.suffix)
                write_atomically(kept, content)
                self._seen = content
                self._say(Cause("It had been changed elsewhere. That version is kept as {path}", path=kept))
            yield
            self._seen = self._content()

    def _content(self) -> bytes:
        return read_bytes(self.path) if self.path.is_file() else b""
