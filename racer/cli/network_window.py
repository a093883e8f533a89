"""Opens the window on a network game that the command line has begun."""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing, redirect_stdout
from functools import partial
from typing import Unpack

from racer.cli.window import open_window
from racer.net.autopilot import Autopilot
from racer.net.guest import Guest
from racer.net.host import Host
from racer.net.lobby.model import Wishes
from racer.net.sockets import Wire
from racer.screens.network.connection import Connection
from racer.screens.network.game_screen import Attending, Calling, NetworkGameScreen
from racer.ui.network.lobby_page import Invitation


def host_in_a_window(
    host: Host, wire: Wire, addresses: list[str], arguments: Namespace, is_done: Callable[[], bool]
) -> None:
    """`is_done` is called once a frame."""
    invitation = Invitation(addresses, wire.port, arguments.code)
    _play(Connection(host, wire), arguments, invitation=invitation, is_done=is_done)


def join_in_a_window(
    guest: Guest, new_guest: Callable[[str, Wishes], Guest], arguments: Namespace, is_done: Callable[[], bool]
) -> None:
    """`new_guest` is given the join code, each time that the player tries again."""

    def dial(code: str, wishes: Wishes) -> Connection:
        return Connection(new_guest(code, wishes), Wire.for_a_guest())

    calling = Calling(arguments.address, dial, arguments.code)
    _play(Connection(guest, Wire.for_a_guest()), arguments, calling=calling, is_done=is_done)


def _play(connection: Connection, arguments: Namespace, **attending: Unpack[Attending]) -> None:
    if arguments.autopilot:
        attending["autopilot"] = partial(Autopilot, skill=arguments.skill)
    with closing(connection), redirect_stdout(sys.stderr if arguments.json else sys.stdout):
        app = open_window(arguments)
        app.play(NetworkGameScreen(app.stage, connection, **attending))
