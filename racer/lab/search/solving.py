"""Shares a search's time among passes and cores, and makes a replay of what it finds."""

import os
import random
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import wait
from dataclasses import dataclass

from racer.controls import Controls
from racer.lab.batch import worker_pool
from racer.lab.search.beam import Beam, BestLap, Hopes
from racer.replay.run import Run
from racer.replay.tape import Tape, unpack_controls
from racer.session.time_trial import SoloTrial, experts_options
from racer.sim.setup import Rules
from racer.sim.state import RaceState
from racer.track.building.generator import build_track
from racer.track.design import TrackDesign
from racer.track.track import Track

_ONE_LAP = Rules(laps=1)
_ROUNDS = (0.15, 0.85)  # shares of the time: a quick pass gives the long one a better lap to fall back on
_FIRST_WIDTH, _WIDEST = 6, 3000
_REPORTS_EVERY_S = 0.25


@dataclass(frozen=True)
class DrivenLap:
    run: Run
    tape: Tape

    @property
    def seconds(self) -> float:
        return self.run.splits[-1]


@dataclass(frozen=True)
class _Script:
    controls: Iterator[Controls]

    def drive(self, state: RaceState, kart: int) -> Controls:
        return next(self.controls)


def driven_by(skill: float, track: Track, rules: Rules = _ONE_LAP) -> DrivenLap:
    """Its run may be unfinished."""
    trial = SoloTrial(track, rules, skill)
    return DrivenLap(trial.finish(), trial.session.tape())


def driven_with(controls: Sequence[Controls], track: Track, rules: Rules = _ONE_LAP) -> DrivenLap:
    trial = SoloTrial(track, rules, driver=_Script(iter(controls)))
    return DrivenLap(trial.finish(), trial.session.tape())


def as_the_best(lap: DrivenLap) -> BestLap:
    return BestLap(lap.seconds, unpack_controls(bytes(lap.tape.controls)))


def solve(design: TrackDesign, best: BestLap, seconds: float, report: Callable[[float], None]) -> BestLap:
    """Each core makes its own pass with hopes of its own. `report` is told the best time, again and again."""
    chance, ends_at = random.Random(0), time.time()
    with worker_pool() as pool:
        for share in _ROUNDS:
            ends_at += share * seconds
            hopes = [Hopes(), *(_other_hopes(chance) for _ in range(1, os.cpu_count() or 1))]
            passes = [pool.submit(_one_pass, design, best, it, ends_at) for it in hopes]
            while wait(passes, _REPORTS_EVERY_S).not_done:
                report(best.seconds)
            best = min((it.result() for it in passes), key=lambda lap: lap.seconds)
    return best


def _other_hopes(chance: random.Random) -> Hopes:
    return Hopes(chance.uniform(-0.1, 0.15), chance.uniform(-2.0, 6.0))


def _one_pass(design: TrackDesign, best: BestLap, hopes: Hopes, ends_at: float) -> BestLap:
    beam = Beam(experts_options(_ONE_LAP).setup_on(build_track(design)))
    return beam.improve(best, hopes, WidthInTime(ends_at, time.time))


class WidthInTime:
    """Keeps a beam as wide as it can be and still reach the finish in time."""

    def __init__(self, ends_at: float, now: Callable[[], float]) -> None:
        self._ends_at, self._now = ends_at, now
        self._began: float | None = None
        self._branches = 0

    def __call__(self, branches: int, strokes_left: int) -> int:
        now = self._now()
        if self._began is None:
            self._began = now
            return _FIRST_WIDTH
        self._branches += branches
        each_s = max(now - self._began, 1e-6) / self._branches
        return max(0, min(_WIDEST, int((self._ends_at - now) / each_s / max(1, strokes_left)) - 1))
