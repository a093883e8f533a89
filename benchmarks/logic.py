"""The game's own work in a frame, at frame rates that a machine with no GPU cannot reach.

Every frame is drawn, but the game is told that it took a 60th or a 144th of a second.
"""

import argparse
import json
import time

import numpy as np

from racer.cli.arguments import build_parser
from racer.cli.race_window import open_race
from racer.sim.tuning import ticks

_FRAME_RATES = (60, 144)
_FRAMES_A_SAMPLE = 24


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("track", nargs="?", default="marigold-harbour")
    parser.add_argument("--seconds", type=int, default=20, help="of the race; each is sampled once")
    asked = parser.parse_args()
    command = ["bench", asked.track, "--karts", "12", "--seed", "1", "--quality", "low", "--size", "1280x720"]
    app, screen = open_race(build_parser().parse_args(command), vsync=False)

    costs: dict[int, list[float]] = {rate: [] for rate in _FRAME_RATES}
    for second in range(asked.seconds):
        screen.presenter.skip_to(ticks(second))
        for rate in _FRAME_RATES:
            for _ in range(_FRAMES_A_SAMPLE):
                app.draw()
                started = time.thread_time()
                screen.update(1 / rate)
                costs[rate].append(time.thread_time() - started)
    print(
        json.dumps({f"logic_ms at {rate} fps": round(1e3 * np.mean(each), 2) for rate, each in costs.items()})
    )


if __name__ == "__main__":
    main()
