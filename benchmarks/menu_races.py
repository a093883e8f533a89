"""Races one after another through the menus, and what each leaves behind: `python -m benchmarks.menu_races`.

A scripted player with both assists on goes from the title to the results and back, on each track in turn.
"""

import argparse
import gc
import json
import os
import resource
import tempfile
from functools import partial
from pathlib import Path

from direct.showbase.MessengerGlobal import messenger

from racer.app import App
from racer.profile.player import RaceChoices
from racer.profile.settings import Help
from racer.screens.menus.title import Title
from racer.screens.racing.race_screen import RaceScreen
from racer.sim.setup import USUAL_MODE
from racer.track import library

_TICKS_A_FRAME = 240


def race_from_the_title(app: App, track: str) -> None:
    def press(*keys: str) -> None:
        for key in keys:
            messenger.send("key-down", [key])
            messenger.send("key-up", [key])
            app.frame(0.1)

    app.stage.profile.change(track=track)
    app.stage.go(partial(Title, app.stage, USUAL_MODE))
    app.frame(0.1)
    press("enter", "enter", "enter")
    race = app.screen
    assert isinstance(race, RaceScreen)
    while not race.pages.page:
        race.presenter.skip_to(race.session.state.tick + _TICKS_A_FRAME)
        app.frame(0.1)
    press("arrow_up", "enter", "escape", "escape")
    assert isinstance(app.screen, Title)


def left_behind(app: App) -> dict[str, int]:
    gc.collect()
    base = app.stage.base
    resident_pages = int(Path("/proc/self/statm").read_text().split()[1])
    return {
        "memory_mb": resident_pages * resource.getpagesize() // 2**20,
        "peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 2**10,
        "python_objects": len(gc.get_objects()),
        "tasks": len(base.task_mgr.getAllTasks()),
        "event_handlers": sum(len(messenger.whoAccepts(event) or ()) for event in messenger.getEvents()),
        "scene_nodes": sum(
            root.find_all_matches("**;+s").get_num_paths() for root in (base.render, base.render2d)
        ),
        "display_regions": base.win.get_num_display_regions(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", help="default: the shipped tracks")
    parser.add_argument("--races", type=int, default=32)
    parser.add_argument("--karts", type=int, default=8)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.setdefault("WET_PAINT_HOME", home)
        tracks = arguments.tracks or [listing.key for listing in library.listings()]
        app = App("low", (1280, 720))
        app.stage.change_settings(assists=(Help(steering=True, auto_accelerate=True),) * 4)
        app.stage.profile.change(choices=RaceChoices(laps=1, karts=arguments.karts))
        app.stage.go(partial(Title, app.stage))
        app.frame(0.0)
        for number in range(arguments.races):
            race_from_the_title(app, tracks[number % len(tracks)])
            # The race behind the title has a random cast, which would blur the count.
            app.stage.clear_scene()
            print(json.dumps({"race": number + 1, **left_behind(app)}), flush=True)


if __name__ == "__main__":
    main()
