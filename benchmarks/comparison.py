"""Speed against SuperTuxKart's: `python -m benchmarks.comparison [--frames] [--command wet-paint]`.

The two games take turns, so that other load slows them alike. Both race 12 karts with items and no window,
and each figure is race seconds for each CPU second. The other game's loading is left out by taking a short
race from a long. With `--frames`, which needs a display and Mesa, both draw 8 karts at 1280x720 on their
lowest settings for 12 s, and each figure is frames a second.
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

_SETTINGS = """<?xml version="1.0"?>
<stkconfig version="8"><enable_internet value="2"/><Video max_texture_size="256"/><GFX geometry_level="2"/>
</stkconfig>
"""
_THEIR_RACE = ("--track=hacienda", "--difficulty=3")
_THEIR_EFFECTS = (
    *("glow", "bloom", "light-shaft", "dof", "particles", "animated-characters", "motion-blur", "mlaa"),
    *("ssao", "ibl", "hd-textures", "dynamic-lights"),
)
_DRAWN_S = 12


def our_speed(command: str, track: str) -> float:
    options = ("--seed", "1", "--difficulty", "expert", "--json")
    race = json.loads(subprocess.check_output([command, "sim", track, *options]))
    return race["race_seconds"] / race["cpu_seconds"]


def our_frame_rate(command: str, track: str) -> float:
    options = ("--karts", "8", "--size", "1280x720", "--quality", "low", "--seconds", str(_DRAWN_S))
    return json.loads(subprocess.check_output([command, "bench", track, *options, "--seed", "1", "--json"]))[
        "fps"
    ]


def their_speed(program: str) -> float:
    (short_s, short_cpu_s), (long_s, long_cpu_s) = (_their_race(program, laps) for laps in (1, 4))
    return (long_s - short_s) / (long_cpu_s - short_cpu_s)


def their_frame_rate(program: str) -> float:
    """As Mesa counts it, twice a second."""
    lowest = ("--anisotropic=0", "--shadows=0", *(f"--disable-{it}" for it in _THEIR_EFFECTS))
    options = ("--numkarts=8", "--windowed", "--screensize=1280x720", f"--profile-time={_DRAWN_S}", *lowest)
    with tempfile.TemporaryDirectory() as counts:
        _run(program, *options, GALLIUM_HUD="fps", GALLIUM_HUD_VISIBLE="false", GALLIUM_HUD_DUMP_DIR=counts)
        return statistics.median(map(float, Path(counts, "fps").read_text().split()[-2 * _DRAWN_S :]))


def _their_race(program: str, laps: int) -> tuple[float, float]:
    """Its length and its CPU time."""
    before = _childrens_cpu_seconds()
    said = _run(program, "--no-graphics", "--numkarts=12", f"--profile-laps={laps}")
    (last_finish,) = re.findall(r"profile: min \S+ +max (\S+)", said)
    return float(last_finish), _childrens_cpu_seconds() - before


def _run(program: str, *options: str, **variables: str) -> str:
    with tempfile.TemporaryDirectory() as home:
        settings = Path(home, "supertuxkart/config-0.10/config.xml")
        settings.parent.mkdir(parents=True)
        settings.write_text(_SETTINGS)
        variables |= dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"), home)
        command = [program, *_THEIR_RACE, *options]
        return subprocess.check_output(
            command, env=os.environ | variables, stderr=subprocess.STDOUT, text=True
        )


def _childrens_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", default=["teacup-tumble", "pigment-works"])
    parser.add_argument("--command", default=str(install_folder() / "scripts/play"))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--frames", action="store_true")
    arguments = parser.parse_args()
    program = shutil.which("supertuxkart") or "/usr/games/supertuxkart"
    theirs, ours = (their_frame_rate, our_frame_rate) if arguments.frames else (their_speed, our_speed)
    speeds: dict[str, list[float]] = {name: [] for name in ("SuperTuxKart", *arguments.tracks)}
    for _ in range(arguments.rounds):
        speeds["SuperTuxKart"].append(theirs(program))
        for track in arguments.tracks:
            speeds[track].append(ours(arguments.command, track))
    for name, each in speeds.items():
        times = statistics.median(each) / statistics.median(speeds["SuperTuxKart"])
        print(f"{name}: {', '.join(f'{speed:.1f}' for speed in each)}; {times:.2f} times")


if __name__ == "__main__":
    main()
