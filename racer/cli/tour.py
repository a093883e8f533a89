"""`tour`: plays every event of the tour with no window, on all cores, and saves nothing."""

import json
from argparse import Namespace
from functools import partial
from typing import Any

from rich.console import Console
from rich.progress import track
from rich.table import Table

from racer.controls import IDLE, Controls
from racer.lab.batch import worker_pool
from racer.tour.attempt import play
from racer.tour.event import MOST_STARS, TourEvent
from racer.tour.kinds import EVENT_KINDS
from racer.tour.tour_file import shipped_tour


def run(arguments: Namespace) -> int:
    events = shipped_tour().events
    with worker_pool() as pool:
        played = pool.map(partial(_report, IDLE if arguments.idle else arguments.stand_in), events)
        reports = list(track(played, "Touring", len(events), console=Console(stderr=True), transient=True))
    if arguments.json:
        print(json.dumps(reports))
        return 0
    table = Table("Event", "Kind", "Result", "Stars", box=None)
    for report in reports:
        result = EVENT_KINDS[report["kind"]].reading(report["figure"])
        table.add_row(
            report["name"],
            report["kind"],
            result if report["finished"] else "did not finish",
            "*" * report["stars"],
        )
    Console(markup=False).print(table)
    print(f"{sum(report['stars'] for report in reports)} of {MOST_STARS * len(events)} stars")
    return 0


def _report(stand_in: float | Controls, event: TourEvent) -> dict[str, Any]:
    attempt = play(event, stand_in)
    return {
        "name": event.name,
        "kind": event.kind,
        "stars": attempt.stars,
        "figure": attempt.figure,
        "goals": event.goals,
        "finished": attempt.finished,
    }
