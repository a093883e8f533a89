"""Ceilings on what a frame asks of a GPU's driver. docs/performance.md has the figures themselves."""

import os
import subprocess
import sys

import pytest

from racer.files import install_folder


@pytest.mark.parametrize(
    ("players", "ceilings"), [(1, {"monsoon-steps": 133, "clock-yard": 120}), (4, {"night-freight": 450})]
)
def test_twelve_karts_on_high_take_few_draw_calls(players, ceilings):
    command = [
        sys.executable,
        "-m",
        "benchmarks.draw_calls",
        *ceilings,
        "--seconds=3",
        f"--players={players}",
    ]
    done = subprocess.run(
        command, cwd=install_folder(), env=os.environ | {"WET_PAINT_GPU": "1"}, capture_output=True, text=True
    )
    assert done.returncode == 0 and "shader" not in done.stderr.lower(), done.stderr
    counts = {place: float(calls) for place, calls, *_ in map(str.split, done.stdout.splitlines()[1:])}
    assert counts.keys() == ceilings.keys()
    assert all(30 * players < counts[place] <= ceilings[place] for place in counts), counts
