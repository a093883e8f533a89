"""`play`: the game, from its title."""

from argparse import Namespace
from functools import partial

from racer.app import App
from racer.screens.menus.first_title import FirstTitle
from racer.screens.menus.title import Title


def run(arguments: Namespace) -> int:
    app = App(
        arguments.quality,
        arguments.size,
        muted=arguments.mute,
        calm=arguments.calm,
        language=arguments.language,
    )
    if arguments.no_flights:
        app.stage.settings.override(flights=False)
    app.play(FirstTitle(app.stage), home=partial(Title, app.stage))
    return 0
