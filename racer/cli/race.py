"""`race`: straight into a race."""

import secrets
from argparse import Namespace
from dataclasses import replace

from racer.app import App
from racer.cli.race_request import race_options, track_and_line
from racer.files import check_can_save
from racer.screens.race_screen import RaceScreen


def run(arguments: Namespace) -> int:
    options = race_options(arguments)
    if arguments.seed is None:
        options = replace(options, seed=secrets.randbelow(1_000_000))
    if arguments.save_replay:
        check_can_save(arguments.save_replay)
    entry, line = track_and_line(arguments)
    app = App(arguments.quality, arguments.size, muted=arguments.mute, calm=arguments.calm)
    app.play(
        RaceScreen(
            app.stage, entry, line, options, autopilot=arguments.autopilot, replay_path=arguments.save_replay
        )
    )
    return 0
