"""The window and its frame loop. This is the only ShowBase."""

import gc
import logging
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from direct.showbase.ShowBase import ShowBase
from panda3d.core import ClockObject, Filename, GraphicsWindow, load_prc_file_data
from PIL import Image

from racer.files import InputError, NoWindowError, install_folder, read_text, sweep_user_folder
from racer.input.press import Press
from racer.profile.settings import USUAL_SIZE, Settings
from racer.screens.languages import speak
from racer.screens.pacing import Pacer
from racer.screens.pointer import RestingMouse
from racer.screens.spare_memory import keep_little_spare_memory, return_spare_memory
from racer.screens.stage import Memory, Screen, Stage
from racer.screens.window import fit_window, suited_size
from racer.ui.overlays.curtain import curtain
from racer.view.rendering.renderer import Quality

_ICON = "models/icons/wet-paint.ico"
_REQUESTS_TO_END = ("SIGTERM", "SIGHUP", "SIGBREAK")  # each system has some of them
# On Linux, Mesa and NVIDIA do not heed `sync-video 0`. Mesa would announce that it had been told.
_WITHOUT_VSYNC = {"vblank_mode": "0", "MESA_DEBUG": "silent", "__GL_SYNC_TO_VBLANK": "0"}

_log = logging.getLogger(__name__)


class _Window(ShowBase):
    def __init__(self, settings: Settings, offscreen: bool) -> None:
        self._settings = settings
        super().__init__(windowType="offscreen" if offscreen else "onscreen")
        self.adjustWindowAspectRatio(self.getAspectRatio())  # a buffer sends no event that would do so

    def openDefaultWindow(self, *args: Any, **kwargs: Any) -> bool:  # noqa: ANN401
        """Its size may depend on the desktop's, which only the pipe knows."""
        self.makeDefaultPipe()
        kwargs["props"].set_size(*(self._settings.resolution or suited_size(self.pipe)))
        return super().openDefaultWindow(*args, **kwargs)

    def createBaseAudioManagers(self) -> None:
        """`Audio` opens the sound card itself, quietly and only once."""


@contextmanager
def _when_asked_to_end(close: Callable[[], None]) -> Iterator[None]:
    """A logout or a `kill` closes the game as its window's button does."""
    with ExitStack() as undo:
        for request in signal.Signals:
            if request.name in _REQUESTS_TO_END and signal.getsignal(request) == signal.SIG_DFL:
                signal.signal(request, lambda *_: close())
                undo.callback(signal.signal, request, signal.SIG_DFL)
        yield


