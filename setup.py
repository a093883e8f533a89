"""Everything else about the package is in pyproject.toml, and about the archives in release/.

A wheel's simulation is compiled if it can be. WET_PAINT_COMPILED=1 insists on that, and 0 forbids it.
"""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

sys.path.insert(0, str(Path.cwd()))  # pip leaves it out

from release.extensions import simulation_extensions
from release.host_compiler import check_compiler

DATA_FOLDERS = ("fonts", "models", "sounds", "tracks", "translations")
SWITCH = os.environ.get("WET_PAINT_COMPILED")
ARGUMENTS = set(sys.argv)


@contextmanager
def or_from_source() -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:  # mypyc exits when it cannot translate something
        if SWITCH == "1":
            raise
        print(f"The simulation was not compiled, and will run from source: {error!r}", file=sys.stderr)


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


class BuildAllOrNone(build_ext):
    def run(self) -> None:
        with or_from_source():
            try:
                super().run()
            except BaseException:
                for output in self.get_outputs():
                    Path(output).unlink(missing_ok=True)
                raise


def compiled_simulation() -> list[Extension]:
    """pip runs this file several times, and only one of them is worth the wait."""
    in_place = {"editable_wheel", "develop", "--inplace", "-i"} & ARGUMENTS
    if in_place and SWITCH == "1":
        sys.exit("Compiled modules in racer/ would hide every later edit. Use scripts/compile instead.")
    if SWITCH != "0" and not in_place and {"bdist_wheel", "build_ext"} & ARGUMENTS:
        with or_from_source():
            check_compiler()
            return simulation_extensions(Path("build/c"))
    return []


commands = {"build_py": BuildWithData, "build_ext": BuildAllOrNone}
if {"build_apps", "bdist_apps"} & ARGUMENTS:  # a wheel builds without Panda3D
    from release.apps import BuildApps

    BuildApps.data_folders = DATA_FOLDERS
    commands["build_apps"] = BuildApps

setup(cmdclass=commands, ext_modules=compiled_simulation())
