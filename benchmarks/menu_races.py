"""An evening's play through the menus, and what it leaves behind: `python -m benchmarks.menu_races`.

A scripted player with both assists on races on each track in turn. After every fourth race they watch its
replay or its highlights, fight a battle in the next arena, and play their next event of the tour.
"""

import argparse
import gc
import json
import os
import resource
import tempfile
from functools import partial
from pathlib import Path

import racer.cli  # noqa: F401  # first, since it sets up numpy as the game has it

# isort: split
from direct.showbase.MessengerGlobal import messenger
from msgspec import structs

from racer.app import App
from racer.profile.player import RaceChoices
from racer.profile.settings import Help
from racer.screens.menus.title import Title
from racer.screens.racing.race_screen import RaceScreen
from racer.sim.setup import USUAL_MODE
from racer.track import library
from racer.track.arena.arena_files import arena_files
from tests.support.title import ENGINE_KEYS, way_to

_TICKS_A_FRAME = 240
_RACES_A_ROUND = 4
_MOST_PAGES = 6  # between the title and a race


def press(app: App, *keys: str) -> None:
    for key in keys:
        messenger.send("key-down", [key])
        messenger.send("key-up", [key])
        app.frame(0.1)


def go_to_the_title(app: App) -> None:
    app.stage.go(partial(Title, app.stage))
    app.frame(0.1)


def play_to_the_results(app: App, entry: str) -> None:
    """`entry` is one of the title's. Each page on the way is taken as it stands."""
    press(app, *way_to(entry, ENGINE_KEYS))
    for _ in range(_MOST_PAGES):
        if not isinstance(app.screen, RaceScreen):
            press(app, "enter")
    race = app.screen
    assert isinstance(race, RaceScreen)
    app.frame(0.1)
    press(app, "x")  # any key ends the flight
    while not race.pages.page:
        race.presenter.skip_to(race.session.state.tick + _TICKS_A_FRAME)
        app.frame(0.1)


def visit_the_theatre(app: App, highlights: bool) -> None:
    assert isinstance(app.screen, RaceScreen)
    app.screen.watch_replay(highlights)
    press(app, *["arrow_right"] * (0 if highlights else 6))
    for _ in range(10):
        app.frame(0.1)


def left_behind(app: App) -> dict[str, int]:
    gc.collect()
    base = app.stage.base
    resident_pages, shared_pages = map(int, Path("/proc/self/statm").read_text().split()[1:3])
    app.stage.clear_scene()  # the race behind the title has a random cast, which would blur the counts
    return {
        "memory_mb": resident_pages * resource.getpagesize() // 2**20,
        "libraries_mb": shared_pages * resource.getpagesize() // 2**20,  # of that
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
    parser.add_argument("--karts", type=int, default=12)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["WET_PAINT_HOME"] = home
        tracks, arenas = arguments.tracks or [listing.key for listing in library.listings()], arena_files()
        app = App("low", (1280, 720))
        profile = app.stage.profile
        app.stage.change_settings(assists=(Help(steering=True, auto_accelerate=True),) * 4)
        profile.change(
            choices=RaceChoices(laps=1, karts=arguments.karts),
            battle=structs.replace(profile.value.battle, minutes=1, karts=arguments.karts),
        )

        def report(what: str) -> None:
            go_to_the_title(app)
            print(json.dumps({"after": what, **left_behind(app)}), flush=True)

        report("the start")
        for number in range(arguments.races):
            profile.change(track=tracks[number % len(tracks)])
            play_to_the_results(app, USUAL_MODE)
            rounds, into_the_round = divmod(number, _RACES_A_ROUND)
            if into_the_round < _RACES_A_ROUND - 1:
                report(f"race {number + 1}")
                continue
            visit_the_theatre(app, highlights=rounds % 2 == 1)
            report(f"race {number + 1} and the theatre")
            profile.change(arena=arenas[rounds % len(arenas)].key)
            for entry in ("battle", "tour"):
                play_to_the_results(app, entry)
                report(entry)


if __name__ == "__main__":
    main()
