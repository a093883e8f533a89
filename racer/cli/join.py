"""`join`: join a network game."""

import time
from argparse import Namespace

from racer.cli.network import RaceReporter, run_headless, tell, wishes_of
from racer.files import InputError, check_can_save
from racer.net import troubles
from racer.net.addresses import look_up, parse_whereabouts
from racer.net.guest import Guest
from racer.net.lobby.model import Wishes
from racer.net.sockets import Wire
from racer.profile.household import last_household
from racer.profile.network import remembered_network


def run(arguments: Namespace) -> int:
    if arguments.save_replay:
        check_can_save(arguments.save_replay)
    where, wishes = parse_whereabouts(arguments.address), wishes_of(arguments)
    addresses, memory = look_up(where), remembered_network(tell).value
    name = arguments.name or last_household(tell).profile.value.name

    def new_guest(code: str, wishes: Wishes) -> Guest:
        return Guest(addresses, name, memory.token, wishes, code, time.perf_counter)

    guest = new_guest(arguments.code, wishes)
    reporter, is_unattended = RaceReporter(guest, arguments), arguments.headless or arguments.autopilot

    def try_again(code: str, wishes: Wishes) -> Guest:
        reporter.game = again = new_guest(code, wishes)
        return again

    def is_done() -> bool:
        reporter.update()
        return is_unattended and reporter.game.trouble is not None

    if arguments.headless:
        run_headless(guest, Wire.for_a_guest(), arguments, is_done)
    else:
        from racer.cli.network_window import join_in_a_window

        join_in_a_window(guest, try_again, arguments, is_done)
    if is_unattended and (trouble := reporter.game.trouble):
        if trouble != troubles.HOST_LEFT:
            raise InputError(str(where), trouble)
        tell(f"{where}: {trouble}")
    return 0
