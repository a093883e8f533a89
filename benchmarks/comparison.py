"""The simulation's speed against SuperTuxKart's: `python -m benchmarks.comparison [--command wet-paint]`.

Both race 12 karts with items and no window. They take turns, so that other load slows them alike. Each figure
is race seconds for each CPU second. The other game's loading is left out by taking a short race from a long.
"""

import argparse
import json
import os
import re
import resource
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path

from racer.files import install_folder

_OFFLINE = '<?xml version="1.0"?>\n<stkconfig version="8"><enable_internet value="2"/></stkconfig>\n'
_THEIR_RACE = ("--no-graphics", "--track=hacienda", "--numkarts=12", "--difficulty=3")


def our_speed(command: str, track: str) -> float:
    options = ("--seed", "1", "--difficulty", "expert", "--json")
    race = json.loads(subprocess.check_output([command, "sim", track, *options]))
    return race["race_seconds"] / race["cpu_seconds"]


def their_speed(program: str) -> float:
    (short_s, short_cpu_s), (long_s, long_cpu_s) = (_their_race(program, laps) for laps in (1, 4))
    return (long_s - short_s) / (long_cpu_s - short_cpu_s)


def _their_race(program: str, laps: int) -> tuple[float, float]:
    """Its length and its CPU time."""
    with tempfile.TemporaryDirectory() as home:
        settings = Path(home, "supertuxkart/config-0.10/config.xml")
        settings.parent.mkdir(parents=True)
        settings.write_text(_OFFLINE)
        folders = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"), home)
        before = _childrens_cpu_seconds()
        command = [program, *_THEIR_RACE, f"--profile-laps={laps}"]
        said = subprocess.check_output(command, env=os.environ | folders, stderr=subprocess.STDOUT, text=True)
    (last_finish,) = re.findall(r"profile: min \S+ +max (\S+)", said)
    return float(last_finish), _childrens_cpu_seconds() - before


def _childrens_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", default=["teacup-tumble", "pigment-works"])
    parser.add_argument("--command", default=str(install_folder() / "scripts/play"))
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    program = shutil.which("supertuxkart") or "/usr/games/supertuxkart"
    speeds: dict[str, list[float]] = {name: [] for name in ("SuperTuxKart", *arguments.tracks)}
    for _ in range(arguments.rounds):
        speeds["SuperTuxKart"].append(their_speed(program))
        for track in arguments.tracks:
            speeds[track].append(our_speed(arguments.command, track))
    for name, each in speeds.items():
        times = statistics.median(each) / statistics.median(speeds["SuperTuxKart"])
        print(f"{name}: {', '.join(f'{speed:.1f}' for speed in each)}; {times:.2f} times")


if __name__ == "__main__":
    main()
