"""The CPU time of a frame on low without a GPU, in this checkout against another.

The two draw the same moments a frame each in turn, so a machine whose speed wanders treats them alike.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from contextlib import redirect_stdout
from pathlib import Path

import numpy as np

from racer.app import App
from racer.screens.modes.plans import race_screen
from racer.session import RaceOptions
from racer.sim.tuning import ticks
from racer.track import library

_MOMENTS_S = (2, 5, 8, 11)
_FRAMES_A_MOMENT, _FRAME_S = 6, 1 / 45
_SETTLING_FRAMES = 40


def _serve(tracks: list[str]) -> None:
    """Draws a frame for each line that it reads, and answers with its milliseconds."""
    answers = sys.stdout
    with redirect_stdout(sys.stderr):
        app = App("low", (1280, 720), vsync=False, muted=True)
        for name in tracks:
            entry, options = library.open_track(name), RaceOptions(karts=8, seed=1)
            screen = race_screen(app.stage, options, venue=entry, line=entry.line("computed"), autopilot=True)
            for _ in range(_SETTLING_FRAMES):
                screen.update(0.0)
                app.stage.update(0.0)
            for seconds in _MOMENTS_S:
                screen.presenter.skip_to(ticks(seconds))
                for _ in range(_FRAMES_A_MOMENT):
                    sys.stdin.readline()
                    started = time.process_time()
                    screen.update(_FRAME_S)
                    app.draw()
                    print(1e3 * (time.process_time() - started), file=answers, flush=True)
            screen.close()


def _start(checkout: Path, tracks: list[str]) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        [sys.executable, Path(__file__).resolve(), "--serve", ".", *tracks],
        cwd=checkout,
        env={**os.environ, "PYTHONPATH": str(checkout), "LP_NUM_THREADS": "0"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def _frame_ms(game: "subprocess.Popen[str]") -> float:
    assert game.stdin and game.stdout
    print(file=game.stdin, flush=True)
    return float(game.stdout.readline())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path)
    parser.add_argument("tracks", nargs="+")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    asked = parser.parse_args()
    if asked.serve:
        _serve(asked.tracks)
        return
    with _start(asked.other.resolve(), asked.tracks) as other, _start(Path.cwd(), asked.tracks) as this:
        for track in asked.tracks:
            frames = [
                [(_frame_ms(other), _frame_ms(this)) for _ in range(_FRAMES_A_MOMENT)] for _ in _MOMENTS_S
            ]
            other_ms, this_ms = np.median(frames, axis=1).mean(axis=0).round(1).tolist()
            print(json.dumps({"track": track, "other_ms": other_ms, "this_ms": this_ms}), flush=True)


if __name__ == "__main__":
    main()
