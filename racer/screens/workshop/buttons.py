"""The editors' own buttons. Moving, choosing and going back are those of every menu."""

from typing import Literal

from racer.input.devices import Devices
from racer.input.press import Press
from racer.language import tr, tr_later

Device = Literal["keyboard", "pad", "mouse"]

# The keys, of which the first is shown, and then the pad's button.
_BUTTONS = {
    "delete": (("x", "delete", "backspace"), "face_x"),
    "adjust": (("c",), "rstick_up"),
    "undo": (("z",), "face_y"),
    "redo": (("y",), "back"),
    "previous_tool": (("q",), "lshoulder"),
    "next_tool": (("e",), "rshoulder"),
    "previous": (("[",), "rstick_left"),
    "next": (("tab", "]"), "rstick_right"),
    "zoom_out": (("-", "page_down"), "ltrigger"),
    "zoom_in": (("=", "+", "page_up"), "rtrigger"),
    "fit": (("f",), "rstick_down"),
    "test": (("t",), "lstick"),
    "drive": (("g",), "rstick"),
}
_MENU_BUTTONS = {"choose": ("enter", "face_a"), "back": ("escape", "face_b"), "menu": ("escape", "start")}
_ON_THE_MOUSE = {"choose": tr_later("Click"), "back": tr_later("Right click"), "zoom": tr_later("Wheel")}


def command_of(press: Press) -> str:
    return next((command for command, (keys, pad) in _BUTTONS.items() if press.button in (*keys, pad)), "")


def level(devices: Devices, command: str) -> float:
    keys, button = _BUTTONS[command]
    return max([*map(devices.keyboard.level, keys), *(pad.level(button) for pad in devices.pads)])


def label(devices: Devices, device: Device, command: str) -> str:
    """What to call the button for a command."""
    if device == "mouse":
        return tr(_ON_THE_MOUSE[command])
    pad = device == "pad"
    pairs = {"zoom": ("zoom_out", "zoom_in"), "tool": ("previous_tool", "next_tool")}
    if command in pairs:
        return " / ".join(label(devices, device, each) for each in pairs[command])
    if command == "move":
        return tr("Stick") if pad else tr("Arrows")
    if command in _MENU_BUTTONS:
        key, button = _MENU_BUTTONS[command]
    else:
        (key, *_), button = _BUTTONS[command]
    return devices.pad_label(button) if pad else devices.keyboard.label(key)
