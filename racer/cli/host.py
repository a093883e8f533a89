"""`host`: open a network game."""

import math
import secrets
from argparse import Namespace

from racer.cli.network import RaceReporter, run_headless, tell, wishes_of
from racer.cli.race_request import race_options, where_to_race
from racer.files import InputError, check_can_save
from racer.net.addresses import Whereabouts, own_addresses
from racer.net.host import Host
from racer.net.lobby.model import Programme
from racer.net.lobby.schedule import Schedule
from racer.net.racing.sent_setup import NETWORK_MODES
from racer.net.sockets import Wire
from racer.net.transport.protocol import MOST_PEOPLE
from racer.profile.player import RaceChoices
from racer.sim.modes import MODES

_USUAL_NAME = "Wet Paint"
_LAST_WORDS_S = 10.0  # that it waits for guests to hear the last results


def run(arguments: Namespace) -> int:
    if arguments.save_replay:
        check_can_save(arguments.save_replay)
    name, own = (
        (arguments.name or _USUAL_NAME, None)
        if arguments.headless
        else (arguments.name or "", wishes_of(arguments))
    )
    host = Host(name, _schedule(arguments), own, arguments.code)
    wire = Wire.for_a_host(arguments.bind, arguments.port)
    places = own_addresses() if arguments.bind in (None, "0.0.0.0", "::") else [arguments.bind]
    to_type = " or ".join(str(Whereabouts(it, wire.port)) for it in places)
    tell(f"Hosting on port {wire.port}. Join at {to_type}")
    keeper = _Timekeeper(host, wire, arguments)
    if arguments.headless:
        run_headless(host, wire, arguments, keeper.is_done)
    else:
        from racer.cli.network_window import host_in_a_window

        host_in_a_window(host, wire, places, arguments, keeper.is_done)
    return 0


class _Timekeeper:
    """Starts the first race when enough have come, and ends the game after the last."""

    def __init__(self, host: Host, wire: Wire, arguments: Namespace) -> None:
        self._host, self._wire, self._reporter = host, wire, RaceReporter(host, arguments)
        self._wait_for: int | None = arguments.wait_for
        self._races: float = arguments.races or math.inf
        self._is_headless: bool = arguments.headless
        self._ends_at = math.inf
        host.is_taking_races = self._wait_for is None

    def is_done(self) -> bool:
        host = self._host
        self._reporter.update()
        while self._is_headless and host.problems:
            tell(host.problems.pop(0))
        if self._wait_for and host.room.people >= self._wait_for:
            self._wait_for, host.is_taking_races = None, True
            host.start()
        if self._reporter.races < self._races:
            return False
        host.is_taking_races, self._ends_at = False, min(self._ends_at, self._wire.now + _LAST_WORDS_S)
        return host.has_told_everybody or self._wire.now > self._ends_at


def _schedule(arguments: Namespace) -> Schedule:
    if arguments.seed is None:
        arguments.seed = secrets.randbelow(1_000_000)
    options = race_options(arguments)
    mode = MODES[options.mode]
    if mode.name not in NETWORK_MODES:
        raise InputError("--mode", f"{mode.called} cannot be played over a network")
    if options.karts > MOST_PEOPLE:
        raise InputError("--karts", f"a network game has room for {MOST_PEOPLE}, not {options.karts}")
    if arguments.cup and (arguments.track or mode.needs_an_arena):
        raise InputError("--cup", "chooses its own tracks; give no track, arena or --mode with it")
    for flag in ("rival", "ai", *(() if arguments.track else ("line",))):
        if getattr(arguments, flag):
            raise InputError(f"--{flag}", "is not for a network game, or a vote")
    only = None
    if arguments.track:
        venue, line, options = where_to_race(arguments, options)
        assert venue
        only = venue, line
    choices = RaceChoices(
        laps=arguments.laps,
        karts=options.karts,
        items=options.rules.items,
        speed_class=arguments.speed_class,
        mirror=arguments.mirror,
        crews=arguments.crews,
        difficulty=options.difficulty,
    )
    programme = Programme(
        kind="battle" if mode.needs_an_arena else "cup" if arguments.cup else "race",
        choices=choices,
        minutes=options.rules.minutes,
        crew_count=options.crew_count,
    )
    return Schedule(programme, options, only)
