"""The Python API. It keeps working from one release to the next; every other module is internal."""

from os import PathLike, fspath
from typing import Any

from racer.files import InputError
from racer.lab.report import run_race
from racer.session import RaceOptions, Session
from racer.sim.setup import MAX_KARTS, MAX_LAPS, Rules
from racer.track.circuits.reading import SCALES, UNITS, UP_AXES, Reading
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
) -> dict[str, Any]:
    """Run an AI race with no window, and return what `sim --json` would print for the same options."""
    for name, value, low, high in (
        ("karts", karts, 1, MAX_KARTS),
        ("laps", 1 if laps is None else laps, 1, MAX_LAPS),
        ("skill", skill or 0, 0, 1),
        ("scale", scale, *SCALES),
    ):
        if not low <= value <= high:
            raise InputError(name, f"{value} is not from {low} to {high}")
    for name, chosen, choices in (("units", units, UNITS), ("up", up, UP_AXES)):
        if chosen not in (None, *choices):
            raise InputError(name, f"'{chosen}' is not one of {', '.join(choices)}")
    entry = open_track(fspath(track), Reading(units, scale, up))
    rules = Rules(laps or entry.track.design.laps, items)
    options = RaceOptions(karts=karts, rules=rules, seed=seed, players=(), skill=skill)
    followed = entry.default_line(options.difficulty)[0] if line is None else entry.line(fspath(line))
    return run_race(Session(options.setup_on(entry.track), followed, options))
