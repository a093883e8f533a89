"""Everything else about the package is in pyproject.toml."""

import shutil
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

DATA_FOLDERS = ("fonts", "models", "sounds", "tracks")


class BuildWithData(build_py):
    """Copies the game's data into the package, where `racer.files.install_folder` finds it."""

    def run(self) -> None:
        super().run()
        package = Path(self.build_lib, "racer")
        package.mkdir(parents=True, exist_ok=True)
        shutil.copy("config.prc", package)
        for folder in DATA_FOLDERS:
            shutil.copytree(folder, package / folder, dirs_exist_ok=True)


setup(cmdclass={"build_py": BuildWithData})
