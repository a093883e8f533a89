"""The keyboard, the mouse and however many gamepads come and go, as one stream of presses."""

from dataclasses import replace
from typing import Any

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import InputDevice

from racer.input.bindings import Bindings, Changes
from racer.input.controller import Controller
from racer.input.gamepad import Gamepad
from racer.input.keyboard import Keyboard
from racer.input.press import Press, Source
from racer.language import tr_later

_GAMEPAD: Any = InputDevice.DeviceClass.gamepad
_DIRECTIONS = frozenset(("up", "down", "left", "right"))
_REPEAT_AFTER_S, _REPEAT_EVERY_S = 0.45, 0.11
_LONGEST_FRAME_S = 0.1  # so that one slow frame does not make a tap into a hold
_MOUSE_EVENTS = {
    "mouse1": "click",
    "mouse1-up": "release",
    "mouse3": "right_click",
    "wheel_up": "wheel_up",
    "wheel_down": "wheel_down",
}


class Devices(DirectObject):
    def __init__(self, base: ShowBase) -> None:
        super().__init__()
        self._base = base
        self._waiting: list[Press] = []
        self._holding: Press | None = None
        self._repeat_in_s = 0.0
        self._dead_zone, self._rumbles = 0.0, True
        self.pointer: tuple[float, float] | None = None

        self.bindings = bindings = Bindings({})
        self.keyboard = keyboard = Keyboard(base, self._press, self._type)
        self.anyone = Controller(tr_later("Any"), bindings, keyboard, "keyboard")  # for playing alone
        self.whole_keyboard = Controller(tr_later("Keyboard"), bindings, keyboard, "keyboard")
        self.halves = (
            Controller(tr_later("Left keys"), bindings, keyboard, "left"),
            Controller(tr_later("Right keys"), bindings, keyboard, "right"),
        )
        self.pads: dict[Gamepad, Controller] = {}

        for event, action in _MOUSE_EVENTS.items():
            self.accept(event, self._use_mouse, [action])
        self.accept("connect-device", self._plug)
        self.accept("disconnect-device", self._unplug)
        for device in base.devices.get_devices(_GAMEPAD):
            self._plug(device)

    @property
    def labels(self) -> dict[str, str]:
        """The name of each action's button on the device used last."""
        return self.whole_keyboard.labels | self.anyone.labels

    @property
    def pad_in_hand(self) -> bool:
        return self.anyone.in_hand is not self.keyboard

    def configure(self, bindings: Changes, dead_zone: float, rumbles: bool) -> None:
        self.bindings.use(bindings)
        self._dead_zone, self._rumbles = dead_zone, rumbles
        for pad in self.pads:
            pad.dead_zone, pad.rumbles = dead_zone, rumbles

    def for_players(self, count: int) -> list[Controller]:
        """For when nobody has joined by pressing a button: pads first, then the keyboard."""
        if count == 1:
            return [self.anyone]
        pads = [controller for pad, controller in self.pads.items() if pad.connected][:count]
        if count - len(pads) < len(self.halves):
            return [*pads, self.whole_keyboard][:count]
        awaited = [self.pads[self._new_pad()] for _ in range(count - len(pads) - len(self.halves))]
        return [*pads, *self.halves, *awaited]

    def take_presses(self, dt: float) -> list[Press]:
        """Call once a frame."""
        for pad in self.pads:
            pad.poll(dt)
        self._watch_pointer()
        self._repeat(dt)
        presses, self._waiting = self._waiting, []
        return presses

    def forget_taps(self) -> None:
        for controller in self._controllers():
            controller.forget_taps()

    def release_all(self) -> None:
        self.keyboard.release_all()
        self.forget_taps()

    def _controllers(self) -> list[Controller]:
        return [self.anyone, self.whole_keyboard, *self.halves, *self.pads.values()]

    def _press(self, source: Source, button: str) -> None:
        if button == "enter" and source.level("lalt") + source.level("ralt"):
            button = "f11"  # which macOS keeps for itself
        press = Press(self.bindings.actions(self.anyone.parts[source], button), source, button)
        self._waiting.append(press)
        for controller in self._controllers():
            controller.notice(press)
        if directions := press.actions & _DIRECTIONS:
            self._holding = replace(press, actions=directions, repeated=True)
            self._repeat_in_s = _REPEAT_AFTER_S

    def _repeat(self, dt: float) -> None:
        held = self._holding
        if not (held and held.source and held.source.level(held.button) > 0.5):
            self._holding = None
            return
        self._repeat_in_s -= min(dt, _LONGEST_FRAME_S)
        if self._repeat_in_s <= 0.0:
            self._repeat_in_s = _REPEAT_EVERY_S
            self._waiting.append(held)

    def _type(self, text: str) -> None:
        if text.isprintable():
            self._waiting.append(Press(frozenset({"type"}), text=text))

    def _use_mouse(self, action: str) -> None:
        self._watch_pointer()
        if self.pointer:
            self._waiting.append(Press(frozenset({action}), pointer=self.pointer))

    def _watch_pointer(self) -> None:
        watcher = self._base.mouseWatcherNode
        if not (watcher and watcher.has_mouse()):
            return
        before, self.pointer = self.pointer, (watcher.get_mouse_x(), watcher.get_mouse_y())
        if before not in (None, self.pointer):
            self._waiting.append(Press(frozenset({"point"}), pointer=self.pointer))

    def _plug(self, device: InputDevice) -> None:
        if device.device_class != _GAMEPAD or any(pad.device == device for pad in self._plugged()):
            return
        # Pads of one model often have no serial number, and the last to go is the likeliest to be back.
        vacant = sorted(
            (pad for pad in self.pads if not pad.connected),
            key=lambda pad: (pad.model != device.name, pad.serial != device.serial_number, -pad.unplugged_on),
        )
        (vacant[0] if vacant else self._new_pad()).plug(device)

    def _unplug(self, device: InputDevice) -> None:
        for pad in self._plugged():
            if pad.device == device:
                pad.unplug()
                self._waiting.append(Press(frozenset({"unplugged"}), pad))

    def _plugged(self) -> list[Gamepad]:
        return [pad for pad in self.pads if pad.connected]

    def _new_pad(self) -> Gamepad:
        pad = Gamepad(self._base, len(self.pads) + 1, self._press)
        pad.dead_zone, pad.rumbles = self._dead_zone, self._rumbles
        self.pads[pad] = Controller(tr_later("Gamepad {number}"), self.bindings, pad, "pad", pad.number)
        self.anyone.parts[pad] = "pad"
        return pad
