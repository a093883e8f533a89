"""The wheel, the notices and the Mac signatures. scripts/check-package tries the archives themselves."""

import hashlib
import json
import os
import shutil
import struct
import subprocess
import sys
import tarfile
from zipfile import ZipFile

import pytest

from release.initialisers import with_initialisers
from release.mac import signed_again
from release.notices import FILE_NAME, write_notices
from tests.packaged.checkout import CHECKOUT, copy_of_checkout
from tests.support.tracks import SHIPPED

NOT_FOR_PLAYERS = {"art", "benchmarks", "docs", "examples", "release", "scripts", "tests"}


def build(kind, source, out):
    script = f"from setuptools import build_meta; build_meta.build_{kind}({str(out)!r})"
    done = subprocess.run([sys.executable, "-c", script], cwd=source, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return next(out.iterdir())


def test_a_wheel_made_from_the_sdist_has_every_file_and_runs_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("WET_PAINT_COMPILED", raising=False)
    monkeypatch.setenv("CC", "no-such-compiler")
    source = copy_of_checkout(tmp_path / "source")
    nested = [path.relative_to(source) for path in source.glob("*/**/*") if path.is_file()]
    wanted = {
        f"racer/{path.as_posix().removeprefix('racer/')}"
        for path in nested
        if path.parts[0] not in NOT_FOR_PLAYERS
    }
    with tarfile.open(build("sdist", source, tmp_path / "sdist")) as sdist:
        sdist.extractall(tmp_path / "unpacked", filter="data")
    with ZipFile(build("wheel", next((tmp_path / "unpacked").iterdir()), tmp_path / "wheel")) as wheel:
        assert {name for name in wheel.namelist() if "-info/" not in name} == wanted | {"racer/config.prc"}
        wheel.extractall(tmp_path / "installed")

    command = [
        sys.executable,
        "-c",
        "import racer.cli as c; print(c.__file__); c.main()",
        "track",
        "list",
        "--json",
    ]
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
    where, listed = subprocess.check_output(command, cwd="/", env=environment, text=True).split("\n", 1)
    assert where.startswith(str(tmp_path)) and len(json.loads(listed)) == len(SHIPPED)


def test_setup_refuses_to_compile_into_the_checkout():
    command = [sys.executable, "setup.py", "build_ext", "--inplace"]
    environment = os.environ | {"WET_PAINT_COMPILED": "1", "CC": "no-such-compiler"}
    done = subprocess.run(command, cwd=CHECKOUT, env=environment, capture_output=True, text=True)
    assert done.returncode == 1 and "would hide every later edit" in done.stderr


def small_project(folder):
    """The real build, round one module that uses numpy."""
    for name in ("release", "racer"):
        (folder / name).mkdir(parents=True)
    for file in (CHECKOUT / "setup.py", *CHECKOUT.glob("release/*.py")):
        shutil.copy(file, folder / file.relative_to(CHECKOUT))
    with (folder / "release/compiled_modules.py").open("a") as listing:
        listing.write('PATTERNS = ("sums.py",)\n')
    (folder / "setup.cfg").write_text("[options]\npackages = racer\n")
    (folder / "racer/__init__.py").touch()
    (folder / "racer/sums.py").write_text("import numpy\n\nTOTAL: float = numpy.sum([1.0, 2.0])\n")
    return folder


def test_neither_another_packages_types_nor_a_failing_compiler_stops_an_install(tmp_path):
    project = small_project(tmp_path / "project")
    site = tmp_path / "site"
    (site / "numpy-stubs").mkdir(parents=True)
    (site / "numpy-stubs/__init__.pyi").write_text("def sum() -> str: ...\n")
    # It passes the first trial and the module's own extension, but not the library.
    compiler = tmp_path / "cc"
    compiler.write_text(
        '#!/bin/sh\ncase "$*" in *__native*) echo "gave up" >&2; exit 1;; esac\nexec cc "$@"\n'
    )
    compiler.chmod(0o755)

    def build_ext(**variables):
        command = [sys.executable, "setup.py", "build_ext", "--build-lib", "out", "--parallel", "2"]
        environment = os.environ | {"PYTHONPATH": str(site)} | variables
        return subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)

    done = build_ext(CC=str(compiler), WET_PAINT_COMPILED="")
    assert done.returncode == 0 and "gave up" in done.stderr and "will run from source" in done.stderr
    assert list(project.rglob("*.so")) == []
    assert build_ext(CC="no-such-compiler", WET_PAINT_COMPILED="1").returncode == 1


