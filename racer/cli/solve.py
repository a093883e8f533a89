"""`track solve`: a search for the best lap."""

import json
import time
from argparse import Namespace

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

from racer.ai.difficulty import MASTER
from racer.causes import Cause
from racer.cli.given_track import given_track
from racer.cli.outputs import check_can_plot
from racer.files import InputError, check_can_save, plain_text, write_atomically
from racer.lab.search.solving import as_the_best, driven_by, driven_with, solve
from racer.replay.replay_file import save_replay


def run(arguments: Namespace) -> int:
    track = given_track(arguments, arguments.track, reads_laps=False).track
    check_can_save(arguments.out)
    if arguments.plot:
        check_can_plot("--plot")
        check_can_save(arguments.plot)
    expert = driven_by(1.0, track)
    if not expert.run.finished:
        raise InputError(arguments.track, Cause("the autopilot cannot get round this track"))

    master = driven_by(MASTER, track)
    start = master if master.run.finished and master.seconds < expert.seconds else expert

    console, began = Console(stderr=True), time.monotonic()
    columns = TextColumn("{task.description}"), BarColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("", total=arguments.seconds)

        def report(best_s: float) -> None:
            progress.update(task, completed=time.monotonic() - began, description=f"Best lap {best_s:.2f} s")

        best = solve(track.design, as_the_best(start), arguments.seconds, report)

    lap = driven_with(best.controls, track)
    save_replay(arguments.out, lap.tape)
    if arguments.plot:
        from racer.lab.search.gains import plot_gains

        write_atomically(arguments.plot, plot_gains(track, expert.run, lap.run))
    if arguments.json:
        laps = {"lap_s": lap, "expert_lap_s": expert, "master_lap_s": master}
        print(json.dumps({key: round(it.seconds, 3) for key, it in laps.items() if it.run.finished}))
    else:
        others = f"the expert's {expert.seconds:.2f}"
        others += f" and the master's {master.seconds:.2f}" if master.run.finished else ""
        print(plain_text(f"{track.name}: {lap.seconds:.2f} s, against {others}"))
    return 0
