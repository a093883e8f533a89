"""Compiles the code that runs every tick with mypyc, into the folder that `racer.compiled` looks in."""

import shutil
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from mypyc.build import mypycify
from setuptools import setup

from racer import compiled

_EVERY_TICK = (
    *("controls.py", "geometry.py", "track/laps/racing_line.py", "track/route.py", "track/track.py"),
    *("sim/state.py", "sim/tuning.py", "sim/paint.py", "sim/physics.py", "sim/race.py", "sim/rules/*.py"),
    *("ai/blackboard.py", "ai/creek/blackboard.py", "ai/driver.py", "ai/guide.py", "ai/intent.py"),
    *("ai/senses.py", "ai/skills.py", "ai/tree.py", "ai/nodes/*.py", "ai/pilot/*.py"),
)
_ONLY_FOR_TYPES = ("causes.py", "files.py", "language.py")
# Fusing a multiply with an add would round differently from Python, and so change races.
_SAME_ARITHMETIC = "-ffp-contract=off"


def build(folder: Path) -> None:
    """Replaces any older build. The folder appears only once it is whole."""
    source = compiled.PACKAGE
    print("Compiling the simulation, which takes a minute or two", file=sys.stderr)
    compiled.BUILDS.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=compiled.BUILDS) as scratch, chdir(scratch):
        package = Path("racer")
        for file in [*compiled.sources(), *(source / name for name in _ONLY_FOR_TYPES)]:
            (package / file.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, package / file.relative_to(source))
        (package / "__init__.py").touch()
        modules = sorted(str(file) for pattern in _EVERY_TICK for file in package.glob(pattern))
        extensions = mypycify(["--config-file=", *modules], opt_level="1", debug_level="0")
        for extension in extensions:
            extension.extra_compile_args = [*extension.extra_compile_args, _SAME_ARITHMETIC]
        setup(ext_modules=extensions, packages=[], script_args=["-q", "build_ext", "--inplace", "-j", "4"])
        for only_for_types in ("__init__.py", *_ONLY_FOR_TYPES):
            (package / only_for_types).unlink()
        for leftovers in ("build", ".mypy_cache"):
            shutil.rmtree(leftovers)
        for older in compiled.BUILDS.glob("cpython-*"):
            shutil.rmtree(older)
        Path(scratch).chmod(0o755)
        Path(scratch).rename(folder)


if __name__ == "__main__" and not compiled.build_folder().is_dir():
    build(compiled.build_folder())
