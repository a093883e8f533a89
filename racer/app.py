"""The window and its frame loop. This is the only ShowBase."""

import gc
import logging
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from direct.showbase.ShowBase import ShowBase
from panda3d.core import ClockObject, Filename, GraphicsWindow, PNMImage, StringStream, load_prc_file_data

from racer.files import InputError, NoWindowError, install_folder, read_text, sweep_user_folder
from racer.input.press import Press
from racer.profile.settings import Settings
from racer.screens.stage import Memory, Screen, Stage, return_spare_memory
from racer.screens.window import fit_window
from racer.ui.overlays.curtain import curtain
from racer.view.rendering.renderer import Quality

_ICON = "models/icons/wet-paint.ico"
_REQUESTS_TO_END = ("SIGTERM", "SIGHUP", "SIGBREAK")  # each system has some of them


class _Window(ShowBase):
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
    ) -> None:
        # Left to find this out for itself, Panda3D prints warnings and can abort as the program ends.
        if sys.platform == "linux" and not (offscreen or os.environ.get("DISPLAY")):
            raise NoWindowError
        sweep_user_folder()
        memory = Memory()
        flags = {
            "quality": quality,
            "resolution": size,
            "muted": muted,
            "reduced_motion": calm,
            "reduced_flashes": calm,
        }
        memory.settings.override(**{name: value for name, value in flags.items() if value})
        if size or offscreen or not vsync:
            memory.settings.override(full_screen=False, resolution=size or Settings().resolution)
        settings = memory.settings.value
        overrides = ["win-size {} {}".format(*settings.resolution), f"sync-video {vsync and settings.vsync}"]
        overrides.append(f"icon-filename {Filename.from_os_specific(str(install_folder() / _ICON))}")
        if offscreen:
            overrides.append("audio-library-name null")
        load_prc_file_data("config.prc", read_text(install_folder() / "config.prc"))
        load_prc_file_data("command line", "\n".join(overrides))
        logging.getLogger(__name__).info("Opening a window")
        try:
            self._base = base = _Window(windowType="offscreen" if offscreen else "onscreen")
        except Exception as error:  # Panda3D raises nothing more particular
            raise NoWindowError from error
        gc.freeze()  # or a full collection in the middle of a race would walk through every module
        base.disable_mouse()
        self.screen: Screen | None = None
        self._focused = False
        self.stage = Stage(base, memory)
        base.userExit = self.stage.quit  # type: ignore[method-assign]
        if settings.full_screen:
            fit_window(base, settings)

    def play(self, screen: Screen, home: Callable[[], Screen] | None = None) -> None:
        """Run screens until the player quits. `home` is where a screen that cannot open leads instead."""
        self.screen = screen
        clock = ClockObject.get_global_clock()
        with _when_asked_to_end(self.stage.quit):
            try:
                while self.stage.running:
                    self.frame(clock.dt, home)
            finally:
                if self.screen:
                    self.screen.close()
                self.stage.profile.save()
                self.stage.settings.save()

    def frame(self, dt: float, home: Callable[[], Screen] | None = None) -> None:
        stage = self.stage
        if self.screen:
            self._watch_focus(self.screen)
            for press in stage.devices.take_presses(dt):
                self._deliver(press, self.screen)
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

    def picture(self) -> bytes:
        """What is on screen, as a PNG file."""
        # Shadow maps and simplepbr's buffers are made during the first frames.
        for _ in range(3):
            self.draw()
        image, stream = PNMImage(), StringStream()
        self._base.win.get_screenshot(image)
        image.remove_alpha()
        image.write(stream, "picture.png")
        return stream.data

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
        old, self.screen = self.screen, None
        if old:
            old.close()
        if waiting_for:
            page = curtain(self._base, waiting_for)
            for _ in range(2):  # a frame is shown only once the next has been drawn
                self.draw()
            page.destroy()
        try:
            self.screen = make()
        except InputError as error:
            if home is None or make is home:
                raise
            self.stage.say(error)
            self.stage.go(home)
        if waiting_for:
            return_spare_memory()

    def _watch_focus(self, screen: Screen) -> None:
        focused = isinstance(self._base.win, GraphicsWindow) and self._base.win.get_properties().foreground
        if self._focused and not focused:
            self.stage.devices.release_all()
            screen.lose_focus()
        self._focused = bool(focused)
