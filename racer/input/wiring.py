"""Which of a device's numbered controls is which of the game's buttons.

Each way that a stick can go counts as a button, such as "lstick_left", so anything can be bound to it.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from racer.input.pad_labels import Family


class ControlWire(NamedTuple):
    control: str
    start: float  # the control's value when it is let go
    end: float  # and when it is pushed all the way

    def travel(self, value: float) -> float:
        """From 0 to 1, and below 0 for a stick that is pushed the other way."""
        return (value - self.start) / (self.end - self.start)


Wiring = Mapping[str, ControlWire]
Setups = dict[str, dict[str, tuple[str, float, float]]]  # the wirings that the player made, by model

# By SDL's names for them.
_BUTTONS = {
    **{letter: f"face_{letter}" for letter in "abxy"},
    **{f"dp{way}": f"dpad_{way}" for way in ("up", "down", "left", "right")},
    **{
        f"{side}{part}": f"{side[0]}{part}"
        for side in ("left", "right")
        for part in ("shoulder", "trigger", "stick")
    },
    **{"start": "start", "back": "back", "guide": "guide", "paddle1": "rgrip", "paddle2": "lgrip"},
    **{"-leftx": "lstick_left", "+leftx": "lstick_right", "-lefty": "lstick_up", "+lefty": "lstick_down"},
    **{"-rightx": "rstick_left", "+rightx": "rstick_right", "-righty": "rstick_up", "+righty": "rstick_down"},
}
PAD_BUTTONS = frozenset(_BUTTONS.values())
# SDL's letters are an Xbox pad's. Nintendo's A is on the right, and chooses, as it does in their games.
_ON_A_SWITCH = {"a": "b", "b": "a", "x": "y", "y": "x"}
_ENTRY = re.compile(r"([+-]?\w+):([+-]?)([ab]\d+|h\d+\.\d+)(~?)")
_AXIS_SPANS = {"": (-1.0, 1.0), "+": (0.0, 1.0), "-": (0.0, -1.0)}


def wiring_from_mapping(mapping: str, family: Family) -> Wiring:
    """An SDL mapping is a model, a name, and entries such as `a:b0`, `dpup:-a1` and `lefty:a1~`."""
    wires: dict[str, ControlWire] = {}
    for entry in filter(None, map(_ENTRY.fullmatch, mapping.split(",")[2:])):
        name, half, control, inverted = entry.groups()
        start, end = _AXIS_SPANS[half] if is_axis(control) else (0.0, 1.0)
        if inverted:
            start, end = end, start
        if f"+{name}" in _BUTTONS:
            middle = (start + end) / 2
            wires |= {
                f"-{name}": ControlWire(control, middle, start),
                f"+{name}": ControlWire(control, middle, end),
            }
        else:
            wires[_ON_A_SWITCH.get(name, name) if family == "switch" else name] = ControlWire(
                control, start, end
            )
    return {_BUTTONS[name]: wire for name, wire in wires.items() if name in _BUTTONS}


def wiring_from_setup(setup: Mapping[str, tuple[str, float, float]]) -> Wiring:
    return {
        button: ControlWire(control, start, end)
        for button, (control, start, end) in setup.items()
        if start != end
    }


def is_axis(control: str) -> bool:
    return control.startswith("a")
