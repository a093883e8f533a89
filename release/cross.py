"""Compiles the simulation for an archive's platform, with Zig's C compiler.

Only the library is built. frozen_main.py starts the modules in it, so they need no extensions of their own.
"""

import os
import subprocess
import sys
import sysconfig
from functools import cache
from pathlib import Path

from setuptools import Extension

from release.extensions import LIBRARY, simulation_extensions

# The Macs are left out: nothing that is built for them here can be tried.
COMPILED_PLATFORMS = ("manylinux2014_x86_64", "win_amd64")


def add_simulation(folder: Path, platform: str) -> None:
    library = _library()
    command = [sys.executable, "-m", "ziglang", "cc", "-shared", "-s", "-DNDEBUG", "-fwrapv"]
    command += [*library.extra_compile_args, *(f"-I{headers}" for headers in library.include_dirs)]
    command += library.sources
    command += _for_windows(folder) if platform.startswith("win") else _for_linux(folder)
    subprocess.run(command, check=True)
    for by_product in folder.glob("*.lib"):
        by_product.unlink()


@cache
def _library() -> Extension:
    """The same C serves every platform."""
    return simulation_extensions(Path("build/apps/c"))[0]


def _for_linux(folder: Path) -> list[str]:
    headers = sysconfig.get_path("include")
    return ["-target", "x86_64-linux-gnu.2.17", f"-I{headers}", "-o", str(folder / f"{LIBRARY}.so")]


def _for_windows(folder: Path) -> list[str]:
    python = Path(os.environ["WINDOWS_PYTHON"])
    return [
        *("-target", "x86_64-windows-gnu", f"-I{python / 'include'}", str(python / "libs/python313.lib")),
        *("-include", str(Path(__file__).with_name("ucrt_maths.h"))),
        *("-o", str(folder / f"{LIBRARY}.pyd")),
    ]
