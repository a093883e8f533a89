"""What `host` and `join` share: the player's choices, a line about each race, and the loop with no window."""

import json
import signal
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from racer.cli.race_request import chosen_players
from racer.files import InputError, plain_text
from racer.lab.report import kart_report
from racer.net.autopilot import Autopilot
from racer.net.game import NetGame
from racer.net.guest import Guest
from racer.net.lobby.model import Wishes, pick_of
from racer.net.racing.net_race import NetRace, paint_checksum
from racer.net.racing.predicted_race import PredictedRace
from racer.net.sockets import Wire
from racer.net.unattended import Unattended
from racer.profile.household import last_household
from racer.replay.replay_file import save_replay
from racer.sim.entrant import COLOURS
from racer.sim.modes import MODES
from racer.sim.tuning import DT


def wishes_of(arguments: Namespace) -> Wishes:
    picks, household = tuple(map(pick_of, chosen_players(arguments))), last_household(tell)
    return Wishes(picks, looks=tuple(map(household.looks_in, range(len(picks)))))


def tell(words: object) -> None:
    """Never on stdout, which may hold JSON."""
    print(plain_text(str(words)), file=sys.stderr, flush=True)


class RaceReporter:
    """Reports each race once it has an outcome, and who comes and goes."""

    def __init__(self, game: NetGame, arguments: Namespace) -> None:
        self.races = 0
        self.game = game  # another takes its place when a guest joins again
        self._arguments, self._out = arguments, sys.stdout
        self._latest: NetRace | None = None
        self._unreported: list[NetRace] = []  # the next may begin in the same frame that one ends
        self._names: set[str] = set()

    def update(self) -> None:
        race, names = self.game.race, {it.name for it in self.game.lobby.members if it.is_connected}
        for name in sorted(names ^ self._names):
            tell(f"{name} has {'joined' if name in names else 'gone'}")
        self._names = names
        if race is not None and race is not self._latest:
            self._latest = race
            self._unreported.append(race)
        while self._unreported and self._unreported[0].outcome:
            self._tell_of(self._unreported.pop(0))

    def _tell_of(self, race: NetRace) -> None:
        assert race.outcome
        self.races += 1
        order = ", ".join(kart.entrant.name for kart in race.outcome.standings)
        line = plain_text(f"Race {race.number}, {race.outcome.setup.ground.name}: {order}")
        print(json.dumps(self._report(race)) if self._arguments.json else line, file=self._out, flush=True)
        if self._arguments.save_replay and (tape := race.tape()):
            try:
                save_replay(self._arguments.save_replay, tape)
            except InputError as error:
                tell(error)

    def _report(self, race: NetRace) -> dict[str, Any]:
        game, state = self.game, race.outcome
        assert state
        coverage = MODES[state.setup.mode].coverage(state)
        report = {
            "race": race.number,
            "mode": state.setup.mode,
            "track": {"name": state.setup.ground.name},
            "karts": [kart_report(kart) for kart in state.karts],
            "coverage": {COLOURS[colour]: round(share, 4) for colour, share in coverage.items()},
            "paint_checksum": paint_checksum(state),
        }
        if isinstance(game, Guest) and isinstance(race, PredictedRace) and game.link:
            log = race.log
            report["net"] = {
                "rtt_ms": round(1000 * game.link.round_trip_s, 1),
                "own_correction_m_p99": round(_percentile(log.own_m, 99), 4),
                "other_correction_m_p95": round(_percentile(log.others_m, 95), 4),
                "rollback_ms_p99": round(1000 * _percentile(log.rollback_s, 99), 2),
            }
        return report


def run_headless(game: NetGame, wire: Wire, arguments: Namespace, is_done: Callable[[], bool]) -> None:
    """`is_done` is called once a tick. However it ends, the others are told."""
    unattended = Unattended(game, partial(Autopilot, skill=arguments.skill))
    usual_handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        last = wire.now
        while not (is_done() or game.trouble):
            wire.receive(game)
            seconds, last = wire.now - last, wire.now
            unattended.frame(seconds)
            wire.send(game)
            game.remarks.clear()
            time.sleep(max(0.0, last + DT - wire.now))
    finally:
        signal.signal(signal.SIGTERM, usual_handler)
        game.leave()
        wire.send(game)
        wire.close()


def _percentile(values: list[float], percent: int) -> float:
    return float(np.percentile(values, percent)) if values else 0.0
