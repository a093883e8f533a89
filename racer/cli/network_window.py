"""Opens the window on a network game that the command line has begun."""

from argparse import Namespace
from collections.abc import Callable

from racer.net.game import NetGame
from racer.net.sockets import Wire


def run_in_a_window(game: NetGame, wire: Wire, arguments: Namespace, is_done: Callable[[], bool]) -> None:
    """`is_done` is called once a frame."""
    raise NotImplementedError
