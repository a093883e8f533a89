"""`race`: straight into a race."""

import secrets
from argparse import Namespace

from racer.cli.race_window import open_race
from racer.files import check_can_save


def run(arguments: Namespace) -> int:
    if arguments.seed is None:
        arguments.seed = secrets.randbelow(1_000_000)
    if arguments.save_replay:
        check_can_save(arguments.save_replay)
    app, screen = open_race(arguments)
    app.play(screen)
    return 0
