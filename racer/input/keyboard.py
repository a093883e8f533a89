"""Keys by where they are, so the same fingers work on any layout and with Shift held."""

import ctypes
import sys
from collections.abc import Callable
from typing import cast

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import ButtonMap, ButtonThrower, GraphicsWindow, NodePath

from racer.input.press import Source
from racer.language import tr_in

_LABELS: dict[str, Callable[[], str]] = {
    "escape": lambda: tr_in("key", "Esc"),
    ".": lambda: tr_in("key", "Full stop"),
    ",": lambda: tr_in("key", "Comma"),
    "/": lambda: tr_in("key", "Slash"),
    "'": lambda: tr_in("key", "Quote"),
    "lshift": lambda: tr_in("key", "Left Shift"),
    "rshift": lambda: tr_in("key", "Right Shift"),
    "lcontrol": lambda: tr_in("key", "Left Ctrl"),
    "rcontrol": lambda: tr_in("key", "Right Ctrl"),
    "lalt": lambda: tr_in("key", "Left Alt"),
    "ralt": lambda: tr_in("key", "Right Alt"),
    "arrow_up": lambda: tr_in("key", "Up"),
    "arrow_down": lambda: tr_in("key", "Down"),
    "arrow_left": lambda: tr_in("key", "Left"),
    "arrow_right": lambda: tr_in("key", "Right"),
    "space": lambda: tr_in("key", "Space"),
    "enter": lambda: tr_in("key", "Enter"),
    "backspace": lambda: tr_in("key", "Backspace"),
    "tab": lambda: tr_in("key", "Tab"),
    "delete": lambda: tr_in("key", "Delete"),
    "insert": lambda: tr_in("key", "Insert"),
    "home": lambda: tr_in("key", "Home"),
    "end": lambda: tr_in("key", "End"),
    "page_up": lambda: tr_in("key", "Page Up"),
    "page_down": lambda: tr_in("key", "Page Down"),
    "caps_lock": lambda: tr_in("key", "Caps Lock"),
    "num_lock": lambda: tr_in("key", "Num Lock"),
    "scroll_lock": lambda: tr_in("key", "Scroll Lock"),
    "print_screen": lambda: tr_in("key", "Print Screen"),
    "pause": lambda: tr_in("key", "Pause"),
    "menu": lambda: tr_in("key", "Menu"),
}
_WINDOWS_SHIFT_CODES = {"lshift": 0xA0, "rshift": 0xA1}
_WINDOWS_DOWN = 0x8000


class Keyboard(DirectObject):
    connected = True

    def __init__(
        self, base: ShowBase, on_press: Callable[[Source, str], None], on_text: Callable[[str], None]
    ) -> None:
        """`on_press` hears each key once, however long it is held."""
        super().__init__()
        self._on_press = on_press
        self._held: set[str] = set()
        self._layout = base.win.get_keyboard_map() if isinstance(base.win, GraphicsWindow) else ButtonMap()
        for path in base.buttonThrowers or ():
            thrower = cast("NodePath[ButtonThrower]", path).node()  # the type stubs are wrong
            thrower.set_raw_button_down_event("key-down")
            thrower.set_raw_button_up_event("key-up")
            thrower.set_keystroke_event("key-text")
        self.accept("key-down", self._press)
        self.accept("key-up", self._held.discard)
        self.accept("key-text", on_text)

    def poll(self) -> None:
        """While one Shift is down, Windows may send nothing for the other, so it has to be asked."""
        if sys.platform == "win32" and not self._held.isdisjoint(_WINDOWS_SHIFT_CODES):
            for key, code in _WINDOWS_SHIFT_CODES.items():
                if ctypes.windll.user32.GetAsyncKeyState(code) & _WINDOWS_DOWN:
                    self._press(key)
                else:
                    self._held.discard(key)

    def level(self, button: str) -> float:
        return float(button in self._held)

    def label(self, button: str) -> str:
        """What is printed on the key."""
        if len(button) != 1:
            # Any other, such as F3, has only the engine's name.
            return _LABELS[button]() if button in _LABELS else button.replace("_", " ").title()
        mapped = self._layout.get_mapped_button(button).name
        printed = (
            self._layout.get_mapped_button_label(button) or (button if mapped == "none" else mapped)
        ).upper()
        return _LABELS[printed]() if printed in _LABELS else printed

    def rumble(self, strength: float, seconds: float) -> None:
        """A keyboard keeps still."""

    def release_all(self) -> None:
        """For when the window loses focus, after which no key is ever reported as released."""
        self._held.clear()

    def _press(self, key: str) -> None:
        if key not in self._held:
            self._held.add(key)
            self._on_press(self, key)
