"""Keeps an editor's unsaved work in a file of its own at every change, so that no way of ending loses it."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic

from racer.causes import Cause, Sayable
from racer.files import InputError, delete_file, deleted_folder, set_aside
from racer.screens.workshop.tools import Work
from racer.screens.workshop.work_file import WorkFile
from racer.track.editing.history import History

_RETRY_S = 3.0


def bring_back(
    history: History[Work], path: Path, read: Callable[[Path], Work], say: Callable[[str | Sayable], None]
) -> History[Work]:
    """With the work that was left unsaved in `path`, if any, as one step that can be undone."""
    if path.exists():
        try:
            history.do(read(path))
        except InputError as error:
            say(error.kept_as(set_aside(path, deleted_folder(), path.parent.name)))
    if history.unsaved:
        say(Cause("Here are the changes that you had not saved. Undo takes them away."))
    return history


class Autosave(Generic[Work]):
    def __init__(
        self,
        history: History[Work],
        path: Path,
        write: Callable[[Path, Work], None],
        say: Callable[[Sayable], None],
    ) -> None:
        self._history, self._file, self._write, self._say = history, WorkFile(path, say), write, say
        self._kept = history.now, history.saved
        self._retry_in_s: float | None = None  # None while all is well

    def update(self, dt: float) -> None:
        if self._retry_in_s is not None and self._retry_in_s > dt:
            self._retry_in_s -= dt
        else:
            self.keep()

    def keep(self) -> None:
        """Trouble is reported once, however long it lasts."""
        history = self._history
        if history.now is self._kept[0] and history.saved is self._kept[1]:
            return
        try:
            with self._file.replacing():
                if history.unsaved:
                    self._write(self._file.path, history.now)
                else:
                    delete_file(self._file.path)
        except InputError as error:
            if self._retry_in_s is None:
                self._say(Cause("Your changes are not being kept: {error}", error=error))
            self._retry_in_s = _RETRY_S
        else:
            self._kept, self._retry_in_s = (history.now, history.saved), None
