"""What a packaged build runs in place of main.py. It mends what freezing breaks, then starts the game."""

import os
import sys

# With no locale, or one that is not installed, a frozen Python cannot name files beyond ASCII.
# This comes first because most imports load a library from the install folder.
if sys.getfilesystemencoding() == "ascii" and os.environ.get("LC_ALL") != "C.UTF-8":
    os.execve(sys.executable, sys.argv, os.environ | {"LC_ALL": "C.UTF-8"})

import _imp
import ctypes
import re
from collections.abc import Iterator
from contextlib import suppress
from importlib.machinery import FrozenImporter, ModuleSpec
from importlib.util import module_from_spec, spec_from_file_location
from multiprocessing import resource_tracker, spawn
from pathlib import Path
from types import ModuleType

PROGRAM_FOLDER = Path(sys.executable).resolve().parent
DATA_FOLDER = PROGRAM_FOLDER.with_name("Resources") if sys.platform == "darwin" else PROGRAM_FOLDER
LIBRARY = PROGRAM_FOLDER / f"wet_paint__mypyc{'.pyd' if sys.platform == 'win32' else '.so'}"


class FrozenGame:
    """Puts each of the game's modules where a checkout has it, for `install_folder` and for `pkgutil`."""

    def __init__(self, package: str) -> None:
        self._package = package

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        spec = FrozenImporter.find_spec(name) if name.partition(".")[0] == "racer" else None
        if spec:
            spec.origin = spec.loader_state.filename = str(DATA_FOLDER.joinpath(*name.split(".")))
            if spec.submodule_search_locations is not None:
                spec.submodule_search_locations = [spec.origin]
                sys.path_importer_cache[spec.origin] = FrozenGame(name)
        return spec

    def iter_modules(self, prefix: str = "") -> Iterator[tuple[str, bool]]:
        for name in sorted(_imp._frozen_module_names()):  # type: ignore[attr-defined]
            package, _, module = name.rpartition(".")
            if package == self._package:
                yield prefix + module, _imp.is_frozen_package(name)


class CompiledSimulation:
    """Starts each compiled module from mypyc's library, as a small extension module does in a wheel."""

    def __init__(self) -> None:
        spec = spec_from_file_location(LIBRARY.stem, LIBRARY)
        assert spec and spec.loader
        self._library = sys.modules[spec.name] = module_from_spec(spec)
        spec.loader.exec_module(self._library)
        signature = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
        self._address_in = signature(("PyCapsule_GetPointer", ctypes.pythonapi))

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not hasattr(self._library, self._capsule_for(name)):
            return None
        return ModuleSpec(name, self, is_package=_imp.is_frozen_package(name))  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        capsule = self._capsule_for(spec.name)
        start = self._address_in(getattr(self._library, capsule), f"{LIBRARY.stem}.{capsule}".encode())
        module: ModuleType = ctypes.PYFUNCTYPE(ctypes.py_object)(start)()
        return module

    def exec_module(self, module: ModuleType) -> None:
        """Starting it has run it."""

    @staticmethod
    def _capsule_for(name: str) -> str:
        return "init_" + name.replace(".", "___")


def serve_multiprocessing() -> None:
    """Its helpers are this same program with other arguments. Returns if this is not one."""
    spawn.freeze_support()
    if tracker := re.fullmatch(
        r"from multiprocessing\.resource_tracker import main;main\((\d+)\)", sys.argv[-1]
    ):
        resource_tracker.main(int(tracker[1]))
        sys.exit()


if __name__ == "__main__":
    sys.meta_path.insert(0, FrozenGame)
    if LIBRARY.is_file() and os.environ.get("WET_PAINT_COMPILED") != "0":
        sys.meta_path.insert(0, CompiledSimulation())
    if sys.platform == "darwin":  # Panda3D has moved into the bundle, where nothing may be written
        with suppress(OSError):
            os.chdir(os.environ.get("PWD") or Path.home())
    os.environ["PYSDL2_DLL_PATH"] = str(DATA_FOLDER / "sdl")
    serve_multiprocessing()

    from racer.cli import main

    sys.exit(main())
