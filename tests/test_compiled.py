"""`scripts/test` compiles the simulation first, so that every other test runs on the compiled copy."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from racer import compiled
from racer.files import install_folder

pytestmark = pytest.mark.skipif(not compiled.build_folder().is_dir(), reason="run scripts/compile first")


def python(*arguments, use_compiled="1", folder=None):
    environment = os.environ | {"WET_PAINT_COMPILED": use_compiled}
    command, folder = [sys.executable, *arguments], folder or install_folder()
    return subprocess.check_output(command, cwd=folder, env=environment, text=True)


def runs_from_source(**options):
    return python("-c", "import racer.sim.race as race; print(race.__file__)", **options).endswith(".py\n")


@pytest.mark.parametrize("race", ["terracotta-gorge --laps 1 --stand-in 0.5", "creek --karts 2"])
def test_source_and_compiled_run_the_same_race(race):
    command = ("main.py", "sim", *race.split(), "--seed", "3", "--json")
    reports = [json.loads(python(*command, use_compiled=each)) | {"cpu_seconds": 0} for each in "01"]
    assert reports[0] == reports[1]


def test_a_build_is_used_until_it_is_switched_off_or_its_source_is_edited(tmp_path):
    for name in ("racer", compiled.BUILDS.name):
        shutil.copytree(install_folder() / name, tmp_path / name)
    shutil.copy(install_folder() / "config.prc", tmp_path)
    assert not runs_from_source(folder=tmp_path)
    assert runs_from_source(folder=tmp_path, use_compiled="0")
    with (tmp_path / "racer" / "ai" / "personalities" / "ace.py").open("a") as file:
        file.write("# an edit\n")
    assert runs_from_source(folder=tmp_path)