class App:
    def __init__(
        self,
        quality: Quality | None,
        size: tuple[int, int] | None,
        *,
        offscreen: bool = False,
        vsync: bool = True,
        muted: bool = False,
        calm: bool = False,
        language: str | None = None,
    ) -> None:
        # Left to find this out for itself, Panda3D prints warnings and can abort as the program ends.
        has_no_display = sys.platform == "linux" and not os.environ.get("DISPLAY")
        if has_no_display and not offscreen:
            raise NoWindowError
        keep_little_spare_memory()
        sweep_user_folder()
        memory = Memory()
        flags = {
            "language": language,
            "quality": quality,
            "resolution": size,
            "muted": muted,
            "reduced_motion": calm,
            "reduced_flashes": calm,
        }
        memory.settings.override(**{name: value for name, value in flags.items() if value})
        if size or offscreen or not vsync:
            memory.settings.override(full_screen=False, resolution=size or USUAL_SIZE)
        settings = memory.settings.value
        speak(settings.language)
        vsync = vsync and settings.vsync
        if not vsync:
            for name, value in _WITHOUT_VSYNC.items():
                os.environ.setdefault(name, value)
        overrides = [f"sync-video {vsync}"]
        overrides.append(f"icon-filename {Filename.from_os_specific(str(install_folder() / _ICON))}")
        if offscreen:
            overrides.append("audio-library-name null")
        if has_no_display:
            # It would warn of the default display, and then find one that needs no server.
            overrides += ["load-display p3headlessgl", "notify-level-egldisplay error"]
        load_prc_file_data("config.prc", read_text(install_folder() / "config.prc"))
        load_prc_file_data("command line", "\n".join(overrides))
        _log.info("Opening a window")
        try:
            self._base = base = _Window(settings, offscreen)
        except Exception as error:  # Panda3D raises nothing more particular
            raise NoWindowError from error
        if settings.full_screen:
            fit_window(base, settings)
        self._show_curtain("Wet Paint")
        gc.freeze()  # or a full collection in the middle of a race would walk through every module
        base.disable_mouse()
        self.screen: Screen | None = None
        self._focused = False
        self._presses: list[Press] = []
        self._mouse = RestingMouse()
        self.stage = Stage(base, memory)
        base.userExit = self.stage.quit  # type: ignore[method-assign]

    def play(self, screen: Screen, home: Callable[[], Screen] | None = None) -> None:
        """Run screens until the player quits. `home` is where a screen that cannot open leads instead."""
        self.screen = screen
        clock, pacer = ClockObject.get_global_clock(), Pacer(self._base, self.stage.renderer)
        with _when_asked_to_end(self.stage.quit):
            try:
                self._raise_curtain(screen)
                while self.stage.running:
                    self.frame(clock.dt, home)
                    pacer.end_frame(self.stage.settings.value)
            finally:
                pacer.close()
                if self.screen:
                    self.screen.close()
                self.stage.profile.save()
                self.stage.settings.save()

    def frame(self, dt: float, home: Callable[[], Screen] | None = None) -> None:
        stage = self.stage
        if self.screen:
            self._watch_focus(self.screen)
            self._presses += self._take_presses(dt)
            while self._presses:
                self._deliver(self._presses.pop(0), self.screen)
                self._change_screens(home)
        self._change_screens(home)
        if self.screen:
            self.screen.update(dt)
        stage.update(dt)
        self.draw()

    def draw(self) -> None:
        """Read input, and play and draw one frame."""
        self.stage.audio.update(ClockObject.get_global_clock().dt)
        self._base.task_mgr.step()

    def settle(self) -> None:
        """Shadow maps and other buffers are made during the first frames."""
        for _ in range(3):
            self.draw()

    def picture(self, *, settled: bool = True) -> Image.Image:
        """What is on screen. Unless it is to be `settled` first, that is what was last drawn."""
        if settled:
            self.settle()
        shot = self._base.win.get_screenshot()
        size = shot.get_x_size(), shot.get_y_size()
        return Image.frombytes("RGB", size, bytes(shot.get_ram_image_as("RGB")), "raw", "RGB", 0, -1)

    def _take_presses(self, dt: float) -> list[Press]:
        devices, window = self.stage.devices, self._base.win
        x, y = window.get_properties().origin or (0, 0) if isinstance(window, GraphicsWindow) else (0, 0)
        place = x, y, window.get_x_size(), window.get_y_size()
        return self._mouse.sift(devices.take_presses(dt), devices.pointer, place, dt)

    def _deliver(self, press: Press, screen: Screen) -> None:
        try:
            if "full_screen" in press:
                self.stage.change_settings(full_screen=not self.stage.settings.value.full_screen)
            else:
                screen.press(press)
        except InputError as error:
            self.stage.say(error)

    def _change_screens(self, home: Callable[[], Screen] | None) -> None:
        while self.stage.coming:
            self._change_screen(*self.stage.coming, home)

    def _change_screen(
        self, make: Callable[[], Screen], waiting_for: str, home: Callable[[], Screen] | None
    ) -> None:
        self.stage.coming = None
        self._close_screen()
        return_spare_memory()  # before the next screen asks for its own
        if waiting_for:
            self.stage.audio.update(ClockObject.get_global_clock().dt)
            self._show_curtain(waiting_for)
        try:
            self.screen = make()
        except InputError as error:
            if home is None or make is home:
                raise
            self.stage.say(error)
            self.screen = home()
        if waiting_for:
            return_spare_memory()
            self._raise_curtain(self.screen)

    def _close_screen(self) -> None:
        old, self.screen = self.screen, None
        if old:
            old.close()

    def _show_curtain(self, waiting_for: str) -> None:
        """It stays in the window until something else is drawn."""
        page = curtain(self._base, waiting_for)
        for _ in range(2):  # a frame is shown only once the next has been drawn
            self._base.task_mgr.step()
        page.destroy()

    def _raise_curtain(self, screen: Screen) -> None:
        """Whatever was pressed before the screen could be seen was not meant for it."""
        screen.update(0.0)
        for _ in range(3):  # one to draw it, one to show it, and one for the last of those presses to arrive
            self.draw()
        presses = [*self._presses, *self._take_presses(0.0)]
        self._presses = [press for press in presses if "unplugged" in press]
        self.stage.devices.forget_taps()
        _log.info("Ready")

    def _watch_focus(self, screen: Screen) -> None:
        focused = isinstance(self._base.win, GraphicsWindow) and self._base.win.get_properties().foreground
        if self._focused and not focused:
            self.stage.devices.release_all()
            screen.lose_focus()
        self._focused = bool(focused)
