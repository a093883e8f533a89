"""One place on the ground that the mouse, the keys and a stick all move."""

import numpy as np

from racer.geometry import Floats
from racer.input.devices import Devices
from racer.input.press import Press
from racer.screens.workshop import buttons
from racer.screens.workshop.buttons import Device
from racer.view.plan.camera import PlanCamera

_NUDGE = 0.012  # of the screen, for a tap
_GLIDE_AFTER_S, _FULL_SPEED_AFTER_S = 0.15, 0.7
_SLOWEST, _FASTEST = 0.3, 1.1  # screen units a second
_ZOOM_STEP, _ZOOM_A_SECOND = 1.2, 3.0
_EDGE = 0.07
_SCROLL_A_SECOND = 5.0


class Cursor:
    def __init__(self, devices: Devices, camera: PlanCamera, at: Floats) -> None:
        self._devices, self._camera = devices, camera
        self.at = at
        self.device: Device = "pad" if devices.pad_in_hand else "keyboard"
        self.pointer: Floats = np.zeros(2)  # where the mouse is on screen
        self._gliding_s = 0.0

    def notice(self, press: Press) -> None:
        """Follows the mouse, and which device is in use."""
        if press.pointer:
            self.device = "mouse"
            self.pointer = np.array(press.pointer) * self._camera.window[2:]
            self.at = self._camera.to_ground(self.pointer)
        elif press.source:
            self.keep_in_view()
            self.device = "keyboard" if press.source is self._devices.keyboard else "pad"

    def nudge(self, press: Press) -> None:
        if (press.across or press.upward) and not press.repeated and "stick" not in press.button:
            self.jump_to(self.at + np.array([press.across, press.upward]) * _NUDGE / self._camera.scale)

    def jump_to(self, at: Floats) -> None:
        self.at = at
        if self.device != "mouse":
            self._camera.bring_into_view(at, _EDGE)

    def keep_in_view(self) -> None:
        camera = self._camera
        self.at = camera.to_ground(camera.area.nearest(camera.to_screen(self.at)))

    def zoom(self, press: Press) -> None:
        """If that is what the press asks for."""
        steps = {"wheel_up": 1, "zoom_in": 1, "wheel_down": -1, "zoom_out": -1}
        for meaning in steps.keys() & {*press.actions, buttons.command_of(press)}:
            self._camera.zoom(_ZOOM_STEP ** steps[meaning], self.at)

    def glide(self, dt: float) -> None:
        """Moves for as long as a direction is held, slowly at first."""
        level = self._devices.anyone.level
        push = np.array([level("right") - level("left"), level("up") - level("down")])
        self._gliding_s = self._gliding_s + dt if push.any() else 0.0
        if self._gliding_s > _GLIDE_AFTER_S * (self.device != "pad"):
            speed = np.interp(self._gliding_s, (_GLIDE_AFTER_S, _FULL_SPEED_AFTER_S), (_SLOWEST, _FASTEST))
            self.jump_to(self.at + push * speed * dt / self._camera.scale)

    def keep_zooming(self, dt: float) -> None:
        if push := buttons.level(self._devices, "zoom_in") - buttons.level(self._devices, "zoom_out"):
            self._camera.zoom(_ZOOM_A_SECOND ** (push * dt), self.at)

    def scroll_at_the_edge(self, dt: float) -> None:
        """So that the mouse can drag something further than the window shows."""
        self._camera.bring_into_view(self.at, _EDGE / 3, min(1.0, _SCROLL_A_SECOND * dt))
        self.at = self._camera.to_ground(self.pointer)
