"""The replay held still, with a free camera and nothing over the picture that is saved."""

from collections.abc import Callable
from functools import partial

from direct.showbase.ShowBase import ShowBase
from PIL import Image

from racer.input.press import Press
from racer.language import tr
from racer.screens.picture_saving import save_picture
from racer.screens.theatre.camera_grip import CameraGrip
from racer.screens.theatre.commands import FREE_CAMERA, LENS, PHOTO, command_of, legend
from racer.screens.theatre.screening import Screening
from racer.screens.theatre.stepper import Stepper
from racer.ui.theatre.controls_page import ControlsPage, Pointer
from racer.view import style


class PhotoMode:
    def __init__(self, screening: Screening, on_leave: Callable[[], None]) -> None:
        self._screening, self._stage, self._leave = screening, screening.stage, on_leave
        self._grip = CameraGrip(self._stage.devices, screening.free_camera, FREE_CAMERA | LENS)
        self._stepper = Stepper(screening)

    def open(self) -> None:
        self._page = ControlsPage(self._stage.base, "photo")
        self._angle_before = self._screening.angle
        self._screening.free_camera()
        self._shows_its_controls, self._is_to_be_taken = True, False

    def close(self) -> None:
        self._page.destroy()
        self._screening.free_camera().level()
        self._screening.film_from(self._angle_before)

    def let_go(self) -> None:
        self._grip.let_go()

    def update(self, dt: float) -> None:
        self._grip.update(dt)
        self._stepper.update(dt)
        self._screening.show_the_hud(False)
        self._screening.update(dt, 0.0)
        self._page.update(dt)
        self._show_the_controls()
        if self._is_to_be_taken:
            self._is_to_be_taken, photo = False, _photograph(self._stage.base)
            save_picture(lambda: photo, self._screening.tape.setup.ground.name, self._stage.say)

    def press(self, press: Press) -> None:
        if press.pointer:
            self._use_mouse(press, press.pointer)
        elif not self._grip.takes(press):
            self._obey(command_of(press, PHOTO))

    def _use_mouse(self, press: Press, pointer: Pointer) -> None:
        command = self._page.command_at(pointer)
        if "right_click" in press:
            self._leave()
        elif "click" in press and command:
            if not self._grip.takes_a_click_on(command):
                self._obey(command)
        elif self._grip.use_mouse(press, pointer, self._stage.base.get_aspect_ratio()):
            self._obey("hide")

    def _obey(self, command: str) -> None:
        self._stepper.takes(command)
        match command:
            case "take":
                self._is_to_be_taken = True
            case "level":
                self._screening.free_camera().level()
            case "hide":
                self._shows_its_controls = not self._shows_its_controls
            case "leave":
                self._leave()

    def _show_the_controls(self) -> None:
        control = partial(legend, self._stage.devices, PHOTO | LENS)
        style.show_if(self._page.root, self._shows_its_controls)
        self._page.show_controls(
            [
                control(tr("Save picture"), "take"),
                control(tr("Step"), "step_back", "step_on"),
                control(tr("Hide these"), "hide"),
                control(tr("Back"), "leave"),
            ],
            [
                *self._grip.legends(),
                control(tr("Zoom"), "zoom_out", "zoom_in"),
                control(tr("Roll"), "roll_left", "roll_right"),
                control(tr("Level"), "level"),
            ],
        )


def _photograph(base: ShowBase) -> Image.Image:
    """The window, without all that is drawn flat on it."""
    base.render2d.hide()
    for _ in range(2):  # a frame is shown only once the next has been drawn
        base.graphics_engine.render_frame()
    texture = base.win.get_screenshot()
    base.render2d.show()
    size = texture.get_x_size(), texture.get_y_size()
    return Image.frombytes("RGB", size, bytes(texture.get_ram_image_as("RGB")), "raw", "RGB", 0, -1)
