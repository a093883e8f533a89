"""`bench`: how fast an autopilot race draws, uncapped."""

import json
import sys
import time
from argparse import Namespace
from contextlib import redirect_stdout
from dataclasses import replace

import numpy as np

from racer.cli.race_window import open_race
from racer.screens.racing.counting_draws import frames_drawn
from racer.sim.tuning import DT


def run(arguments: Namespace) -> int:
    with redirect_stdout(sys.stderr):  # what the race has to say is not part of the result
        figures = _measure(arguments)
    lines = [f"{name:<13} {value}" for name, value in figures.items()]
    print(json.dumps(figures) if arguments.json else "\n".join(lines))
    return 0


def _measure(arguments: Namespace) -> dict[str, float | str]:
    app, screen = open_race(arguments, offscreen=arguments.offscreen, vsync=False)
    app.stage.renderer.set_scale(arguments.render_scale)
    screen.update(0.0)
    app.draw()
    load_s = time.perf_counter() - arguments.started
    last_frame = time.perf_counter()
    while screen.session.state.tick < 0:  # the countdown, in which the game finishes getting ready
        dt, last_frame = time.perf_counter() - last_frame, time.perf_counter()
        screen.update(dt)
        app.stage.update(dt)
        app.draw()

    frames, logic = [DT], []
    while sum(frames) < arguments.seconds:
        started = time.perf_counter()
        screen.update(frames[-1])
        logic.append(time.perf_counter() - started)
        app.draw()
        frames.append(time.perf_counter() - started)

    screen.options = replace(
        screen.options, seed=screen.options.seed - 1
    )  # so that it is the same race again
    started = time.perf_counter()
    screen.race_again()
    screen.update(0.0)
    app.draw()
    restart_s = time.perf_counter() - started
    # In the restarted race, since counting takes time.
    calls = [sum(each.draw_calls for each in frame) for frame in frames_drawn(screen, arguments.seconds)]

    return {
        "fps": round(len(logic) / sum(frames[1:]), 1),
        "frame_ms_p99": round(1000 * float(np.percentile(frames[1:], 99)), 1),
        "frame_ms_max": round(1000 * max(frames[1:]), 1),
        "logic_ms": round(1000 * float(np.mean(logic)), 2),
        "draw_calls": round(float(np.mean(calls)), 1),
        "load_s": round(load_s, 2),
        "restart_s": round(restart_s, 2),
        "quality": app.stage.renderer.quality,
    }
