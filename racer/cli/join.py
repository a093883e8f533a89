"""`join`: join a network game."""

import time
from argparse import Namespace

from racer.cli.network import RaceReporter, run_headless, tell, wishes_of
from racer.files import InputError, check_can_save
from racer.net import troubles
from racer.net.addresses import look_up, parse_whereabouts
from racer.net.guest import Guest
from racer.net.sockets import Wire
from racer.profile.network import remembered_network


def run(arguments: Namespace) -> int:
    if arguments.save_replay:
        check_can_save(arguments.save_replay)
    where, wishes = parse_whereabouts(arguments.address), wishes_of(arguments)
    addresses, memory = look_up(where), remembered_network(tell).value
    guest = Guest(
        addresses, arguments.name or memory.name, memory.token, wishes, arguments.code, time.perf_counter
    )
    wire, reporter = Wire.for_a_guest(), RaceReporter(guest, arguments)

    def is_done() -> bool:
        reporter.update()
        return False

    if not arguments.headless:
        from racer.cli.network_window import run_in_a_window

        run_in_a_window(guest, wire, arguments, is_done)
        return 0
    run_headless(guest, wire, arguments, is_done)
    if guest.trouble and guest.trouble != troubles.HOST_LEFT:
        raise InputError(str(where), guest.trouble)
    tell(f"{where}: {guest.trouble}")
    return 0
