"""Kills copies of the game while they save, and checks that all that they had saved is there. Not on Windows.

Two processes at a time save in one user folder as fast as they can, through the game's own code, and
report each save once it is done. After each pair is killed, every report so far is checked.

python -m benchmarks.kills
"""

import argparse
import json
import os
import random
import signal
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from racer.files import sweep_user_folder, user_folder
from racer.profile.cup import CupProgress, Racer, cup_to_continue, end_cup, keep_cup
from racer.profile.player import PROFILE_FILE, RaceChoices
from racer.profile.records import RecordBook
from racer.profile.settings import SETTINGS_FILE
from racer.profile.stored import Remembered
from racer.screens.workshop.autosave import Autosave
from racer.session import RaceOptions
from racer.sim.setup import Rules
from racer.track import library
from racer.track.editing.history import History
from racer.track.laps.lap_columns import LapColumns, read_lap_columns, write_lap_columns
from racer.track.library.recorded_laps import RecordedLaps

Report = tuple[str, Any]
_CUP_RACES = 1000


def refuse(problem: object) -> None:
    raise AssertionError(problem)


@cache
def samples() -> tuple[library.Entry, LapColumns, CupProgress]:
    entry = library.open_track("marigold-harbour")
    racers = tuple(Racer.of(entrant) for entrant in RaceOptions(karts=2).roster())
    cup = CupProgress(
        name="", tracks=(entry.key,) * _CUP_RACES, choices=RaceChoices(), seed=0, racers=racers, rival=None
    )
    return entry, read_lap_columns(entry.lap_files()[0]), cup


def book() -> RecordBook:
    return RecordBook(samples()[0].track.design, Rules(laps=3), refuse)


def saves(copy: str, better: float) -> Iterator[Report]:
    """One copy's, without end. It reads each file once, so what it remembers is always stale."""
    entry, lap, cup = samples()
    profile, settings = Remembered(PROFILE_FILE, refuse), Remembered(SETTINGS_FILE, refuse)
    records, recorded, history = book(), RecordedLaps(entry), History(lap)
    draft = Autosave(history, user_folder() / "drafts" / f"{copy}.csv", write_lap_columns, refuse)
    cup, run, chance = replace(cup, name=copy), records.expert.kept(), random.Random(copy)
    splits = list(run.splits)
    for step in count():
        name = f"{copy}-{step}"
        match chance.choice(("trophy", "hint", "binding", "record", "cup", "lap", "draft")):
            case "trophy":
                key, place = f"cup {chance.randrange(100)}", chance.randint(1, 12)
                best = min(place, profile.value.trophies.get(key, place))
                profile.change(trophies=profile.value.trophies | {key: best})
                yield "trophy", (key, place)
            case "hint":
                profile.change(hints_done=(*profile.value.hints_done, name))
                yield "hint", name
            case "binding":
                settings.change(bindings={"pad": settings.value.bindings.get("pad", {}) | {name: ("a",)}})
                yield "binding", name
            case "record":
                pace = chance.uniform(1.0, 1.01) - better
                run.splits[:] = [split * pace for split in splits]
                records.enter(run)
                yield "record", run.splits[-1]
            case "cup":
                keep_cup(cup := cup.after((0, 1)))
                yield "cup", (copy, len(cup.races))
            case "lap":
                yield "lap", (recorded.add(lap, name).name, name)
            case "draft":
                history.do(LapColumns(lap.columns, {"step": str(step)}))
                draft.keep()
                yield "draft", (copy, step)


def start(reports: Iterator[Report], most: int | None = None) -> Callable[[], list[Report]]:
    """Runs them in a new process. The result kills it, unless it stops by itself, and gives its reports."""
    told = tempfile.TemporaryFile()  # noqa: SIM115
    if not (process := os.fork()):
        try:
            for _, report in zip(range(most or 10**9), reports, strict=False):
                os.write(told.fileno(), json.dumps(report).encode() + b"\n")
            os._exit(0)
        finally:
            traceback.print_exc()
            os._exit(1)

    def end() -> list[Report]:
        if most is None:
            os.kill(process, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(process, 0)[1]) in (0, -signal.SIGKILL)
        with told:
            told.seek(0)
            return [tuple(json.loads(line)) for line in told if line.endswith(b"\n")]

    return end


def lost(reports: list[Report], new: list[Report]) -> list[Report]:
    """Cups, laps and drafts are read only when they are `new`."""
    profile, settings = Remembered(PROFILE_FILE, refuse).value, Remembered(SETTINGS_FILE, refuse).value
    records, recorded, races = book(), RecordedLaps(samples()[0]), Counter[str]()
    while cup := cup_to_continue()[0]:
        races[cup.name] = max(races[cup.name], len(cup.races))
        end_cup(cup)
    laps, hints = recorded.entry.recordings_folder, set(profile.hints_done)
    for kind, value in new:
        if kind == "lap":
            read_lap_columns(laps / value[0])

    def drafted(copy: str) -> int:
        return int(read_lap_columns(user_folder() / "drafts" / f"{copy}.csv").notes["step"])

    there = {
        "trophy": lambda won: profile.trophies.get(won[0], 99) <= won[1],
        "hint": lambda name: name in hints,
        "binding": lambda name: name in settings.bindings.get("pad", {}),
        "record": lambda seconds: max(records.record.seconds, records.ghost.splits[-1]) <= seconds,
        "lap": lambda lap: recorded.name_of(laps / lap[0]) == lap[1],
        "cup": lambda cup: races[cup[0]] >= cup[1],
        "draft": lambda draft: drafted(draft[0]) >= draft[1],
    }
    lasting = [report for report in reports if report[0] not in ("cup", "draft")]
    return [(kind, value) for kind, value in lasting + new if not there[kind](value)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument(
        "--turns", type=int, default=300, help="saves by each of two copies that are not killed"
    )
    arguments, chance = parser.parse_args(), random.Random(1)
    with tempfile.TemporaryDirectory() as home:
        os.environ["WET_PAINT_HOME"] = home
        samples()
        ends = [start(saves(copy, 0.0), arguments.turns) for copy in "ab"]
        reports = [report for end in ends for report in end()]
        missing = lost([], reports)
        print(f"two copies side by side: {len(reports)} saves, {len(missing)} lost")

        before, scratch = len(reports), set()
        for pair in range(arguments.kills // 2):
            ends, new = [start(saves(f"{pair}{copy}", pair / 500)) for copy in "ab"], []
            for end in ends:
                time.sleep(chance.uniform(0.0, 0.4))
                new += end()
            scratch |= set(Path(home).rglob(".saving-*"))
            missing += lost(reports, new)
            reports += new
        time.sleep(1.1)
        sweep_user_folder()
        litter = [*Path(home).rglob(".saving-*"), *Path(home).rglob("unreadable-*")]
        print(f"{arguments.kills} kills, {len(scratch)} of them while a file was half written")
        print(f"{len(reports) - before} saves: {dict(Counter(kind for kind, _ in reports[before:]))}")
        print(f"{len(missing)} lost, {len(litter)} files damaged or left behind")
    raise SystemExit(bool(missing or litter))


if __name__ == "__main__":
    main()
