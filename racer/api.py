"""The Python API. With `racer.drivers` and `racer.gym`, it keeps working from one release to the next.

Every other module is internal.
"""

from collections.abc import Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from racer.ai.own.nodes import Drive
from racer.ai.own.own_driver import OwnDriver
from racer.files import InputError, check_between
from racer.lab.report import run_race
from racer.session import RaceOptions, Session
from racer.session.driver_files import driver_in
from racer.sim.setup import MAX_KARTS, MAX_LAPS, Rules
from racer.track.circuits.reading import Reading, checked
from racer.track.library import open_track

__all__ = ["InputError", "simulate"]


def simulate(
    track: str | PathLike[str],
    *,
    karts: int = 12,
    laps: int | None = None,
    seed: int = 0,
    skill: float | None = None,
    items: bool = True,
    line: str | PathLike[str] | None = None,
    units: str | None = None,
    scale: float = 1.0,
    up: str | None = None,
    drivers: Sequence[Drive | str | PathLike[str]] = (),
) -> dict[str, Any]:
    """Run an AI race with no window, and return what `sim --json` would print for the same options.

    `drivers` are your own, as functions or as Python files. They start at the back.
    """
    check_between("karts", karts, 1, MAX_KARTS)
    check_between("laps", 1 if laps is None else laps, 1, MAX_LAPS)
    check_between("skill", skill or 0, 0, 1)
    check_between("drivers", len(drivers), 0, MAX_KARTS)
    entry = open_track(fspath(track), checked(Reading(units, scale, up)))
    invited = tuple(OwnDriver.of(it) if callable(it) else driver_in(Path(it)) for it in drivers)
    rules = Rules(laps or entry.track.design.laps, items)
    options = RaceOptions(karts=karts, rules=rules, seed=seed, players=(), skill=skill, invited=invited)
    followed = entry.default_line(options.difficulty)[0] if line is None else entry.line(fspath(line))
    return run_race(Session(options.setup_on(entry.track), followed, options))
