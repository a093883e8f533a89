"""`sim`: a race with no window."""

import gc
import json
from argparse import Namespace
from contextlib import nullcontext
from dataclasses import replace

from rich.console import Console
from rich.table import Table

from racer.ai.roster import draw_stand_in
from racer.cli.race_request import race_options, where_to_race
from racer.files import InputError, atomic_file, check_can_save, plain_text
from racer.lab.report import RaceReport, run_race
from racer.replay.replay_file import save_replay
from racer.session import Session
from racer.sim.modes import MODES
from racer.sim.modes.mode import Mode


def run(arguments: Namespace) -> int:
    for option in ("stall", "paint_blind", "driver", "kart", "colour"):
        if getattr(arguments, option) and arguments.stand_in is None:
            raise InputError(
                f"--{option.replace('_', '-')}", "needs --stand-in, since it is about the player's kart"
            )
    if arguments.save_replay:
        check_can_save(arguments.save_replay)
    options = race_options(arguments, has_player=arguments.stand_in is not None)
    options = replace(
        options, stand_in=arguments.stand_in, stall=arguments.stall, paint_blind=arguments.paint_blind
    )
    if options.players and not arguments.driver:
        first, *others = options.players
        options = replace(options, players=(first._replace(character=draw_stand_in(options.seed)), *others))
    venue, line, options = where_to_race(arguments, options)
    session = Session(options.setup_on(venue), line, options)
    gc.freeze()  # or each full collection would walk through every module

    with atomic_file(arguments.trace) if arguments.trace else nullcontext() as trace:
        report = run_race(session, trace, arguments.sync_test)
    if arguments.save_replay:
        save_replay(arguments.save_replay, session.tape())
    if arguments.json:
        print(json.dumps(report))
    else:
        _print_results(report, MODES[options.mode])
    return 0


def _print_results(report: RaceReport, mode: Mode) -> None:
    counts = {mode.score_heading: "score", **mode.counts} if mode.score_heading else mode.counts
    times = ("Time", mode.lap_heading) if mode.lap_heading else ()
    table = Table("", "Driver", "Kart", *times, *counts, box=None)
    for kart in sorted(report["karts"], key=lambda kart: kart["place"]):
        time = f"{kart['time_s']:.2f}" if kart["finished"] else "did not finish"
        best_lap = f"{min(kart['laps_s']):.2f}" if kart["laps_s"] else ""
        table.add_row(
            str(kart["place"]),
            f"{kart['name']} ({'stand-in' if kart['player'] else kart['personality']})",
            kart["kart"],
            *((time, best_lap) if times else ()),
            *(str(kart[count]) for count in counts.values()),
        )
    track = report["track"]
    line = f", line {report['line']}" if mode.needs_a_track else ""
    size = f"{track['floor_m2']:,.0f} square metres" if mode.needs_an_arena else f"{track['length_m']:,.0f} m"
    print(plain_text(f"{track['name']}, {size}, seed {report['seed']}{line}"))
    Console(markup=False).print(table)
    for crew in report.get("crews", ()):
        names = ", ".join(report["karts"][kart]["name"] for kart in crew["karts"])
        won = (
            f"{report['coverage'][crew['colour']]:.1%}" if mode.needs_an_arena else f"{crew['points']} points"
        )
        print(plain_text(f"Crew {crew['place']}: {crew['colour']}, {won} ({names})"))
    if sync := report.get("sync"):
        print(f"{sync['exact']} of {sync['rewinds']} rewinds exact; the worst is {sync['worst_m']:g} m off.")
