"""`shot`: a picture of one moment of an autopilot race."""

import io
from argparse import Namespace

from racer.cli.race_window import open_race
from racer.files import write_atomically
from racer.input.press import meaning
from racer.sim.tuning import ticks


def run(arguments: Namespace) -> int:
    app, screen = open_race(arguments, offscreen=True)
    if arguments.inspect:
        screen.press(meaning("inspect"))
    screen.presenter.skip_to(ticks(arguments.at))
    png = io.BytesIO()
    app.picture().save(png, "PNG")
    write_atomically(arguments.out, png.getvalue())
    return 0
