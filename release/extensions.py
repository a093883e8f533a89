"""Has mypyc translate the simulation to C, for pip, for scripts/compile and for the archives."""

import os
from pathlib import Path
from typing import Final

from setuptools import Extension

from release.compiled_modules import compiled_modules
from release.initialisers import with_initialisers

_GROUP: Final = "wet_paint"  # with one name for it, an older build cannot be left to ship
LIBRARY: Final = f"{_GROUP}__mypyc"  # holds all the code; each module's own extension only calls it

# Other packages' types are not read, so the C is the same whichever of them are installed, or none.
_TYPE_CHECKING: Final = (
    *("--config-file=", f"--cache-dir={os.devnull}", "--follow-imports=silent"),
    *("--no-site-packages", "--ignore-missing-imports"),
)
_FLAGS: Final = (
    "-fno-plt",
    # A fused multiply and add, or the compiler's own idea of a sine, would round differently from Python.
    "-ffp-contract=off",
    *(f"-fno-builtin-{name}" for name in ("sin", "cos", "tan", "exp", "log", "pow")),
)


def simulation_extensions(c_folder: Path) -> list[Extension]:
    """The library first, and then one for each module. Call from the root of the checkout."""
    from mypyc.build import mypycify  # a build from source does without it

    modules = compiled_modules(Path())
    shadows = [word for module in modules for word in _shadow(module, c_folder)]
    extensions: list[Extension] = mypycify(
        [*_TYPE_CHECKING, *shadows, *map(str, modules)],
        opt_level="1",
        debug_level="0",
        group_name=_GROUP,
        target_dir=str(c_folder),
    )
    for extension in extensions:
        flags = extension.extra_compile_args
        if "-Werror" in flags:  # Microsoft's compiler is given neither kind of flag, and fuses nothing
            extension.extra_compile_args = [it for it in flags if it != "-Werror"] + [*_FLAGS]
    return extensions


def _shadow(module: Path, c_folder: Path) -> tuple[str, ...]:
    """The option that has mypyc read a module with its initialisers written out."""
    shadow = c_folder / "shadows" / module
    shadow.parent.mkdir(parents=True, exist_ok=True)
    shadow.write_text(with_initialisers(module.read_text(encoding="utf-8")), encoding="utf-8")
    return "--shadow-file", str(module), str(shadow)
