"""Everything else about the package is in pyproject.toml, and about the archives in release/."""

import shutil
import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

DATA_FOLDERS = ("fonts", "models", "sounds", "tracks")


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


commands = {"build_py": BuildWithData}
if {"build_apps", "bdist_apps"} & set(sys.argv):  # a wheel builds without Panda3D
    from release.apps import BuildApps

    BuildApps.data_folders = DATA_FOLDERS
    commands["build_apps"] = BuildApps

setup(cmdclass=commands)
