"""The checkout itself, which is not `install_folder()` while the compiled copy is being tested."""

import shutil
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
_LEFT_BY_TOOLS = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist", "shared")


def copy_of_checkout(folder):
    return shutil.copytree(CHECKOUT, folder, ignore=_LEFT_BY_TOOLS)
