"""A message for a player who has no terminal. It needs neither OpenGL nor the game's own window."""

import ctypes
import os
import subprocess
import sys
import time
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path

from panda3d.core import (
    Camera,
    DynamicTextFont,
    Filename,
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsPipe,
    GraphicsPipeSelection,
    GraphicsWindow,
    KeyboardButton,
    MouseButton,
    NodePath,
    OrthographicLens,
    TextNode,
    WindowProperties,
    load_prc_file_data,
)

from racer.files import install_folder, plain_text
from racer.language import tr
from racer.view import lettering

TITLE = "Wet Paint has a problem"
SECONDS = 30
_START_UP_SECONDS = 20
_STDERR = 2
_WINDOWS_ERROR_ICON_ON_TOP = 0x10 | 0x10000 | 0x40000
_WIDTH, _MARGIN, _TEXT_PIXELS = 620, 28, 16
_PAPER, _INK = (1.0, 0.965, 0.89, 1.0), (0.15, 0.1, 0.27, 1.0)
_CLOSERS = (KeyboardButton.escape(), KeyboardButton.enter(), KeyboardButton.space(), MouseButton.one())


def stderr_is_seen() -> bool:
    if sys.stderr is None or not sys.stderr.isatty():
        return False
    if sys.platform == "win32":  # a console that a double click opened closes with the program
        return bool(ctypes.windll.kernel32.GetConsoleProcessList((ctypes.c_uint * 2)(), 2) > 1)
    return True


def game_window_is_open() -> bool:
    return any(isinstance(window, GraphicsWindow) for window in GraphicsEngine.get_global_ptr().windows)


def show(message: str) -> None:
    """Returns when the player dismisses it, or after `SECONDS`, or at once if there is no screen."""
    if game_window_is_open():  # it may fill the screen
        GraphicsEngine.get_global_ptr().remove_all_windows()
    message = "\n".join(plain_text(line) for line in message.split("\n"))
    with suppress(OSError, subprocess.TimeoutExpired):
        if sys.platform == "win32":
            box = ctypes.windll.user32.MessageBoxTimeoutW
            box(None, message, TITLE, _WINDOWS_ERROR_ICON_ON_TOP, 0, SECONDS * 1000)
        elif sys.platform == "darwin":
            alert = f'display alert "{TITLE}" message (item 1 of words_) giving up after {SECONDS}'
            script = ["-e", "on run words_", "-e", "activate", "-e", alert, "-e", "end run"]
            command = ["/usr/bin/osascript", *script, "--", message]
            subprocess.run(command, capture_output=True, check=False, timeout=SECONDS + _START_UP_SECONDS)
        elif os.environ.get("DISPLAY"):
            # Linux has no box that is always there. A process of its own is clear of whatever went wrong.
            message += "\n\n" + tr("Press Enter to close this.")
            process = get_context("spawn").Process(target=_run_window, args=(message, SECONDS), daemon=True)
            process.start()
            process.join(SECONDS + _START_UP_SECONDS)
            process.kill()


def _run_window(message: str, seconds: float) -> None:
    try:
        os.dup2(os.open(os.devnull, os.O_WRONLY), _STDERR)  # Xlib chatters, and a script may be reading
        load_prc_file_data("notice", "textures-power-2 up")
        engine = GraphicsEngine.get_global_ptr()
        window = _open_window(engine, message)
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and not window.is_closed():
            engine.render_frame()
            keys = window.get_input_device(0).get_button_events().events
            if any(event.button in _CLOSERS and event.type == event.T_down for event in keys):
                break
            time.sleep(0.05)
    finally:
        os._exit(0)  # without a display there is nobody to tell, and Panda3D can abort as it tidies up


def _open_window(engine: GraphicsEngine, message: str) -> GraphicsWindow:
    text = TextNode("notice")
    is_east_asian = {run.face for run in lettering.runs(message)} - {lettering.DISPLAY, lettering.EUROPEAN}
    face = lettering.EAST_ASIAN if is_east_asian else lettering.EUROPEAN
    with suppress(StopIteration):  # a broken install may be the problem, and Panda3D has a font of its own
        font = DynamicTextFont(Filename.from_os_specific(str(install_folder() / "fonts" / face)))
        if font.is_valid():
            font.set_pixels_per_unit(_TEXT_PIXELS)
            text.set_font(font)
    text.set_text_color(_INK)
    # The font lacks some scripts, and the home folder is where one is likely.
    message = message.replace(f" {Path.home()}/", " ~/").replace(f"\n{Path.home()}/", "\n~/")
    text.set_wtext(lettering.wrapped(message, (_WIDTH - 2 * _MARGIN) / _TEXT_PIXELS, text.calc_width))
    height = 2 * (round(text.get_height() * _TEXT_PIXELS / 2) + _MARGIN)

    scene = NodePath("notice")
    lines = scene.attach_new_node(text)
    lines.set_scale(_TEXT_PIXELS)
    lines.set_pos(_MARGIN - _WIDTH / 2, 10, height / 2 - _MARGIN - _TEXT_PIXELS)
    lens = OrthographicLens()
    lens.set_film_size(_WIDTH, height)

    properties = WindowProperties(size=(_WIDTH, height), title=TITLE, origin=(-2, -2), fixed_size=True)
    software = GraphicsPipeSelection.get_global_ptr().make_module_pipe("p3tinydisplay")
    window = engine.make_output(
        software, "notice", 0, FrameBufferProperties.get_default(), properties, GraphicsPipe.BF_require_window
    )
    assert isinstance(window, GraphicsWindow)
    window.set_clear_color_active(True)
    window.set_clear_color(_PAPER)
    window.make_display_region().set_camera(scene.attach_new_node(Camera("notice", lens)))
    engine.open_windows()
    return window
