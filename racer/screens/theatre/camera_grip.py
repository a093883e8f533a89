"""Works the free camera from held keys, sticks, the mouse, and the controls on screen."""

from collections.abc import Callable

from racer.input.devices import Devices
from racer.input.press import Press
from racer.language import tr
from racer.screens.theatre.commands import FREE_CAMERA, Buttons, command_of, legend, level, names
from racer.ui.theatre.controls_page import Legend, Pointer
from racer.view.cameras.watching.free_camera import FreeCamera

_TAP_S, _WHEEL_S, _LONGEST_FRAME_S = 0.03, 0.12, 0.1  # as if it had been held for that long
_TURN_RADIANS, _MOVE_PICTURES, _TIMES, _ROLL_DEGREES = 1.6, 0.8, 2.6, 35.0  # in a second
_DRAG_RADIANS = 1.4  # for half the window's height
_NO_CLICK = 0.015  # a mouse that goes this far with its button down is being dragged
_WAYS = ("up", "left", "down", "right")
_DRAGS = ("drag_turns", "drag_moves")


class CameraGrip:
    def __init__(self, devices: Devices, camera: Callable[[], FreeCamera], buttons: Buttons) -> None:
        """`camera` is asked for only when it is to be moved."""
        self._devices, self._camera, self._buttons = devices, camera, buttons
        self._drag = _DRAGS[0]
        self._held_at: Pointer | None = None
        self._has_dragged, self._clicked = False, ""

    def legends(self) -> list[Legend]:
        devices, rows = self._devices, []
        for verb, label, stick, drag in (
            ("turn", tr("Turn"), tr("Right stick"), "drag_turns"),
            ("move", tr("Move"), tr("Left stick"), "drag_moves"),
        ):
            keys = " ".join(names(devices, FREE_CAMERA, [f"{verb}_{way}" for way in _WAYS]))
            is_dragged = self._drag == drag and not devices.pad_in_hand
            words = stick if devices.pad_in_hand else tr("{keys}, or drag", keys=keys) if is_dragged else keys
            rows.append(Legend(label, words, (drag,), is_dragged))
        return [*rows, legend(devices, FREE_CAMERA, tr("Closer"), "farther", "closer")]

    def takes(self, press: Press) -> bool:
        """A key or a pad's button. A tap may be over before a frame sees it held."""
        command = command_of(press, self._buttons)
        if command and not press.repeated:
            self._work({command: _TAP_S})
        return bool(command)

    def takes_a_click_on(self, command: str) -> bool:
        """A control on screen, which acts for as long as the mouse's button is down."""
        if command in _DRAGS:
            self._drag = command
        elif command in self._buttons:
            self._clicked = command
            self._work({command: _TAP_S})
        return command in _DRAGS or command in self._buttons

    def use_mouse(self, press: Press, pointer: Pointer, aspect: float) -> bool:
        """On the picture. Says whether this ends a click that dragged nothing."""
        if "click" in press:
            self._held_at, self._has_dragged = pointer, False
        elif "release" in press:
            was_a_click = self._held_at is not None and not self._has_dragged
            self.let_go()
            return was_a_click
        elif "point" in press and self._held_at:
            right, up = (pointer[0] - self._held_at[0]) * aspect, pointer[1] - self._held_at[1]
            if self._has_dragged or abs(right) + abs(up) > _NO_CLICK:
                self._held_at, self._has_dragged = pointer, True
                if self._drag == "drag_turns":
                    self._camera().swing(-right * _DRAG_RADIANS, -up * _DRAG_RADIANS)
                else:
                    self._camera().move(-right / 2, -up / 2)
        elif turn := ("wheel_up" in press) - ("wheel_down" in press):
            self._work({"closer": turn * _WHEEL_S})
        return False

    def let_go(self) -> None:
        self._held_at, self._has_dragged, self._clicked = None, False, ""

    def update(self, dt: float) -> None:
        levels = {it: level(self._devices, self._buttons, it) for it in self._buttons} | {self._clicked: 1.0}
        self._work({command: held**2 * min(dt, _LONGEST_FRAME_S) for command, held in levels.items()})

    def _work(self, seconds: dict[str, float]) -> None:
        def net(less: str, more: str) -> float:
            return seconds.get(more, 0.0) - seconds.get(less, 0.0)

        camera = self._camera()
        camera.swing(
            net("turn_left", "turn_right") * _TURN_RADIANS, net("turn_down", "turn_up") * _TURN_RADIANS
        )
        camera.move(
            net("move_left", "move_right") * _MOVE_PICTURES, net("move_down", "move_up") * _MOVE_PICTURES
        )
        camera.close_in(_TIMES ** net("farther", "closer"))
        camera.zoom(_TIMES ** net("zoom_out", "zoom_in"))
        camera.roll(net("roll_left", "roll_right") * _ROLL_DEGREES)
