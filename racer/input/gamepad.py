"""A gamepad. It outlives its cable, so that a player who plugs back in is the same player."""

from collections.abc import Callable

from panda3d.core import ClockObject

from racer.geometry import clamp
from racer.input.joysticks import Joystick
from racer.input.pad_labels import Family, pad_label
from racer.input.press import Source
from racer.input.rest import Rest
from racer.input.wiring import Wiring
from racer.language import tr_in

_FULL_TRAVEL = 0.95  # worn sticks and diagonals fall short of 1
_PRESSED_ABOVE, _RELEASED_BELOW = 0.55, 0.3
_WAYS = ("_up", "_down", "_left", "_right")


def past_dead_zone(travel: float, dead_zone: float) -> float:
    """Rises from 0 at the edge of the dead zone, so the gentlest steering is still there to be had."""
    return clamp((travel - dead_zone) / (_FULL_TRAVEL - dead_zone), 0.0, 1.0)


class Gamepad:
    def __init__(self, number: int, on_press: Callable[[Source, str], None]) -> None:
        self.number = number
        self.joystick: Joystick | None = None
        self.model = self.serial = ""
        self.unplugged_on = -1  # the frame
        self.dead_zone = 0.0
        self.rumbles = True
        self._on_press = on_press
        self._family: Family = "usual"
        self._wiring: Wiring = {}
        self._numbered = False
        self._rests: dict[str, Rest] = {}
        self._held: set[str] = set()

    @property
    def connected(self) -> bool:
        return self.joystick is not None

    def plug(self, joystick: Joystick, wiring: Wiring, *, numbered: bool) -> None:
        """Its buttons are `numbered` if the player wired them, since what is printed on them is not known."""
        if (joystick, wiring, numbered) == (self.joystick, self._wiring, self._numbered):
            return
        self.joystick, self._wiring, self._numbered = joystick, wiring, numbered
        self.model, self.serial, self._family = joystick.model, joystick.serial, joystick.family
        self._held.clear()
        self._rests = {
            button: Rest(wire.travel(joystick.earlier[wire.control]))
            for button, wire in wiring.items()
            if wire.control in joystick.earlier
        }

    def unplug(self) -> None:
        self.joystick, self.unplugged_on = None, ClockObject.get_global_clock().frame_count
        self._rests.clear()

    def poll(self, dt: float) -> None:
        for control, value in self.joystick.changes if self.joystick else ():
            for button, wire in self._wiring.items():
                if wire.control == control:
                    self._move(button, wire.travel(value))
        for rest in self._rests.values():
            rest.wait(dt)

    def level(self, button: str) -> float:
        return past_dead_zone(self._rests[button].beyond, self.dead_zone) if button in self._rests else 0.0

    def label(self, button: str) -> str:
        if self._numbered and button in self._wiring and not button.endswith(_WAYS):
            control = self._wiring[button].control
            if control[0] == "b" and control[1:].isdecimal():
                return tr_in("gamepad button", "Button {number}", number=int(control[1:]) + 1)
        return pad_label(button, self._family)

    def rumble(self, strength: float, seconds: float) -> None:
        if self.rumbles and self.joystick:
            self.joystick.vibrate(strength**2, strength, seconds)

    def _move(self, button: str, travel: float) -> None:
        self._rests.setdefault(button, Rest(travel)).travel = travel
        level = self.level(button)
        if level < _RELEASED_BELOW:
            self._held.discard(button)
        elif level > _PRESSED_ABOVE and button not in self._held:
            self._held.add(button)
            self._on_press(self, button)
