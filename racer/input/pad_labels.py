"""What is printed on each kind of gamepad."""

from collections.abc import Callable, Mapping
from typing import Literal

from racer.language import tr_in

Family = Literal["usual", "xbox_one", "ps3", "ps4", "ps5", "switch"]
_Labels = Mapping[str, Callable[[], str]]

_USUAL: _Labels = {
    "face_a": lambda: tr_in("gamepad button", "A"),
    "face_b": lambda: tr_in("gamepad button", "B"),
    "face_x": lambda: tr_in("gamepad button", "X"),
    "face_y": lambda: tr_in("gamepad button", "Y"),
    "lgrip": lambda: tr_in("gamepad button", "Left paddle"),
    "rgrip": lambda: tr_in("gamepad button", "Right paddle"),
    "lshoulder": lambda: tr_in("gamepad button", "LB"),
    "rshoulder": lambda: tr_in("gamepad button", "RB"),
    "ltrigger": lambda: tr_in("gamepad button", "LT"),
    "rtrigger": lambda: tr_in("gamepad button", "RT"),
    "lstick": lambda: tr_in("gamepad button", "L-stick click"),
    "rstick": lambda: tr_in("gamepad button", "R-stick click"),
    "start": lambda: tr_in("gamepad button", "Start"),
    "back": lambda: tr_in("gamepad button", "Back"),
    "guide": lambda: tr_in("gamepad button", "Guide"),
    "dpad_up": lambda: tr_in("gamepad button", "D-pad up"),
    "dpad_down": lambda: tr_in("gamepad button", "D-pad down"),
    "dpad_left": lambda: tr_in("gamepad button", "D-pad left"),
    "dpad_right": lambda: tr_in("gamepad button", "D-pad right"),
    "lstick_up": lambda: tr_in("gamepad button", "Stick up"),
    "lstick_down": lambda: tr_in("gamepad button", "Stick down"),
    "lstick_left": lambda: tr_in("gamepad button", "Stick left"),
    "lstick_right": lambda: tr_in("gamepad button", "Stick right"),
    "rstick_up": lambda: tr_in("gamepad button", "R-stick up"),
    "rstick_down": lambda: tr_in("gamepad button", "R-stick down"),
    "rstick_left": lambda: tr_in("gamepad button", "R-stick left"),
    "rstick_right": lambda: tr_in("gamepad button", "R-stick right"),
}
_PLAYSTATION: _Labels = {
    "face_a": lambda: tr_in("gamepad button", "Cross"),
    "face_b": lambda: tr_in("gamepad button", "Circle"),
    "face_x": lambda: tr_in("gamepad button", "Square"),
    "face_y": lambda: tr_in("gamepad button", "Triangle"),
    "lshoulder": lambda: tr_in("gamepad button", "L1"),
    "rshoulder": lambda: tr_in("gamepad button", "R1"),
    "ltrigger": lambda: tr_in("gamepad button", "L2"),
    "rtrigger": lambda: tr_in("gamepad button", "R2"),
    "lstick": lambda: tr_in("gamepad button", "L3"),
    "rstick": lambda: tr_in("gamepad button", "R3"),
    "guide": lambda: tr_in("gamepad button", "PS"),
}
_OWN: Mapping[Family, _Labels] = {
    "usual": {},
    "xbox_one": {
        "back": lambda: tr_in("gamepad button", "View"),
        "start": lambda: tr_in("gamepad button", "Menu"),
        "guide": lambda: tr_in("gamepad button", "Xbox"),
    },
    "ps3": {
        **_PLAYSTATION,
        "back": lambda: tr_in("gamepad button", "Select"),
    },
    "ps4": {
        **_PLAYSTATION,
        "back": lambda: tr_in("gamepad button", "Share"),
        "start": lambda: tr_in("gamepad button", "Options"),
    },
    "ps5": {
        **_PLAYSTATION,
        "back": lambda: tr_in("gamepad button", "Create"),
        "start": lambda: tr_in("gamepad button", "Options"),
    },
    "switch": {
        "lshoulder": lambda: tr_in("gamepad button", "L"),
        "rshoulder": lambda: tr_in("gamepad button", "R"),
        "ltrigger": lambda: tr_in("gamepad button", "ZL"),
        "rtrigger": lambda: tr_in("gamepad button", "ZR"),
        "back": lambda: tr_in("gamepad button", "Minus"),
        "start": lambda: tr_in("gamepad button", "Plus"),
        "guide": lambda: tr_in("gamepad button", "Home"),
    },
}


def pad_label(button: str, family: Family = "usual") -> str:
    return (_OWN[family].get(button) or _USUAL[button])()