def test_only_plain_dataclasses_are_given_an_initialiser_and_no_line_moves():
    plain = "@dataclass(slots=True)\nclass Plain:\n    a: float\n    b: int | None = 3\n\n\n"
    others = [
        plain.replace("slots=True", "frozen=True"),
        plain.replace("= 3", "= field(default_factory=int)"),
        plain.replace("class Plain", "class Plain(Base)"),
        plain.replace("= 3", "= 3\n    def __post_init__(self): ..."),
    ]
    assert [with_initialisers(it) for it in others] == others
    written, names = with_initialisers(plain), {"dataclass": lambda **_: lambda kind: kind}
    exec(written, names)
    assert vars(names["Plain"](1.5)) == {"a": 1.5, "b": 3} and written.count("\n") == plain.count("\n")


def fake_wheel(folder, name, *files):
    path = folder / f"{name}-1.0-py3-none-any.whl"
    with ZipFile(path, "w") as wheel:
        wheel.writestr(f"{name}-1.0.dist-info/METADATA", f"Name: {name}\nVersion: 1.0\n")
        for file in files:
            wheel.writestr(file, f"The words of {file}")
    return path


def test_notices_quote_each_licence_and_refuse_what_has_none(tmp_path, monkeypatch):
    monkeypatch.chdir(CHECKOUT)
    panda3d = fake_wheel(tmp_path, "panda3d", "info/LICENSE", "libpanda.so.1.10", "libreadline.so.6")
    (tmp_path / "libpanda.so.1.10").touch()
    write_notices(tmp_path, [panda3d])
    notices = (tmp_path / FILE_NAME).read_text()
    wanted = ("The words of info/LICENSE", "PYTHON SOFTWARE FOUNDATION", "Open Font License", "Frank Wen")
    assert [words for words in wanted if words not in notices] == []

    with pytest.raises(ValueError, match=r"bare.*no licence"):
        write_notices(tmp_path, [panda3d, fake_wheel(tmp_path, "bare")])
    (tmp_path / "libreadline.so.6").touch()
    with pytest.raises(ValueError, match="libreadline"):
        write_notices(tmp_path, [panda3d])


def mach_o(filling, ad_hoc=True, signed_filling=None):
    """A page and a half of program, its signature, and the game's code after them."""
    header = struct.pack("<4s12xI12x4I", b"\xcf\xfa\xed\xfe", 1, 0x1D, 16, 6144, 128)
    signed = header.ljust(6144, signed_filling or filling)
    hashes = b"".join(hashlib.sha256(signed[start : start + 4096]).digest() for start in (0, 4096))
    directory = struct.pack(">9I4B4x", 0xFADE0C02, 108, 0x20001, 2 * ad_hoc, 44, 0, 0, 2, 6144, 32, 2, 0, 12)
    signature = struct.pack(">5I", 0xFADE0CC0, 128, 1, 0, 20) + directory + hashes
    return header.ljust(6144, filling) + signature + b"the game"


def test_an_edited_mac_program_is_signed_again_in_place():
    universal = struct.pack(">7I", 0xCAFEBABE, 1, 0, 0, 64, 0, 0).ljust(64, b"\0")
    for start in (b"", universal):
        assert signed_again(start + mach_o(b"b", signed_filling=b"a")) == start + mach_o(b"b")
    assert signed_again(mach_o(b"a", ad_hoc=False)) == mach_o(b"a", ad_hoc=False)
    with pytest.raises(ValueError, match="its maker signed"):
        signed_again(mach_o(b"b", ad_hoc=False, signed_filling=b"a"))
