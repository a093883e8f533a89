"""The window's size, full screen, and how often it is drawn.

Sizes are in the units that the system gives the desktop in: points on a Mac, and pixels elsewhere.
"""

import sys
import time

from direct.showbase.ShowBase import ShowBase
from panda3d.core import GraphicsPipe, GraphicsWindow, WindowProperties

from racer.profile.settings import USUAL_SIZE, Settings

Size = tuple[int, int]

_WIDE_SIZES = ((640, 360), (960, 540), USUAL_SIZE, (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160))
_OTHER_SIZES = ((1024, 768), (2560, 1080))
_SHARE_OF_THE_DESKTOP = 0.7
_CENTRED = -2
_RATE_IF_UNKNOWN = 120
_ABOVE_THE_DISPLAY = 1.05  # so that a vsync which works is what sets the pace


def desktop_size(pipe: GraphicsPipe) -> Size:
    return pipe.get_display_width(), pipe.get_display_height()


def window_sizes(pipe: GraphicsPipe) -> list[Size]:
    desktop = desktop_size(pipe)
    return sorted({size for size in (*_WIDE_SIZES, *_OTHER_SIZES) if _fits(size, desktop)} | {desktop})


def full_screen_sizes(pipe: GraphicsPipe) -> list[Size]:
    """Windows and macOS put the display's mode back however the game ends. X11 does not, so it has none."""
    if sys.platform not in ("win32", "darwin"):
        return []
    display = pipe.get_display_information()
    modes = range(display.get_total_display_modes())
    return sorted({(display.get_display_mode_width(n), display.get_display_mode_height(n)) for n in modes})


def suited_size(pipe: GraphicsPipe) -> Size:
    """The usual size, or less on a desktop that is too small for it, or more where it would be tiny."""
    desktop = desktop_size(pipe)
    if not all(desktop):  # there is no display
        return USUAL_SIZE
    shares = {size: _SHARE_OF_THE_DESKTOP if size > USUAL_SIZE else 1.0 for size in _WIDE_SIZES}
    return max((size for size, share in shares.items() if _fits(size, desktop, share)), default=desktop)


def wanted_size(pipe: GraphicsPipe, settings: Settings) -> Size:
    if not settings.full_screen:
        return settings.resolution or suited_size(pipe)
    chosen = settings.full_screen_resolution
    return chosen if chosen and chosen in full_screen_sizes(pipe) else desktop_size(pipe)


def fit_window(base: ShowBase, settings: Settings) -> None:
    if isinstance(base.win, GraphicsWindow):
        wanted = WindowProperties()
        wanted.set_fullscreen(settings.full_screen)
        wanted.set_size(*wanted_size(base.pipe, settings))
        if not settings.full_screen:
            wanted.set_origin(_CENTRED, _CENTRED)  # or it stays in the corner that full screen moved it to
        base.win.request_properties(wanted)


def _fits(size: Size, desktop: Size, share: float = 1.0) -> bool:
    return size[0] <= desktop[0] * share and size[1] <= desktop[1] * share


class FrameLimiter:
    """Many drivers ignore vsync, and any may while the window is hidden. It sleeps, where Panda3D's spins."""

    def __init__(self, pipe: GraphicsPipe) -> None:
        display = pipe.get_display_information()
        rates = [display.get_display_mode_refresh_rate(n) for n in range(display.get_total_display_modes())]
        self._display_rate: float = max((rate for rate in rates if rate > 1), default=_RATE_IF_UNKNOWN)
        self._due = 0.0

    def attainable(self, rate: float, settings: Settings) -> float:
        """That frame rate, or the most that the limit and vsync allow."""
        return min(rate, settings.frame_limit or rate, self._display_rate if settings.vsync else rate)

    def wait(self, settings: Settings) -> None:
        """Call once a frame. A sleep that overruns is made up for, and a slow frame is not."""
        automatic = self._display_rate * _ABOVE_THE_DISPLAY if settings.vsync else None
        if rate := settings.frame_limit or automatic:
            now = time.perf_counter()
            self._due = max(self._due + 1 / rate, now)
            time.sleep(self._due - now)
