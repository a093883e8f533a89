"""A mouse that nobody is using keeps out of the way."""

import math

from direct.showbase.ShowBase import ShowBase
from panda3d.core import GraphicsWindow, WindowProperties

from racer.input.press import Press

_HIDES_AFTER_S = 3.0
_WAKING_MOVE = 0.03  # of the window's height
_SETTLES_IN_S = 0.5


class ShyPointer:
    """Hides the mouse's pointer while it is still."""

    def __init__(self, base: ShowBase) -> None:
        self._window = base.win if isinstance(base.win, GraphicsWindow) else None
        self._pointer: tuple[float, float] | None = None
        self._still_s = 0.0

    def update(self, pointer: tuple[float, float] | None, dt: float) -> None:
        was_hidden = self._still_s > _HIDES_AFTER_S
        self._pointer, self._still_s = pointer, self._still_s + dt if pointer == self._pointer else 0.0
        if self._window and was_hidden != (self._still_s > _HIDES_AFTER_S):
            wanted = WindowProperties()
            wanted.set_cursor_hidden(not was_hidden)
            self._window.request_properties(wanted)


class RestingMouse:
    """After a key or a pad's button, the mouse points at nothing until it is clicked or moved on purpose.

    A desk that shakes moves it a little, and a window that moves or changes size seems to move it a lot.
    """

    def __init__(self) -> None:
        self._in_hand = False
        self._rests_at: tuple[float, float] | None = None
        self._window, self._aspect = (0, 0, 0, 0), 1.0
        self._settling_s = 0.0

    def sift(
        self,
        presses: list[Press],
        pointer: tuple[float, float] | None,
        window: tuple[int, int, int, int],
        dt: float,
    ) -> list[Press]:
        """Call once a frame. `window` is its x, y, width and height."""
        self._settling_s -= dt
        if window != self._window:
            self._window, self._aspect = window, window[2] / max(window[3], 1)
            self._in_hand, self._settling_s = False, _SETTLES_IN_S
        if self._rests_at is None or self._settling_s > 0.0:
            self._rests_at = pointer
        return [press for press in presses if self._is_meant(press, pointer)]

    def _is_meant(self, press: Press, pointer: tuple[float, float] | None) -> bool:
        if press.pointer is None:
            self._in_hand, self._rests_at = False, pointer
            return True
        (x, y), (rest_x, rest_y) = press.pointer, self._rests_at or press.pointer
        moved = math.hypot((x - rest_x) * self._aspect, y - rest_y) / 2
        self._in_hand = self._in_hand or "point" not in press or moved > _WAKING_MOVE
        return self._in_hand
