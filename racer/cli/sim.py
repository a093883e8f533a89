"""`sim`: a race with no window."""

import json
from argparse import Namespace
from contextlib import nullcontext
from dataclasses import replace

from rich.console import Console
from rich.table import Table

from racer.ai.roster import draw_stand_in
from racer.cli.race_request import in_the_creek, on_a_circuit, race_options
from racer.files import InputError, atomic_file, check_can_save, plain_text
from racer.lab.report import RaceReport, run_race
from racer.replay.replay_file import save_replay
from racer.session import Player, Session
from racer.session.creek import CreekSession

_RACE_COUNTS = {"Boosts": "drift_boosts", "Items": "items_used", "Rescues": "rescues"}
_CREEK_COUNTS = {"Bugs": "bugs", "Boosts": "drift_boosts"}


def run(arguments: Namespace) -> int:
    for option in ("stall", "driver", "kart"):
        if getattr(arguments, option) and arguments.stand_in is None:
            raise InputError(f"--{option}", "needs --stand-in, since it is about the player's kart")
    if arguments.save_replay:
        check_can_save(arguments.save_replay)
    options = race_options(arguments, has_player=arguments.stand_in is not None)
    options = replace(options, stand_in=arguments.stand_in, stall=arguments.stall)
    if options.players and not arguments.driver:
        options = replace(
            options, players=(Player(draw_stand_in(options.seed), arguments.kart), *options.players[1:])
        )
    if creek := in_the_creek(arguments):
        session: Session = CreekSession(options)
    else:
        entry, line, options = on_a_circuit(arguments, options)
        session = Session(options.setup_on(entry.track), line, options)

    with atomic_file(arguments.trace) if arguments.trace else nullcontext() as trace:
        report = run_race(session, trace)
    if arguments.save_replay:
        save_replay(arguments.save_replay, session.tape())
    if arguments.json:
        print(json.dumps(report))
    else:
        _print_results(report, creek)
    return 0


def _print_results(report: RaceReport, creek: bool) -> None:
    counts = _CREEK_COUNTS if creek else _RACE_COUNTS
    table = Table("", "Driver", "Kart", "Time", "Crossed" if creek else "Best lap", *counts, box=None)
    for kart in sorted(report["karts"], key=lambda kart: kart["place"]):
        table.add_row(
            str(kart["place"]),
            f"{kart['name']} ({'stand-in' if kart['player'] else kart['personality']})",
            kart["kart"],
            f"{kart['time_s']:.2f}" if kart["finished"] else "did not finish",
            f"{min(kart['laps_s']):.2f}" if kart["laps_s"] else "",
            *(str(kart[count]) for count in counts.values()),
        )
    track = report["track"]
    line = "" if creek else f", line {report['line']}"
    print(plain_text(f"{track['name']}, {track['length_m']:,.0f} m, seed {report['seed']}{line}"))
    Console(markup=False).print(table)
