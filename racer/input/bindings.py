"""Which buttons mean what. Keys are named by where they are on a US keyboard, whatever is printed on them."""

from collections.abc import Mapping
from typing import Literal

from racer.causes import Cause
from racer.files import InputError
from racer.input.wiring import PAD_BUTTONS

# "left" and "right" are the halves of a keyboard that two people share.
Layout = Literal["keyboard", "left", "right", "pad"]
Buttons = Mapping[str, tuple[str, ...]]

_INSPECTOR_KEYS: Buttons = {
    "next_kart": ("tab", "]"),
    "previous_kart": ("[",),
    "freeze": ("p",),
    "step": ("n",),
}

DEFAULTS: Mapping[Layout, Buttons] = {
    "keyboard": {
        "throttle": ("arrow_up", "w"),
        "brake": ("arrow_down", "s"),
        "steer_left": ("arrow_left", "a"),
        "steer_right": ("arrow_right", "d"),
        "drift": ("space",),
        "item": ("e", "lshift"),
        "look_back": ("q",),
        "rescue": ("backspace",),
        "record": ("r",),
        "inspect": ("f3",),
        "mute": ("m",),
    },
    "left": {
        "throttle": ("w",),
        "brake": ("s",),
        "steer_left": ("a",),
        "steer_right": ("d",),
        "drift": ("space",),
        "item": ("e", "lshift"),
        "look_back": ("q",),
        "rescue": ("x",),
        "record": ("r",),
    },
    "right": {
        "throttle": ("arrow_up",),
        "brake": ("arrow_down",),
        "steer_left": ("arrow_left",),
        "steer_right": ("arrow_right",),
        "drift": (".", "rcontrol"),
        "item": ("/", "rshift"),
        "look_back": (",",),
        "rescue": ("backspace",),
        "record": ("'",),
    },
    "pad": {
        "throttle": ("face_a", "rtrigger"),
        "brake": ("face_b", "ltrigger"),
        "steer_left": ("lstick_left", "dpad_left"),
        "steer_right": ("lstick_right", "dpad_right"),
        "drift": ("rshoulder", "face_x"),
        "item": ("lshoulder",),
        "look_back": ("face_y",),
        "rescue": ("back",),
        "record": ("rstick",),
        "inspect": (),
    },
}

# These cannot be changed, so no rebinding can lock anyone out of the menus.
FIXED: Mapping[Layout, Buttons] = {
    "keyboard": {
        "up": ("arrow_up", "w"),
        "down": ("arrow_down", "s"),
        "left": ("arrow_left", "a"),
        "right": ("arrow_right", "d"),
        "choose": ("enter", "space"),
        "back": ("escape",),
        "pause": ("escape",),
        "dismiss": ("h",),
        "full_screen": ("f11",),
        **_INSPECTOR_KEYS,
    },
    "left": {
        "up": ("w",),
        "down": ("s",),
        "left": ("a",),
        "right": ("d",),
        "choose": ("space",),
        "back": ("q",),
    },
    "right": {
        "up": ("arrow_up",),
        "down": ("arrow_down",),
        "left": ("arrow_left",),
        "right": ("arrow_right",),
        "choose": ("enter",),
        "back": ("backspace",),
    },
    "pad": {
        "up": ("dpad_up", "lstick_up"),
        "down": ("dpad_down", "lstick_down"),
        "left": ("dpad_left", "lstick_left"),
        "right": ("dpad_right", "lstick_right"),
        "choose": ("face_a",),
        "back": ("face_b",),
        "pause": ("start",),
        "dismiss": ("dpad_down",),
        "next_kart": ("rstick_right",),
        "previous_kart": ("rstick_left",),
        "freeze": ("rstick_down",),
        "step": ("lstick",),
    },
}
RESERVED = frozenset(("escape", "start", "f11"))
_OTHER_HALF: Mapping[Layout, Layout] = {"left": "right", "right": "left"}

Changes = dict[str, dict[str, tuple[str, ...]]]


def _on_todays_pads(stored: Buttons) -> dict[str, tuple[str, ...]]:
    """Version 1.0.0 used Panda3D's names, in which a D-pad may be a hat, and some buttons are on no pad now.

    An action that was on one of those gets back whichever of its usual buttons are free.
    """
    renamed = {
        action: [old.replace("hat_", "dpad_") for old in buttons] for action, buttons in stored.items()
    }
    taken = {button for buttons in renamed.values() for button in buttons}
    return {
        action: tuple(button for button in buttons if button in PAD_BUTTONS)
        or tuple(usual for usual in DEFAULTS["pad"].get(action, ()) if buttons and usual not in taken)
        for action, buttons in renamed.items()
    }


class Bindings:
    def __init__(self, changes: Changes) -> None:
        self.use(changes)

    def use(self, changes: Changes) -> None:
        """Only changes are stored, so an action added later has its default."""
        self.changes = changes
        changes = changes | {"pad": _on_todays_pads(changes.get("pad", {}))}
        self._layouts = {
            layout: {
                **{action: changes.get(layout, {}).get(action, keys) for action, keys in defaults.items()},
                **FIXED[layout],
            }
            for layout, defaults in DEFAULTS.items()
        }

    def of(self, layout: Layout) -> Buttons:
        return self._layouts[layout]

    def actions(self, layout: Layout, button: str) -> frozenset[str]:
        return frozenset(action for action, buttons in self.of(layout).items() if button in buttons)

    def users_of(self, layout: Layout, button: str) -> list[tuple[Layout, str]]:
        """The actions that a rebinding would take it from, which may be on the keyboard's other half."""
        return [
            (within, action)
            for within in dict.fromkeys((layout, _OTHER_HALF.get(layout, layout)))
            for action in DEFAULTS[within]
            if button in self.of(within)[action]
        ]

    def rebound(self, layout: Layout, action: str, button: str) -> Changes:
        """An action that loses its only button gets one of those that `action` has given up.

        Raises `InputError` if there is none to give.
        """
        changes = {name: dict(buttons) for name, buttons in self.changes.items()}
        given_up = tuple(old for old in self.of(layout)[action] if old != button)
        for within, other in self.users_of(layout, button):
            kept = tuple(old for old in self.of(within)[other] if old != button)
            if not (kept or given_up) and other != action:
                cause = Cause("that is another action's only button").with_remedy("move that one first")
                raise InputError(Cause("Controls"), cause)
            changes.setdefault(within, {})[other] = kept or given_up[:1]
        changes.setdefault(layout, {})[action] = (button,)
        return changes

    def reset(self, layout: Layout) -> Changes:
        """The halves go back together, since each may have taken keys from the other."""
        cleared = (layout, _OTHER_HALF.get(layout))
        return {name: buttons for name, buttons in self.changes.items() if name not in cleared}
