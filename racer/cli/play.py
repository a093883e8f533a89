"""`play`: the game, from its title."""

from argparse import Namespace
from functools import partial

from racer.cli.window import open_window
from racer.screens.menus.first_title import FirstTitle
from racer.screens.menus.title import Title


def run(arguments: Namespace) -> int:
    app = open_window(arguments)
    if arguments.no_flights:
        app.stage.settings.override(flights=False)
    app.play(FirstTitle(app.stage), home=partial(Title, app.stage))
    return 0
