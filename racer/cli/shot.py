"""`shot`: a picture of one moment of an autopilot race."""

from argparse import Namespace

from racer.app import App
from racer.cli.race_request import race_options, track_and_line
from racer.files import write_atomically
from racer.input.press import meaning
from racer.screens.race_screen import RaceScreen
from racer.sim.tuning import ticks


def run(arguments: Namespace) -> int:
    options = race_options(arguments)
    entry, line = track_and_line(arguments)
    app = App(arguments.quality, arguments.size, offscreen=True, calm=arguments.calm)
    screen = RaceScreen(app.stage, entry, line, options, autopilot=True)
    if arguments.inspect:
        screen.press(meaning("inspect"))
    screen.skip_to(ticks(arguments.at))
    write_atomically(arguments.out, app.picture())
    return 0
