"""Opens the window on the race that `race`, `shot` and `bench` ask for."""

from argparse import Namespace
from dataclasses import replace

from racer.app import App
from racer.cli.race_request import race_options, where_to_race
from racer.cli.window import open_window
from racer.screens.menus.choices import in_their_looks
from racer.screens.modes.plans import race_screen
from racer.screens.racing.race_screen import RaceScreen


def open_race(arguments: Namespace, *, offscreen: bool = False, vsync: bool = True) -> tuple[App, RaceScreen]:
    """Bad input is refused before there is a window. Only `race` lets a person drive."""
    venue, line, options = where_to_race(arguments, race_options(arguments))
    app = open_window(arguments, offscreen=offscreen, vsync=vsync)
    autopilot = arguments.command != "race" or arguments.autopilot
    if not autopilot:
        options = replace(options, players=in_their_looks(app.stage, options.players))
    replay_path = getattr(arguments, "save_replay", None)
    return app, race_screen(
        app.stage, options, venue=venue, line=line, autopilot=autopilot, replay_path=replay_path
    )
