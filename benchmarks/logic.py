"""The processor's work in a frame, with 12 karts, at a frame rate that the machine need not be able to reach.

Every frame is drawn, but the game is told that it took the same time. Logic is all but the drawing.
By default it takes the GPU's path, and Mesa's driver accepts each call and draws nothing, so that what is
timed is what a processor would do beside a GPU. With --software, Mesa really draws, on the game's own thread.
"""

import argparse
import os
import time

import numpy as np

from benchmarks.draw_calls import open_place, shipped_tracks
from racer.app import App


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("places", nargs="*", help="tracks and arenas; default: the shipped tracks")
    parser.add_argument("--seconds", type=float, default=20.0, help="from GO")
    parser.add_argument("--fps", type=int, default=60)
    parser.add_argument("--players", type=int, default=1)
    parser.add_argument("--software", action="store_true", help="on low, at 1280x720")
    asked = parser.parse_args()
    os.environ["LP_NUM_THREADS"], os.environ["WET_PAINT_GPU"] = "0", str(int(not asked.software))
    if not asked.software:
        os.environ["GALLIUM_NOOP"] = "1"
    app = (
        App("low", (1280, 720), offscreen=True) if asked.software else App("high", (320, 180), offscreen=True)
    )
    print(
        f"{'CPU time, ms':20}" + "".join(f"{it:>12}" for it in ("logic", "drawing", "frame p99", "slowest"))
    )
    for key in asked.places or shipped_tracks():
        screen, costs = open_place(app, key, asked.players), []
        while screen.state.time < asked.seconds:
            started = time.thread_time()
            screen.update(1 / asked.fps)
            app.stage.update(1 / asked.fps)
            updated = time.thread_time()
            app.draw()
            if screen.state.tick > 0:
                costs.append((1e3 * (updated - started), 1e3 * (time.thread_time() - updated)))
        screen.close()
        frames = np.sum(costs, axis=1)
        figures = *np.mean(costs, axis=0), np.percentile(frames, 99), frames.max()
        print(f"{key:20}" + "".join(f"{figure:12.2f}" for figure in figures), flush=True)


if __name__ == "__main__":
    main()
