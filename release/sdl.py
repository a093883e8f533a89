"""Takes SDL itself from pysdl2-dll's wheel, and none of the image, sound and font libraries beside it."""

from pathlib import Path
from zipfile import ZipFile

FOLDER = "sdl"  # beside config.prc, where frozen_main.py tells PySDL2 to look
_IN_WHEEL = "sdl2dll/dll/"
# The Mac's framework goes whole, since its maker's signature covers every file in it.
_LIBRARY = ("libSDL2-2.0.so", "SDL2.dll", "SDL2.framework")


def add_sdl(data_folder: Path, wheel: Path) -> None:
    with ZipFile(wheel) as files:
        names = [name for name in files.namelist() if name.removeprefix(_IN_WHEEL).startswith(_LIBRARY)]
        if not names:
            raise ValueError(f"{wheel.name} has no SDL")
        for name in names:
            path = data_folder / FOLDER / name.removeprefix(_IN_WHEEL)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files.read(name))
