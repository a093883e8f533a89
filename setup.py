"""Everything else about the package is in pyproject.toml, and about the archives in release/."""

import os
import shutil
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

DATA_FOLDERS = ("fonts", "models", "sounds", "tracks", "translations")


class BuildWithData(build_py):
    """Copies the game's data into the package, where `racer.files.install_folder` finds it."""

    def run(self) -> None:
        package = Path(self.build_lib, "racer")
        shutil.rmtree(package, ignore_errors=True)  # or a file deleted since the last build would ship
        super().run()
        package.mkdir(parents=True, exist_ok=True)
        shutil.copy("config.prc", package)
        for folder in DATA_FOLDERS:
            shutil.copytree(folder, package / folder)


class BuildOutOfPlace(build_ext):
    def run(self) -> None:
        if self.inplace and self.extensions:  # as in an editable install
            sys.exit("Compiled modules in racer/ would hide every later edit. Use scripts/compile instead.")
        super().run()


def compiled_simulation() -> list[Extension]:
    sys.path.insert(0, str(Path.cwd()))  # pip leaves it out
    from release.compiled_modules import compiled_modules

    modules = [str(file) for file in compiled_modules(Path())]
    try:
        from mypyc.build import mypycify
    except ModuleNotFoundError:
        sys.exit("To compile, install requirements-compile.txt and give pip --no-build-isolation.")
    # With one name for the library that the modules share, an older build of it cannot be left to ship.
    extensions = mypycify(
        ["--config-file=", *modules], opt_level="1", debug_level="0", group_name="wet_paint"
    )
    for extension in extensions:
        # Fusing a multiply with an add would round differently from Python, and so change races.
        extension.extra_compile_args = [*extension.extra_compile_args, "-ffp-contract=off"]
    return extensions


commands = {"build_py": BuildWithData, "build_ext": BuildOutOfPlace}
compiling = os.environ.get("WET_PAINT_COMPILED") == "1"
if {"build_apps", "bdist_apps"} & set(sys.argv):  # a wheel builds without Panda3D
    from release.apps import BuildApps

    BuildApps.data_folders = DATA_FOLDERS
    commands["build_apps"] = BuildApps
    compiling = False  # the archives are for other platforms too

setup(cmdclass=commands, ext_modules=compiled_simulation() if compiling else [])
