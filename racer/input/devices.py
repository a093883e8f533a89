"""The keyboard, the mouse and however many gamepads come and go, as one stream of presses."""

from collections.abc import Callable
from dataclasses import replace

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase

from racer.causes import Cause
from racer.input.bindings import Bindings, Changes
from racer.input.controller import Controller
from racer.input.gamepad import Gamepad
from racer.input.joysticks import Joystick, Joysticks
from racer.input.keyboard import Keyboard
from racer.input.pad_labels import pad_label
from racer.input.press import Press, Source
from racer.input.wiring import Setups, Wiring, is_axis, wiring_from_mapping, wiring_from_setup
from racer.language import tr, tr_later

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
    def __init__(self, base: ShowBase, say: Callable[[Cause], None]) -> None:
        super().__init__()
        self._base, self._say = base, say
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
        self.joysticks = Joysticks()
        self._setups: Setups = {}
        self._unknown: list[Joystick] = []
        self._pointed_out: set[str] = set()
        self._last_pad: Source | None = None

        for event, action in _MOUSE_EVENTS.items():
            self.accept(event, self._use_mouse, [action])

    @property
    def labels(self) -> dict[str, str]:
        """The name of each action's button on the device used last, and of both for `steering`."""
        labels = self.whole_keyboard.labels | self.anyone.labels
        left, right = labels["steer_left"], labels["steer_right"]
        is_a_stick = (left, right) == (pad_label("lstick_left"), pad_label("lstick_right"))
        both = tr("the stick") if is_a_stick else tr("{left} and {right}", left=left, right=right)
        return labels | {"steering": both}

    @property
    def pad_in_hand(self) -> bool:
        return self.anyone.in_hand is not self.keyboard

    def pad_label(self, button: str) -> str:
        """What it is called on the pad used last, or else on the first that is plugged in."""
        pad = next((pad for pad in (self._last_pad, *self.pads) if pad and pad.connected), None)
        return pad.label(button) if pad else pad_label(button)

    def configure(self, bindings: Changes, dead_zone: float, rumbles: bool, setups: Setups) -> None:
        self.bindings.use(bindings)
        self._setups = setups
        self._follow_plugs()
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
        self.keyboard.poll()
        plugged = self.joysticks.plugged
        self.joysticks.poll()
        if self.joysticks.plugged != plugged:
            self._follow_plugs()
        for pad in self.pads:
            pad.poll(dt)
        self._point_to_setup()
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
        if source is not self.keyboard:
            self._last_pad = source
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

    def _follow_plugs(self) -> None:
        """A device that nobody knows the wiring of is no gamepad yet: it takes no seat and drives nothing."""
        wirings = {joystick: self._wiring_of(joystick) for joystick in self.joysticks.plugged}
        for pad in self.pads:
            if pad.joystick and not wirings.get(pad.joystick):
                pad.unplug()
                self._waiting.append(Press(frozenset({"unplugged"}), pad))
        for joystick, wiring in wirings.items():
            if wiring:
                self._pad_for(joystick).plug(joystick, wiring, numbered=joystick.model in self._setups)
        self._unknown = [joystick for joystick, wiring in wirings.items() if not wiring]

    def _wiring_of(self, joystick: Joystick) -> Wiring:
        if joystick.model in self._setups:
            return wiring_from_setup(self._setups[joystick.model])
        return wiring_from_mapping(joystick.mapping, joystick.family)

    def _pad_for(self, joystick: Joystick) -> Gamepad:
        # Pads of one model often have no serial number, and the last to go is the likeliest to be back.
        likeliest = sorted(
            (pad for pad in self.pads if pad.joystick in (joystick, None)),
            key=lambda pad: (
                *(not pad.connected, pad.model != joystick.model, pad.serial != joystick.serial),
                -pad.unplugged_on,
            ),
        )
        return likeliest[0] if likeliest else self._new_pad()

    def _point_to_setup(self) -> None:
        """Once for each model, and only when somebody tries it."""
        for joystick in self._unknown:
            if joystick.model not in self._pointed_out and any(
                value and not is_axis(control) for control, value in joystick.changes
            ):
                self._pointed_out.add(joystick.model)
                self._say(
                    Cause(
                        "{name} is not set up yet. Set it up in Settings, under Controls.", name=joystick.name
                    )
                )

    def _new_pad(self) -> Gamepad:
        pad = Gamepad(len(self.pads) + 1, self._press)
        pad.dead_zone, pad.rumbles = self._dead_zone, self._rumbles
        self.pads[pad] = Controller(tr_later("Gamepad {number}"), self.bindings, pad, "pad", pad.number)
        self.anyone.parts[pad] = "pad"
        return pad
