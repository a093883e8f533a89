"""Panda3D's `build_apps`, with this game's options and what each platform needs on top."""

import fnmatch
import os
import shutil
import sys
from pathlib import Path
from zipfile import ZipFile

from direct.dist import commands, pefile

import racer
from release import mac
from release.cross import COMPILED_PLATFORMS, add_simulation
from release.notices import write_notices
from release.sdl import add_sdl

TITLE, PROGRAM = "Wet Paint", "wet-paint"
PLATFORMS = ["manylinux2014_x86_64", "win_amd64", "macosx_10_13_x86_64", "macosx_11_0_arm64"]
_ENTRY = "release/frozen_main.py"
_ICON = "models/icons/wet-paint.png"

# Files of other packages that are imported by name, or from C, where the freezer cannot see it.
_HIDDEN = [
    *("numpy/_core/_exceptions.py", "numpy/_core/_dtype*.py", "rich/_unicode_data/*.py"),
    *("PIL/JpegImagePlugin.py", "PIL/PngImagePlugin.py"),
    "*__mypyc.*",  # the library that tomli's compiled modules share
]
# The game uses none of these, and most bring a large library with a licence of its own.
_UNUSED = [
    *("tkinter", "_tkinter", "readline", "curses", "_curses", "sqlite3", "_sqlite3", "dbm"),
    *(
        "ssl",
        "_ssl",
        "_hashlib",
        "_uuid",
        "_bz2",
        "_lzma",
        "_decimal",
        "matplotlib",
        "setuptools",
        "pip",
        "test",
    ),
    *("racer.gym", "gymnasium"),  # for programs, which install the game with pip
    "sdl2dll",  # it looks for its libraries beside its source; see release/sdl.py
    "_wmi",  # `platform` can do without it, and it crashes under Wine
    *("PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingtk", "PIL.ImageTk", "PIL.ImageQt"),
]


class BuildApps(commands.build_apps):
    data_folders: tuple[str, ...] = ()

    def initialize_options(self) -> None:
        super().initialize_options()
        self.build_base = str(Path("build/apps").absolute())
        self.platforms = PLATFORMS
        self.console_apps = {PROGRAM: _ENTRY}
        self.icons = {"*": [_ICON]}
        self.include_patterns = ["config.prc", *(f"{folder}/**" for folder in self.data_folders)]
        self.exclude_patterns = [".*/**"]
        self.exclude_modules = {"*": _UNUSED}
        self.use_optimized_wheels = False
        self.pypi_extra_indexes = []
        # No `log_filename`: it would swallow stdout and stderr. The game keeps its own log.

    def run(self) -> None:
        if sys.version_info[:2] != (3, 13):
            sys.exit("The archives need Python 3.13: with 3.11 and 3.12 they build but do not run.")
        shutil.rmtree(Path(self.build_base, "__whl_cache__"), ignore_errors=True)  # it would keep old pins
        super().run()

    def download_wheels(self, platform: str) -> list[str]:
        self._wheels: list[str] = super().download_wheels(platform)
        # The game's own modules all go in, since commands and personalities are imported by name.
        files = [path.as_posix() for path in Path("racer").rglob("*.py") if "gym" not in path.parts]
        for wheel in self._wheels:
            with ZipFile(wheel) as contents:
                files += [
                    name for pattern in _HIDDEN for name in fnmatch.filter(contents.namelist(), pattern)
                ]
        modules = [file.partition(".")[0].removesuffix("/__init__").replace("/", ".") for file in files]
        self.include_modules = {"*": sorted(modules)}
        return self._wheels

    def build_runtimes(self, platform: str, use_wheels: bool) -> None:
        is_mac, is_windows = platform.startswith("macosx"), platform.startswith("win")
        # A Windows program either has a console, which scripts need, or opens without one.
        self.console_apps = {} if is_mac else {PROGRAM: _ENTRY}
        self.gui_apps = {PROGRAM: _ENTRY} if is_mac else {TITLE: _ENTRY} if is_windows else {}
        self.macos_main_app = PROGRAM
        # The software renderer draws the crash message on Linux.
        self.plugins = ["pandagl", "p3openal_audio", *([] if is_mac or is_windows else ["p3tinydisplay"])]
        super().build_runtimes(platform, use_wheels)

        folder = Path(self.build_base, platform)
        wheels = [Path(wheel) for wheel in self._wheels]
        sdl = next(wheel for wheel in wheels if wheel.name.startswith("pysdl2_dll-"))
        add_sdl(folder / f"{PROGRAM}.app/Contents/Resources" if is_mac else folder, sdl)
        if platform in COMPILED_PLATFORMS and os.environ.get("WET_PAINT_COMPILED") != "0":
            add_simulation(folder, platform)
        write_notices(folder, [wheel for wheel in wheels if wheel != sdl])
        if is_mac:
            mac.finish_bundle(folder / f"{PROGRAM}.app", TITLE, racer.__version__)
        self.console_apps = {PROGRAM: _ENTRY}  # by which the Linux archive knows what may be run

    def update_pe_resources(self, appname: str, runtime: str) -> None:  # type: ignore[override]
        version = racer.__version__
        major, minor, patch = map(int, version.split("."))
        numbers = (major, minor, patch, 0)
        names = {"FileVersion": version, "ProductVersion": version}
        program = pefile.PEFile()
        program.open(runtime, "r+")
        program.add_icon(self.icon_objects["*"])
        program.add_version_info(numbers, numbers, names | {"ProductName": TITLE, "FileDescription": TITLE})
        program.add_resource_section()
        # These ask a laptop with two graphics cards for the quicker one.
        program.rename_export("SymbolPlaceholder___________________", "AmdPowerXpressRequestHighPerformance")
        program.rename_export("SymbolPlaceholder__", "NvOptimusEnablement")
        program.write_changes()
        program.close()
