"""Opens the window as the command line asks."""

from argparse import Namespace

from racer.app import App


def open_window(arguments: Namespace, *, offscreen: bool = False, vsync: bool = True) -> App:
    return App(
        arguments.quality,
        arguments.size,
        offscreen=offscreen,
        vsync=vsync,
        muted=arguments.mute,
        calm=arguments.calm,
        language=arguments.language,
    )
