"""Keeps build/compiled: a copy of the checkout in which setup.py has compiled the simulation.

Python prefers an extension module to the source beside it, so one left in the checkout's own racer/ would
hide every later edit. The copy is offered only while the files that were compiled into it are unchanged.
"""

import argparse
import compileall
import fcntl
import hashlib
import json
import os
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from modulefinder import ModuleFinder
from pathlib import Path

from release.compiled_modules import compiled_modules

COPY = Path("build/compiled")
_STAMP = ".compiled-from.json"
_RECIPE = (
    *("setup.py", "release/extensions.py", "release/initialisers.py"),
    *("requirements.txt", "requirements-compile.txt"),
)
# Python follows links to find these two, which would lead it back to the checkout.
_COPIED = ("racer", "main.py")


def current_copy(checkout: Path) -> Path | None:
    """The copy, with the latest of all that is not compiled; or None if it needs compiling."""
    copy = checkout / COPY
    try:
        stamp = json.loads((copy / _STAMP).read_text())
        if stamp["digest"] != _digest(checkout, stamp["inputs"]):
            return None
    except (FileNotFoundError, json.JSONDecodeError):
        return None
    _mirror(checkout, copy)
    return copy


def compile_copy(checkout: Path) -> None:
    """Makes the copy afresh, unless it is current."""
    copy = checkout / COPY
    copy.parent.mkdir(exist_ok=True)
    with copy.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if current_copy(checkout):
            return
        compiled_modules(checkout)  # a bad pattern is reported before the old copy goes
        print("Compiling the simulation, which takes a minute or two", file=sys.stderr)
        shutil.rmtree(copy, ignore_errors=True)
        _mirror(checkout, copy)
        inputs = _inputs(copy)
        stamp = {"inputs": inputs, "digest": _digest(copy, inputs)}
        command = [sys.executable, "setup.py", "--quiet", "build_ext", "--build-lib", ".", "--parallel", "4"]
        subprocess.run(command, cwd=copy, env=os.environ | {"WET_PAINT_COMPILED": "1"}, check=True)
        shutil.rmtree(copy / "build", ignore_errors=True)
        compileall.compile_dir(copy / "racer", quiet=2)  # or the first start would wait for this
        (copy / _STAMP).write_text(json.dumps(stamp))  # last, so that half a build is never used


def digest_of(checkout: Path) -> str:
    """Changes whenever a compiled copy would be out of date."""
    return _digest(checkout, _inputs(checkout))


def _inputs(root: Path) -> list[str]:
    """The compiled modules and all that they import, since mypyc builds in the constants that it finds."""
    finder = ModuleFinder(path=[str(root)])
    for file in compiled_modules(root):
        finder.import_hook(".".join(file.with_suffix("").parts).removesuffix(".__init__"))
    files = [vars(module)["__file__"] for module in finder.modules.values()]
    return sorted(str(Path(file).relative_to(root)) for file in files if file)


def _digest(root: Path, inputs: list[str]) -> str:
    digest = hashlib.sha256(repr((EXTENSION_SUFFIXES, compiled_modules(root))).encode())
    for name in (*_RECIPE, *inputs):
        digest.update(hashlib.sha256((root / name).read_bytes()).digest())
    return digest.hexdigest()


def _mirror(checkout: Path, copy: Path) -> None:
    """Copies the code and links the rest, so that data, docs and tests are where a checkout has them."""
    copy.mkdir(exist_ok=True)
    for entry in checkout.iterdir():
        twin = copy / entry.name
        if entry.name in _COPIED:
            _update(entry, twin)
        elif not (entry.name.startswith((".", "__")) or entry.name == "build" or os.path.lexists(twin)):
            twin.symlink_to(os.path.relpath(entry, copy))


def _update(source: Path, twin: Path) -> None:
    """Makes `twin` the same as `source`, apart from its extension modules and bytecode."""
    if source.is_dir():
        twin.mkdir(exist_ok=True)
        for name in {entry.name for folder in (source, twin) for entry in folder.iterdir()}:
            if name != "__pycache__" and not name.endswith(tuple(EXTENSION_SUFFIXES)):
                _update(source / name, twin / name)
    elif source.is_file():
        if not twin.is_file() or twin.read_bytes() != source.read_bytes():
            shutil.copy2(source, twin)
    elif twin.is_dir():
        shutil.rmtree(twin)
    else:
        twin.unlink(missing_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--find", action="store_true", help="compile nothing; print the folder to run from")
    checkout = Path.cwd()
    if parser.parse_args().find:
        print(current_copy(checkout) or checkout)
        return
    try:
        compile_copy(checkout)
    except (FileNotFoundError, subprocess.CalledProcessError) as error:
        sys.exit(f"Nothing was compiled. {error}")


if __name__ == "__main__":
    main()
