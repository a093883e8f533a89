"""The window and its frame loop. This is the only ShowBase."""

import os
import sys

from direct.showbase.ShowBase import ShowBase
from panda3d.core import ButtonMap, ClockObject, GraphicsWindow, PNMImage, StringStream, load_prc_file_data

from racer.audio.system import Audio
from racer.files import InputError, install_folder, read_text
from racer.input.keyboard import Keyboard, key_labels
from racer.screens.stage import Screen, Stage
from racer.view.renderer import Quality, Renderer, suggested_quality

_NO_WINDOW = "cannot open a window; it needs a display with OpenGL"


class _Window(ShowBase):
    def createBaseAudioManagers(self) -> None:
        """`Audio` opens the sound card itself, quietly and only once."""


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
            raise InputError("wet-paint", _NO_WINDOW)
        overrides = [f"win-size {size[0]} {size[1]}" if size else "", "" if vsync else "sync-video false"]
        if offscreen:
            overrides.append("audio-library-name null")
        load_prc_file_data("config.prc", read_text(install_folder() / "config.prc"))
        load_prc_file_data("command line", "\n".join(overrides))
        try:
            self._base = base = _Window(windowType="offscreen" if offscreen else "onscreen")
        except Exception as error:  # Panda3D raises nothing more particular
            raise InputError("wet-paint", _NO_WINDOW) from error
        base.disable_mouse()
        self._screen: Screen | None = None
        self._running = True
        self._focused = False
        layout = base.win.get_keyboard_map() if isinstance(base.win, GraphicsWindow) else ButtonMap()
        renderer = Renderer(base, quality or suggested_quality(base))
        self.stage = Stage(
            base, renderer, Audio(muted), Keyboard(self._press), key_labels(layout), self.quit, calm
        )
        base.userExit = self.quit  # type: ignore[method-assign]

    def play(self, screen: Screen) -> None:
        """Run a screen until the player quits."""
        self._screen = screen
        clock = ClockObject.get_global_clock()
        try:
            while self._running:
                self._watch_focus(screen)
                screen.update(clock.dt)
                self.draw()
        finally:
            screen.close()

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

    def quit(self) -> None:
        self._running = False

    def _press(self, action: str) -> None:
        if action == "mute":
            self.stage.audio.toggle_mute()
        elif self._screen:
            self._screen.press(action)

    def _watch_focus(self, screen: Screen) -> None:
        focused = isinstance(self._base.win, GraphicsWindow) and self._base.win.get_properties().foreground
        if self._focused and not focused:
            self.stage.keyboard.release_all()
            screen.lose_focus()
        self._focused = bool(focused)
