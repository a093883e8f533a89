"""`balance`: many seeded races, and what they show."""

import json
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.progress import track
from rich.table import Table

from racer.cli.given_track import given_track
from racer.cli.outputs import check_can_plot
from racer.files import InputError
from racer.lab import driving, fairness, paint, winners
from racer.lab.batch import TrialBatch, worker_pool
from racer.lab.trial import Outcome
from racer.session import RaceOptions
from racer.sim.setup import Rules
from racer.track import library
from racer.track.storage.track_file import save_track_file

STUDIES = {
    study.__name__: study
    for study in (
        *(fairness.company, fairness.earned, fairness.script, fairness.easy, fairness.auto),
        *(fairness.assists, paint.paint, paint.choices, winners.winners),
        *(driving.pace, driving.skills, driving.drifting, driving.field),
        *(driving.personalities, driving.behaviours),
    )
}
_USUAL_STUDIES = ["company", "earned", "script"]


def run(arguments: Namespace) -> int:
    names = _studies_named(arguments.study or _USUAL_STUDIES)
    if arguments.plots:
        check_can_plot("--plots")
    given = arguments.tracks or [str(path) for path in library.shipped_tracks()]
    entries = [given_track(arguments, name, reads_laps=False) for name in given]
    titles = [entry.track.name for entry in entries]

    options = RaceOptions(karts=arguments.karts, rules=Rules(arguments.laps), players=())
    seeds = range(arguments.seed, arguments.seed + arguments.seeds)
    results = {}
    with TemporaryDirectory() as scratch, worker_pool() as pool:
        tracks = [
            _for_workers(entry, Path(scratch, f"{number}.toml")) for number, entry in enumerate(entries)
        ]
        batch = TrialBatch(tracks, seeds, options, pool, _with_progress_bar)
        for name in names:
            results[name] = {figure: round(value, 3) for figure, value in STUDIES[name](batch).items()}
            if not arguments.json:
                _print_table(name, results[name])
        if arguments.plots:
            from racer.lab.plots import write_plots

            write_plots(batch, arguments.plots)
    if arguments.json:
        print(json.dumps({"tracks": titles, "seeds": len(seeds), "studies": results}))
    return 0


def _for_workers(entry: library.Entry, scratch: Path) -> str:
    """They open a track by its path alone, so a circuit file is handed over as it was read here."""
    if entry.path.suffix.lower() == ".toml":
        return str(entry.path)
    save_track_file(scratch, entry.track.design)
    return str(scratch)


def _studies_named(names: list[str]) -> list[str]:
    if unknown := [name for name in names if name not in ("all", *STUDIES)]:
        raise InputError("--study", f"'{unknown[0]}' is not one of all, {', '.join(STUDIES)}")
    return list(STUDIES) if "all" in names else names


def _with_progress_bar(outcomes: Iterator[Outcome], total: int) -> Iterator[Outcome]:
    yield from track(outcomes, "Racing", total=total, console=Console(stderr=True), transient=True)


def _print_table(name: str, figures: fairness.Figures) -> None:
    table = Table(name, "", box=None)
    for figure, value in figures.items():
        table.add_row(figure, f"{value:g}")
    Console(markup=False).print(table, "")
