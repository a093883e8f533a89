"""SDL, started for its joysticks and the desktop's languages. All else stays with Panda3D."""

import atexit
import ctypes.util
import logging
import warnings
from functools import cache

# PySDL2 announces that it is using the library from pysdl2-dll, and then searches the system for others
# anyway. On Linux that search runs a compiler and a linker six times.
_find_library, ctypes.util.find_library = ctypes.util.find_library, lambda name: None
with warnings.catch_warnings(action="ignore", category=UserWarning):
    import sdl2 as sdl2
ctypes.util.find_library = _find_library

_HINTS = {
    b"SDL_NO_SIGNAL_HANDLERS": b"1",  # or it would swallow SIGTERM
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": b"1",  # it has no window to be in front
    b"SDL_JOYSTICK_THREAD": b"1",  # nor one to hear Windows announce a new device
    b"SDL_JOYSTICK_RAWINPUT": b"0",  # Windows gives that to one listener in a program, and Panda3D asks too
    b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS": b"0",  # so that "a" is the bottom button in every mapping
    b"SDL_JOYSTICK_HIDAPI_PS4_RUMBLE": b"1",  # over Bluetooth too
    b"SDL_JOYSTICK_HIDAPI_PS5_RUMBLE": b"1",
}


@cache
def start_sdl() -> None:
    """If it cannot start, it finds no devices, and the keyboard still plays."""
    for name, value in _HINTS.items():
        sdl2.SDL_SetHint(name, value)
    if sdl2.SDL_Init(sdl2.SDL_INIT_GAMECONTROLLER) < 0:
        logging.getLogger(__name__).warning("No gamepads: %s", sdl2.SDL_GetError().decode(errors="replace"))
    atexit.register(sdl2.SDL_Quit)  # which stops a motor that is still running


def desktop_languages() -> list[str]:
    """Such as "de", with the player's favourite first."""
    return [locale.language.decode(errors="replace") for locale in sdl2.SDL_GetPreferredLocales()]
