"""A gamepad. It outlives its cable, so that a player who plugs back in is the same player.

Each way that a stick can go counts as a button, such as "lstick_left", so anything can be bound to it.
"""

from collections.abc import Callable
from typing import Any

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import ClockObject, InputDevice

from racer.geometry import clamp
from racer.input.press import Source
from racer.language import tr_in

_Axis: Any = InputDevice.Axis  # its type stubs are wrong
_Feature: Any = InputDevice.Feature
_ANALOGUE = {
    "lstick_left": (_Axis.left_x, -1),
    "lstick_right": (_Axis.left_x, 1),
    "lstick_down": (_Axis.left_y, -1),
    "lstick_up": (_Axis.left_y, 1),
    "rstick_left": (_Axis.right_x, -1),
    "rstick_right": (_Axis.right_x, 1),
    "rstick_down": (_Axis.right_y, -1),
    "rstick_up": (_Axis.right_y, 1),
    "ltrigger": (_Axis.left_trigger, 1),
    "rtrigger": (_Axis.right_trigger, 1),
}
_FULL_TRAVEL = 0.95  # worn sticks and diagonals fall short of 1
_PRESSED_ABOVE, _RELEASED_BELOW = 0.55, 0.3
_LABELS: dict[str, Callable[[], str]] = {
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


def pad_label(button: str) -> str:
    if button in _LABELS:
        return _LABELS[button]()
    # The rest are the letters on its face, or have only the engine's name.
    return button.removeprefix("face_").upper() if button.startswith("face_") else button.capitalize()


def past_dead_zone(travel: float, dead_zone: float) -> float:
    """Rises from 0 at the edge of the dead zone, so the gentlest steering is still there to be had."""
    return clamp((travel - dead_zone) / (_FULL_TRAVEL - dead_zone), 0.0, 1.0)


class Gamepad(DirectObject):
    def __init__(self, base: ShowBase, number: int, on_press: Callable[[Source, str], None]) -> None:
        super().__init__()
        self.number = number
        self.device: InputDevice | None = None
        self.model = self.serial = ""
        self.unplugged_on = -1  # the frame
        self.dead_zone = 0.0
        self.rumbles = True
        self._base, self._on_press = base, on_press
        self._held: set[str] = set()
        self._rumble_s = 0.0

    @property
    def connected(self) -> bool:
        return self.device is not None

    def plug(self, device: InputDevice) -> None:
        self.device, self.model, self.serial = device, device.name, device.serial_number
        prefix = f"pad{self.number}"
        self._base.attach_input_device(device, prefix)
        # Events, since a quick tap can come and go between two frames.
        for button in {state.handle.name for state in device.buttons} - _ANALOGUE.keys():
            self.accept(f"{prefix}-{button}", self._press, [button])
            self.accept(f"{prefix}-{button}-up", self._held.discard, [button])

    def unplug(self) -> None:
        if self.device is not None:
            self._base.detach_input_device(self.device)
        self.device, self.unplugged_on = None, ClockObject.get_global_clock().frame_count
        self.ignore_all()
        self._held.clear()

    def poll(self, dt: float) -> None:
        for button in _ANALOGUE:
            level = self.level(button)
            if level > _PRESSED_ABOVE:
                self._press(button)
            elif level < _RELEASED_BELOW:
                self._held.discard(button)
        if self._rumble_s > 0.0:
            self._rumble_s -= dt
            if self._rumble_s <= 0.0:
                self._vibrate(0.0)

    def level(self, button: str) -> float:
        if self.device is None or button not in _ANALOGUE:
            return float(button in self._held)
        axis, sign = _ANALOGUE[button]
        state = self.device.find_axis(axis)
        if state.axis != axis:  # some pads have plain buttons for triggers
            return float(any(key.pressed for key in self.device.buttons if key.handle.name == button))
        return past_dead_zone(state.value * sign, self.dead_zone)

    def label(self, button: str) -> str:
        return pad_label(button)

    def rumble(self, strength: float, seconds: float) -> None:
        if self.rumbles:
            self._rumble_s = seconds
            self._vibrate(strength)

    def _vibrate(self, strength: float) -> None:
        if self.device is not None and self.device.has_feature(_Feature.vibration):
            self.device.set_vibration(strength**2, strength)

    def _press(self, button: str) -> None:
        if button not in self._held:
            self._held.add(button)
            self._on_press(self, button)
