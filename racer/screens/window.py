"""The window's size, full screen, and its pointer."""

from direct.showbase.ShowBase import ShowBase
from panda3d.core import GraphicsWindow, WindowProperties

from racer.profile.settings import Settings

_POINTER_HIDES_AFTER_S = 3.0
_COMMON_SIZES = ((640, 360), (960, 540), (1024, 768), (1280, 720), (1600, 900), (1920, 1080), (2560, 1080))


def resolutions(base: ShowBase, full_screen: bool) -> list[tuple[int, int]]:
    """Full screen has the display's own modes; a window can also have any common size that fits."""
    width, height = desktop = desktop_size(base)
    display = base.pipe.get_display_information()
    modes = {
        (display.get_display_mode_width(mode), display.get_display_mode_height(mode))
        for mode in range(display.get_total_display_modes())
    }
    fitting = {size for size in _COMMON_SIZES if size[0] <= width and size[1] <= height}
    return sorted((modes if full_screen else fitting) | {desktop})


def desktop_size(base: ShowBase) -> tuple[int, int]:
    return base.pipe.get_display_width(), base.pipe.get_display_height()


def fit_window(base: ShowBase, settings: Settings) -> None:
    if not isinstance(base.win, GraphicsWindow):
        return
    size = settings.resolution
    if settings.full_screen:
        offered = settings.full_screen_resolution in resolutions(base, full_screen=True)
        size = (offered and settings.full_screen_resolution) or desktop_size(base)
    wanted = WindowProperties()
    wanted.set_fullscreen(settings.full_screen)
    wanted.set_size(*size)
    base.win.request_properties(wanted)


class ShyPointer:
    """Hides the mouse's pointer while it is still."""

    def __init__(self, base: ShowBase) -> None:
        self._window = base.win if isinstance(base.win, GraphicsWindow) else None
        self._pointer: tuple[float, float] | None = None
        self._still_s = 0.0

    def update(self, pointer: tuple[float, float] | None, dt: float) -> None:
        was_hidden = self._still_s > _POINTER_HIDES_AFTER_S
        self._pointer, self._still_s = pointer, self._still_s + dt if pointer == self._pointer else 0.0
        if self._window and was_hidden != (self._still_s > _POINTER_HIDES_AFTER_S):
            wanted = WindowProperties()
            wanted.set_cursor_hidden(not was_hidden)
            self._window.request_properties(wanted)
