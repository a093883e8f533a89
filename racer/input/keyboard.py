"""The keyboard as a driver, and its hotkeys.

Keys are bound by where they are, not by what is printed on them, so the same fingers work on any
layout and with Shift held.
"""

from collections.abc import Callable, Mapping

from direct.showbase.DirectObject import DirectObject
from panda3d.core import ButtonMap

from racer.controls import FULL, Controls
from racer.sim.state import RaceState

BINDINGS: Mapping[str, tuple[str, ...]] = {
    "throttle": ("arrow_up", "w"),
    "brake": ("arrow_down", "s"),
    "left": ("arrow_left", "a"),
    "right": ("arrow_right", "d"),
    "drift": ("space",),
    "item": ("e", "lshift"),
    "look_back": ("q",),
    "rescue": ("backspace",),
    "record": ("r",),
    "mute": ("m",),
    "pause": ("escape",),
    "choose": ("enter",),
    "inspect": ("f3",),
    "next_kart": ("tab", "]"),
    "previous_kart": ("[",),
    "freeze": ("p",),
    "step": ("n",),
}
_SHORT_LABELS = {"escape": "Esc", "lshift": "Shift"}


def key_labels(layout: ButtonMap) -> dict[str, str]:
    """What each action's first key is called on this keyboard."""

    def label(key: str) -> str:
        if len(key) > 1:
            return _SHORT_LABELS.get(key) or key.removeprefix("arrow_").capitalize()
        mapped = layout.get_mapped_button(key).name
        return (layout.get_mapped_button_label(key) or (key if mapped == "none" else mapped)).upper()

    return {action: label(keys[0]) for action, keys in BINDINGS.items()}


class Keyboard(DirectObject):
    def __init__(self, on_press: Callable[[str], None]) -> None:
        """`on_press` hears each action once for each press, however long its key is held."""
        super().__init__()
        self._on_press = on_press
        self._held: set[str] = set()
        self._tapped: set[str] = set()  # pressed since the last tick, so even the shortest tap counts
        self._sent: set[str] = set()
        for action, keys in BINDINGS.items():
            for key in keys:
                self.accept(f"raw-{key}", self._press, [key, action])
                self.accept(f"raw-{key}-up", self._held.discard, [key])

    def release_all(self) -> None:
        """For when the window loses focus, after which no key is ever reported as released."""
        self._held.clear()
        self._tapped.clear()

    def forget_taps(self) -> None:
        """So that presses made in a menu do not reach the kart."""
        self._tapped.clear()

    def drive(self, state: RaceState, kart: int) -> Controls:
        down = {action for action, keys in BINDINGS.items() if not self._held.isdisjoint(keys)} | self._tapped
        # A button let go and pressed again between two ticks has to come up for one of them.
        pressed_again = self._tapped & self._sent & {"drift", "item"}
        down -= pressed_again
        self._tapped, self._sent = pressed_again, down
        return Controls(
            steer=FULL * (("right" in down) - ("left" in down)),
            throttle=-FULL if "brake" in down else FULL * ("throttle" in down),
            drift="drift" in down,
            item="item" in down,
            look_back="look_back" in down,
            rescue="rescue" in down,
        )

    def _press(self, key: str, action: str) -> None:
        if key not in self._held:
            self._held.add(key)
            self._tapped.add(action)
            self._on_press(action)
