"""How closely a rival copies its lap, and scripted drivers to give it laps to copy."""

import math
from collections import deque
from pathlib import Path
from typing import NamedTuple

import numpy as np

from racer import geometry
from racer.ai.driver import AiDriver
from racer.ai.personalities import PERSONALITIES
from racer.ai.roster import CAST
from racer.ai.skills import Skills
from racer.controls import FULL, IDLE, Controls
from racer.geometry import Floats
from racer.replay.lap_recorder import LapRecorder
from racer.session import LapRival, Player, RaceOptions, Session
from racer.sim.driver import Driver
from racer.sim.setup import Rules
from racer.sim.state import RaceState
from racer.track.line import computed_line
from racer.track.track import Track
from racer.track.waypoints import Lap, as_lap

_KEY_TICKS = 6  # a finger holds or leaves a key for at least this long
_PATH_SAMPLE_M = 0.25


class Scripted:
    """An AI in a person's seat. With `keys`, steering and pedals are only ever fully on or off."""

    def __init__(self, skill: float, personality: str = "ace", keys: bool = False) -> None:
        self._skill, self._personality, self._keys = skill, PERSONALITIES[personality], keys
        self._ai: AiDriver | None = None
        self._held = IDLE
        self._owed_steer = 0.0

    def drive(self, state: RaceState, kart: int) -> Controls:
        self._ai = self._ai or AiDriver(
            state, kart, computed_line(state.track), self._personality, Skills.all_at(self._skill)
        )
        wanted = self._ai.drive(state, kart)
        if not self._keys:
            return wanted
        # It taps, so that over time the key is down for the share of full lock that it wants.
        self._owed_steer = geometry.clamp(
            self._owed_steer + (wanted.steer - self._held.steer) / FULL / _KEY_TICKS, -0.5, 0.5
        )
        if wanted.drift and not self._held.drift and wanted.steer:
            steer = FULL if wanted.steer > 0 else -FULL
        elif state.tick % _KEY_TICKS == 0:
            steer = FULL * round(geometry.clamp(wanted.steer / FULL + self._owed_steer, -1.0, 1.0))
        else:
            steer = self._held.steer
        self._held = wanted._replace(steer=steer, throttle=FULL * round(wanted.throttle / FULL))
        return self._held


class LateKeys:
    """Nothing like the pilot: flat out, full lock toward the middle of the road, and always too late."""

    def __init__(self, late_ticks: int, drifts: bool) -> None:
        self._pending, self._drifts = deque([IDLE] * late_ticks), drifts

    def drive(self, state: RaceState, kart: int) -> Controls:
        me, road = state.karts[kart], state.track.lap
        x, y, _ = road.point(me.lap_progress + 16.0, 0.0)
        error = geometry.wrap(me.heading - math.atan2(y - me.y, x - me.x))
        in_a_bend = abs(road.section_at(me.lap_progress + 8.0).curvature) > 0.02
        steer = FULL * ((error > 0.07) - (error < -0.07))
        self._pending.append(Controls(steer, FULL, self._drifts and in_a_bend))
        return self._pending.popleft()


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
    options = RaceOptions(karts=1, rules=Rules(3, items=False), players=(), lap_rivals=(rival,))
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
    kart = session.state.karts[0]
    while not session.over and (not kart.lap_ends if flying else session.state.tick < 0):
        session.step()
    recorder = session.recorders[0] = LapRecorder(session.state, 0)
    while recorder.lap_seconds is None and not session.over:
        session.step()
    notes = {**recorder.notes, "lap_s": str(recorder.lap_seconds or np.inf)}
    return as_lap(Path("scripted.csv"), recorder.waypoints, notes), kart.tally.rescues
