"""Keys by where they are, so the same fingers work on any layout and with Shift held."""

from collections.abc import Callable
from typing import cast

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import ButtonMap, ButtonThrower, GraphicsWindow, NodePath

from racer.input.press import Source

_LABELS = {
    "escape": "Esc",
    ".": "Full stop",
    ",": "Comma",
    "/": "Slash",
    "'": "Quote",
    "lshift": "Left Shift",
    "rshift": "Right Shift",
    "lcontrol": "Left Ctrl",
    "rcontrol": "Right Ctrl",
    "lalt": "Left Alt",
    "ralt": "Right Alt",
}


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

    def level(self, button: str) -> float:
        return float(button in self._held)

    def label(self, button: str) -> str:
        """What is printed on the key."""
        if len(button) != 1:
            return _LABELS.get(button) or button.removeprefix("arrow_").replace("_", " ").title()
        mapped = self._layout.get_mapped_button(button).name
        printed = (
            self._layout.get_mapped_button_label(button) or (button if mapped == "none" else mapped)
        ).upper()
        return _LABELS.get(printed, printed)

    def rumble(self, strength: float, seconds: float) -> None:
        """A keyboard keeps still."""

    def release_all(self) -> None:
        """For when the window loses focus, after which no key is ever reported as released."""
        self._held.clear()

    def _press(self, key: str) -> None:
        if key not in self._held:
            self._held.add(key)
            self._on_press(self, key)
