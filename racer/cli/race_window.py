"""Opens the window on the race that `race`, `shot` and `bench` ask for."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial

from racer.app import App
from racer.cli.race_request import in_the_creek, on_a_circuit, race_options
from racer.screens.modes.creek import CreekScreen
from racer.screens.modes.time_trial import TimeTrialScreen
from racer.screens.racing.race_screen import RaceScreen


def open_race(arguments: Namespace, *, offscreen: bool = False, vsync: bool = True) -> tuple[App, RaceScreen]:
    """Bad input is refused before there is a window. Only `race` lets a person drive."""
    options = race_options(arguments)
    make: Callable[..., RaceScreen] = partial(CreekScreen, options=options)
    if not in_the_creek(arguments):
        entry, line, options = on_a_circuit(arguments, options)
        screen = TimeTrialScreen if arguments.mode == "time-trial" else RaceScreen
        make = partial(screen, entry=entry, line=line, options=options)
    app = App(
        arguments.quality,
        arguments.size,
        offscreen=offscreen,
        vsync=vsync,
        muted=arguments.mute,
        calm=arguments.calm,
    )
    autopilot = arguments.command != "race" or arguments.autopilot
    return app, make(app.stage, autopilot=autopilot, replay_path=getattr(arguments, "save_replay", None))
