"""The time from closing a 1.4 km figure of eight to the first frame of its race's countdown.

python -m benchmarks.loop_to_countdown [QUALITY]

"Race it" is chosen as soon as it can be. The track is saved in a temporary folder.
"""

import math
import os
import sys
import tempfile
import time
from functools import partial

import numpy as np

from racer.app import App
from racer.controls import FULL, Controls, axis
from racer.geometry import wrap
from racer.input.press import meaning
from racer.screens.drive_a_track import DriveATrack
from racer.screens.drive_a_track.painting_screen import Island
from racer.screens.modes.plans import race_screen
from racer.screens.racing.race_screen import RaceScreen
from racer.session import RaceOptions
from racer.sim.state import RaceState
from racer.track.library import Entry

_TURNS = np.linspace(0, math.tau, 200)


def _steer_round(targets: list[list[float]], state: RaceState, kart: int) -> Controls:
    me = state.karts[kart]
    while len(targets) > 1 and math.dist(targets[0], (me.x, me.y)) < 20:
        targets.pop(0)
    x, y = targets[0]
    return Controls(axis(2 * wrap(me.heading - math.atan2(y - me.y, x - me.x))), FULL)


def main(quality: str = "low") -> None:
    app, options = App(quality, (1280, 720), vsync=False), RaceOptions()
    stage = app.stage

    def race(entry: Entry) -> None:
        stage.go(
            lambda: race_screen(stage, options, venue=entry, line=entry.default_line()[0]), entry.track.name
        )

    eight = np.column_stack([135 * np.sin(2 * _TURNS), 150 * (np.cos(_TURNS) - 1)])
    stage.devices.anyone.drive = partial(_steer_round, eight.tolist())
    stage.go(
        partial(DriveATrack, stage, options, on_race=race, on_edit=race, on_leave=stage.quit, place=Island(0))
    )
    app.frame(0.0)
    app.screen.press(meaning("record"))
    while not stage.coming:
        cpu, wall = time.process_time(), time.perf_counter()
        app.screen.update(0.2)
    shown_at = time.perf_counter()
    while not isinstance(app.screen, RaceScreen):
        dt, shown_at = time.perf_counter() - shown_at, time.perf_counter()
        app.frame(dt)
        if not isinstance(app.screen, RaceScreen):
            app.screen.press(meaning("choose"))
    app.draw()
    cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
    print(f"{stage.built_track.length:,.0f} m on {quality}: {wall:.1f} s, and {cpu:.1f} s of CPU time")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["WET_PAINT_HOME"] = home
        main(*sys.argv[1:])
