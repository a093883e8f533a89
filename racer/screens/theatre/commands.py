"""The theatre's buttons. They cannot be rebound, as those of the menus cannot."""

from collections.abc import Collection

from racer.input.devices import Devices
from racer.input.press import Press
from racer.language import tr
from racer.ui.theatre.controls_page import Legend

# For each command its keys and its pad's buttons. The first of each is the one that is shown.
Buttons = dict[str, tuple[tuple[str, ...], tuple[str, ...]]]

STEPPING: Buttons = {"step_back": (("b",), ("lstick",)), "step_on": (("n",), ("rstick",))}
WATCHING: Buttons = {
    **STEPPING,
    "play": (("space", "enter", "p"), ("face_a",)),
    "rewind": (("arrow_left", "a"), ("dpad_left", "lstick_left")),
    "wind_on": (("arrow_right", "d"), ("dpad_right", "lstick_right")),
    "slower": (("arrow_down", "s"), ("dpad_down", "lstick_down")),
    "faster": (("arrow_up", "w"), ("dpad_up", "lstick_up")),
    "previous_mark": (("q", "page_up"), ("lshoulder",)),
    "next_mark": (("e", "page_down"), ("rshoulder",)),
    "to_the_start": (("home",), ()),
    "to_the_end": (("end",), ()),
    "kart_ahead": (("tab", "]"), ("face_x", "rstick_right")),
    "kart_behind": (("[",), ("rstick_left",)),
    "previous_camera": (("x",), ()),
    "next_camera": (("c",), ("face_y",)),
    "photo": (("f",), ("back",)),
    "menu": (("escape",), ("start", "face_b")),
}
FREE_CAMERA: Buttons = {
    "turn_up": (("w",), ("rstick_up",)),
    "turn_left": (("a",), ("rstick_left",)),
    "turn_down": (("s",), ("rstick_down",)),
    "turn_right": (("d",), ("rstick_right",)),
    "move_up": (("i",), ("lstick_up",)),
    "move_left": (("j",), ("lstick_left",)),
    "move_down": (("k",), ("lstick_down",)),
    "move_right": (("l",), ("lstick_right",)),
    "farther": (("u", "-"), ("ltrigger",)),
    "closer": (("o", "=", "+"), ("rtrigger",)),
}
LENS: Buttons = {
    "zoom_out": (("arrow_down",), ("dpad_down",)),
    "zoom_in": (("arrow_up",), ("dpad_up",)),
    "roll_left": (("arrow_left",), ("dpad_left",)),
    "roll_right": (("arrow_right",), ("dpad_right",)),
}
PHOTO: Buttons = {
    **STEPPING,
    "take": (("enter", "space"), ("face_a",)),
    "level": (("r",), ("face_x",)),
    "hide": (("h",), ("face_y",)),
    "leave": (("escape", "f"), ("face_b", "back", "start")),
}
HIGHLIGHTS: Buttons = {
    "previous_clip": WATCHING["rewind"],
    "next_clip": WATCHING["wind_on"],
    "leave": (("enter", "space", "escape"), ("face_a", "face_b", "start")),
}


def command_of(press: Press, buttons: Buttons) -> str:
    """Empty if it is none of theirs."""
    return next((name for name, (keys, pad) in buttons.items() if press.button in keys + pad), "")


def level(devices: Devices, buttons: Buttons, command: str) -> float:
    keys, pads_buttons = buttons[command]
    on_pads = [pad.level(button) for pad in devices.pads for button in pads_buttons]
    return max([*map(devices.keyboard.level, keys), *on_pads])


def names(devices: Devices, buttons: Buttons, commands: Collection[str]) -> list[str]:
    """What their buttons are called on the device in hand."""
    if devices.pad_in_hand:
        return [devices.pad_label(first) for it in commands for first in buttons[it][1][:1]]
    return [devices.keyboard.label(buttons[it][0][0]) for it in commands]


def legend(devices: Devices, buttons: Buttons, label: str, *commands: str) -> Legend:
    ways = {buttons[command][1][:1] for command in commands} if devices.pad_in_hand else None
    if ways == {("dpad_left",), ("dpad_right",)}:
        return Legend(label, tr("D-pad sideways"), commands)
    if ways == {("dpad_down",), ("dpad_up",)}:
        return Legend(label, tr("D-pad up, down"), commands)
    if ways == {("lstick",), ("rstick",)}:
        return Legend(label, tr("Click a stick"), commands)
    if ways == {("rstick_left",), ("face_x",)}:
        return Legend(label, devices.pad_label("face_x"), commands)
    return Legend(label, " / ".join(names(devices, buttons, commands)), commands)
