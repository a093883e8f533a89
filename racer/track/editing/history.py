"""Undo and redo, over values that are replaced and never changed."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

_MOST_STEPS = 200

Value = TypeVar("Value")


class History(Generic[Value]):
    def __init__(self, saved: Value, lighten: Callable[[Value], Value] = lambda value: value) -> None:
        """`lighten` gives an equal value that takes less memory, for those that are put away."""
        self._lighten = lighten
        self.now = self.saved = saved
        self._past: deque[Value] = deque(maxlen=_MOST_STEPS)
        self._future: list[Value] = []

    @property
    def unsaved(self) -> bool:
        return self.now != self.saved

    def do(self, value: Value) -> None:
        if value != self.now:
            self._past.append(self._lighten(self.now))
            self._future.clear()
            self.now = value

    def undo(self) -> bool:
        """Whether there was anything to undo."""
        if not self._past:
            return False
        self._future.append(self._lighten(self.now))
        self.now = self._past.pop()
        return True

    def redo(self) -> bool:
        if not self._future:
            return False
        self._past.append(self._lighten(self.now))
        self.now = self._future.pop()
        return True
