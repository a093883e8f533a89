"""The game has two forms, source and compiled. `scripts/test` names the one that it is testing."""

import json
import logging
import os
import re
import shutil
import subprocess
import sys
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES

import pytest
from PIL import Image

from racer.cli.log import logging_run
from racer.files import install_folder
from release import background
from release import compiled_modules as listing
from release.compile import COPY
from tests.packaged.checkout import CHECKOUT, copy_of_checkout

COMPILED = os.environ.get("WET_PAINT_COMPILED") == "1"
LISTED = {
    ".".join(file.with_suffix("").parts).removesuffix(".__init__")
    for file in listing.compiled_modules(CHECKOUT)
}
needs_both_forms = pytest.mark.skipif(not COMPILED, reason="runs with the compiled form")


def play(folder, *arguments):
    """What the game in a folder prints, and which of its modules it loads as extensions."""
    command = [sys.executable, "-v", folder / "main.py", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    return done.stdout, set(re.findall(r"extension module '(racer\..*)' loaded", done.stderr))


def test_the_tests_import_the_form_that_they_claim():
    extensions = {name for name in LISTED if not import_module(name).__file__.endswith(".py")}
    assert extensions == (LISTED if COMPILED else set())


def test_the_processes_that_tests_start_run_that_form_too():
    _, extensions = play(install_folder(), "sim", "marigold-harbour", "--karts", 1, "--laps", 1)
    assert bool(extensions) == COMPILED
    script = "import racer; print(racer.__file__)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == str(
        install_folder() / "racer" / "__init__.py"
    )


def test_no_extension_hides_the_checkouts_source():
    assert [file for suffix in EXTENSION_SUFFIXES for file in (CHECKOUT / "racer").rglob(f"*{suffix}")] == []


@needs_both_forms
@pytest.mark.parametrize(
    "race",
    [
        "teacup-tumble --laps 1 --stand-in 0.5",
        "creek --karts 2",
        "clock-yard --mode battle --minutes 1 --karts 4",
    ],
)
def test_source_and_compiled_run_the_same_race(race):
    command = ("sim", *race.split(), "--seed", 3, "--json")
    (source, none), (compiled, some) = play(CHECKOUT, *command), play(CHECKOUT / COPY, *command)
    assert not none and some & LISTED
    assert json.loads(source) | {"cpu_seconds": 0} == json.loads(compiled) | {"cpu_seconds": 0}


@needs_both_forms
def test_source_and_compiled_draw_the_same_picture(tmp_path):
    def picture(folder):
        path = tmp_path / "shot.png"
        options = ("--at", 3, "--seed", 3, "--size", "320x180", "--quality", "low", "--out", path)
        play(folder, "shot", "marigold-harbour", *options)
        with Image.open(path) as image:
            return image.tobytes()

    source = picture(CHECKOUT)
    assert len(set(source)) > 100 and source == picture(CHECKOUT / COPY)


def test_a_pattern_that_matches_nothing_stops_the_build(monkeypatch):
    monkeypatch.setattr(listing, "PATTERNS", (*listing.PATTERNS, "sim/moved/*.py"))
    with pytest.raises(FileNotFoundError, match=r"matches sim/moved/\*\.py:"):
        listing.compiled_modules(CHECKOUT)


def test_the_background_compiles_only_with_a_compiler_and_never_repeats_a_failure(tmp_path, monkeypatch):
    script, tries = tmp_path / "scripts/compile", tmp_path / "tries"
    script.parent.mkdir()
    script.write_text(f'#!/bin/sh\necho tried >>"{tries}"\necho "no luck"\nexit 1\n')
    script.chmod(0o755)
    tries.touch()

    def tries_after(source, compiler):
        monkeypatch.setattr(background, "digest_of", lambda _: source)
        monkeypatch.setenv("CC", compiler)
        background.compile_once(tmp_path)
        return tries.read_text().count("tried")

    starts = [("old", "no-such-compiler"), ("old", "sh"), ("old", "sh"), ("edited", "sh")]
    assert [tries_after(*start) for start in starts] == [0, 1, 1, 2]
    assert (tmp_path / background.LOG).read_text() == "no luck\n"


def test_the_log_says_which_form_is_running(tmp_path, monkeypatch):
    monkeypatch.setenv("WET_PAINT_HOME", str(tmp_path))
    with logging_run([]) as log:
        logging.getLogger("racer").info("Anything")
    assert f"The simulation {'is compiled' if COMPILED else 'runs from source'}\n" in log.path.read_text()


@pytest.fixture
def checkout(tmp_path):
    """A checkout of its own, already compiled."""
    folder = copy_of_checkout(tmp_path.resolve() / "checkout")
    shutil.copytree(CHECKOUT / COPY, folder / COPY, symlinks=True)
    return folder


def game_folder(checkout, switch=""):
    """Where the scripts would run the game from."""
    script = 'source scripts/environment.sh && venv="$0" && game_folder'
    environment = os.environ | {"WET_PAINT_COMPILED": switch}
    found = subprocess.check_output(["bash", "-c", script, sys.prefix], cwd=checkout, env=environment)
    return checkout / os.fsdecode(found.strip())


@needs_both_forms
def test_the_compiled_copy_is_used_unless_it_is_switched_off(checkout):
    assert game_folder(checkout) == checkout / COPY
    assert game_folder(checkout, switch="0") == checkout


@needs_both_forms
def test_the_compiled_copy_is_not_used_while_anything_that_went_into_it_differs(checkout):
    only_imported = "racer/sim/events.py"
    for name in (listing.compiled_modules(checkout)[0], only_imported, "setup.py"):
        original = (checkout / name).read_bytes()
        (checkout / name).write_bytes(original + b"# an edit\n")
        assert game_folder(checkout) == checkout, name
        (checkout / name).unlink()
        assert game_folder(checkout) == checkout, name
        (checkout / name).write_bytes(original)
        assert game_folder(checkout) == checkout / COPY, name


@needs_both_forms
def test_any_other_edit_reaches_the_compiled_copy_without_compiling(checkout):
    (checkout / "racer" / "added").mkdir()
    (checkout / "racer" / "added" / "words.py").write_text("print('edited')")
    (checkout / "main.py").write_text("import racer.added.words, racer.api")
    printed, extensions = play(game_folder(checkout))
    assert printed == "edited\n" and extensions

    shutil.rmtree(checkout / "racer" / "added")
    assert not (game_folder(checkout) / "racer" / "added").exists()
