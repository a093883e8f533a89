"""Whatever is plugged in, as numbered buttons, axes and hats: pads, but also wheels, pedals and levers.

A control is named as in SDL's mappings: "b3" is a button, "a0" an axis and "h0.4" one way of a hat.
An axis runs from -1 to 1, and the others are 0 or 1.
"""

import logging
from typing import Any

from racer.files import plain_text
from racer.input.pad_labels import Family
from racer.input.sdl import sdl2, start_sdl

_AXIS_END, _MOTOR_FULL = 32767, 65535
_HAT_WAYS = (sdl2.SDL_HAT_UP, sdl2.SDL_HAT_RIGHT, sdl2.SDL_HAT_DOWN, sdl2.SDL_HAT_LEFT)
_FAMILIES: dict[int, Family] = {
    sdl2.SDL_CONTROLLER_TYPE_XBOXONE: "xbox_one",
    sdl2.SDL_CONTROLLER_TYPE_PS3: "ps3",
    sdl2.SDL_CONTROLLER_TYPE_PS4: "ps4",
    sdl2.SDL_CONTROLLER_TYPE_PS5: "ps5",
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: "switch",
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: "switch",
}

_log = logging.getLogger(__name__)


class Joystick:
    def __init__(self, index: int, handle: Any) -> None:  # noqa: ANN401
        self._handle = handle
        self.name = plain_text(_text(sdl2.SDL_JoystickName(handle)))
        self.model = bytes(sdl2.SDL_JoystickGetGUID(handle).data).hex()
        self.serial = _text(sdl2.SDL_JoystickGetSerial(handle))
        self.mapping = _text(sdl2.SDL_GameControllerMappingForDeviceIndex(index))  # empty if SDL has none
        self.family = _FAMILIES.get(sdl2.SDL_GameControllerTypeForIndex(index), "usual")
        self.values: dict[str, float] = {}
        self.earlier: dict[str, float] = {}  # the values before this frame's changes
        self.changes: list[tuple[str, float]] = []  # in this frame, in order, so that no tap is lost

    def read_buttons(self) -> None:
        """Axes are left out: SDL says nothing of one until it moves, and then first says where it was."""
        for button in range(sdl2.SDL_JoystickNumButtons(self._handle)):
            self.values[f"b{button}"] = float(sdl2.SDL_JoystickGetButton(self._handle, button))
        for hat in range(sdl2.SDL_JoystickNumHats(self._handle)):
            self.values |= _hat_values(hat, sdl2.SDL_JoystickGetHat(self._handle, hat))
        self.earlier = dict(self.values)

    def report(self, values: dict[str, float]) -> None:
        self.changes += [change for change in values.items() if change not in self.values.items()]
        self.values |= values

    def vibrate(self, heavy: float, light: float, seconds: float) -> None:
        """A device that has no motors keeps still."""
        motors = (round(_MOTOR_FULL * heavy), round(_MOTOR_FULL * light))
        sdl2.SDL_JoystickRumble(self._handle, *motors, round(1000 * seconds))

    def close(self) -> None:
        sdl2.SDL_JoystickClose(self._handle)


class Joysticks:
    def __init__(self) -> None:
        start_sdl()
        self._by_id: dict[int, Joystick] = {}
        self._open_new()

    @property
    def plugged(self) -> list[Joystick]:
        return list(self._by_id.values())

    def poll(self) -> None:
        for each in self.plugged:
            each.earlier, each.changes = dict(each.values), []
        event = sdl2.SDL_Event()
        while sdl2.SDL_PollEvent(event):
            if event.type == sdl2.SDL_JOYDEVICEADDED:
                self._open_new()
            elif joystick := self._by_id.get(event.jdevice.which):
                match event.type:
                    case sdl2.SDL_JOYAXISMOTION:
                        joystick.report({f"a{event.jaxis.axis}": max(event.jaxis.value / _AXIS_END, -1.0)})
                    case sdl2.SDL_JOYBUTTONDOWN | sdl2.SDL_JOYBUTTONUP:
                        joystick.report({f"b{event.jbutton.button}": float(event.jbutton.state)})
                    case sdl2.SDL_JOYHATMOTION:
                        joystick.report(_hat_values(event.jhat.hat, event.jhat.value))
                    case sdl2.SDL_JOYDEVICEREMOVED:
                        self._by_id.pop(event.jdevice.which).close()

    def _open_new(self) -> None:
        opened = []
        for index in range(sdl2.SDL_NumJoysticks()):
            instance = sdl2.SDL_JoystickGetDeviceInstanceID(index)
            if instance not in self._by_id and (handle := sdl2.SDL_JoystickOpen(index)):
                self._by_id[instance] = joystick = Joystick(index, handle)
                opened.append(joystick)
                _log.info("Plugged in: %s, %s", joystick.name, joystick.mapping or joystick.model)
        sdl2.SDL_JoystickUpdate()  # only now, since it may renumber the devices
        for joystick in opened:
            joystick.read_buttons()


def _hat_values(hat: int, ways: int) -> dict[str, float]:
    return {f"h{hat}.{way}": float(bool(ways & way)) for way in _HAT_WAYS}


def _text(raw: bytes | None) -> str:
    return (raw or b"").decode(errors="replace")
