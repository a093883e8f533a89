"""How closely a rival copies its lap."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from racer import geometry
from racer.ai.roster import CAST
from racer.geometry import Floats
from racer.lab.flying_lap import record_lap
from racer.session import LapRival, Player, RaceOptions, Session
from racer.sim.driver import Driver
from racer.sim.setup import Rules
from racer.track.laps.line import computed_line
from racer.track.laps.waypoints import Lap, as_lap
from racer.track.track import Track

_PATH_SAMPLE_M = 0.25


class Likeness(NamedTuple):
    time_error: float  # a share of the source lap's time; above zero is slower
    rms_m: float  # from the source lap's path
    drift_match: float  # the share of the lap for which both, or neither, drifted the same way
    rescues: int


def source_lap(track: Track, driver: Driver, kart: str = "medium", seed: int = 0, flying: bool = True) -> Lap:
    """The second lap, or the first from the grid, alone and with no items."""
    options = RaceOptions(karts=1, rules=Rules(3, items=False), seed=seed, players=(Player(CAST[0], kart),))
    return _recorded(Session(options.setup_on(track), computed_line(track), options, [driver]), flying)[0]


def likeness(track: Track, rival: LapRival, source: Lap, flying: bool = True) -> Likeness:
    options = RaceOptions(karts=1, rules=Rules(3, items=False), players=(), invited=(rival,))
    lap, rescues = _recorded(Session(options.setup_on(track), computed_line(track), options), flying)
    drifts = np.zeros(len(source.points)) if source.drifts is None else source.drifts
    path = geometry.spline(np.column_stack([source.points, drifts]), _PATH_SAMPLE_M, closed=True)
    apart: Floats = np.linalg.norm(lap.points[:, None] - path[None, :, :3], axis=2)
    return Likeness(
        time_error=float(lap.notes["lap_s"]) / float(source.notes["lap_s"]) - 1.0,
        rms_m=float(np.sqrt((apart.min(axis=1) ** 2).mean())),
        drift_match=float((path[apart.argmin(axis=1), 3].round() == lap.drifts).mean()),
        rescues=rescues,
    )


def _recorded(session: Session, flying: bool) -> tuple[Lap, int]:
    recorder = record_lap(session, flying)
    notes = {**recorder.notes, "lap_s": str(recorder.lap_seconds or np.inf)}
    return as_lap(Path("scripted.csv"), recorder.waypoints, notes), session.state.karts[0].tally.rescues
