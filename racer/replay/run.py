"""One kart's run against the clock: its film, and its time at the end of every sector."""

from bisect import bisect_left
from dataclasses import dataclass, field, replace
from itertools import pairwise

from racer.geometry import lerp
from racer.replay.film import Film
from racer.sim.entrant import Entrant
from racer.sim.state import RaceState
from racer.sim.tuning import DT

SECTORS = 3  # of equal length, in each lap


@dataclass
class Run:
    entrant: Entrant
    laps: int
    film: Film
    splits: list[float] = field(default_factory=list)

    @property
    def finished(self) -> bool:
        return len(self.splits) == self.laps * SECTORS

    def kept(self) -> "Run":
        """As it stands now, whatever is filmed later."""
        film = replace(self.film, poses=self.film.poses[:], events=dict(self.film.events))
        return replace(self, film=film, splits=self.splits[:])

    def first_laps(self, laps: int) -> "Run":
        """As if it had been a shorter run."""
        return replace(self, laps=laps, splits=self.splits[: laps * SECTORS])


def sector_times(splits: list[float]) -> list[float]:
    return [end - start for start, end in pairwise([0.0, *splits])]


def lap_times(splits: list[float]) -> list[float]:
    return sector_times(splits[SECTORS - 1 :: SECTORS])


class Stopwatch:
    """Times the only kart of a race. A sector ends the first time that the kart gets that far."""

    def __init__(self, state: RaceState, film: Film) -> None:
        self._state, (self._kart,) = state, state.karts
        self._before = self._kart.distance
        self.run = Run(self._kart.entrant, state.setup.rules.laps, film)

    def update(self) -> None:
        """Call after every tick."""
        state, kart, splits = self._state, self._kart, self.run.splits
        while not self.run.finished:
            lap, sector = divmod(len(splits) + 1, SECTORS)
            line = (lap + sector / SECTORS) * state.track.length
            if not sector and len(kart.lap_ends) >= lap:
                splits.append(kart.lap_ends[lap - 1])
            elif sector and kart.distance >= line:
                splits.append(state.time - DT * (kart.distance - line) / (kart.distance - self._before))
            else:
                break
        self._before = kart.distance


class GapTimer:
    """When a run first got how far, so that the gap to it is continuous all the way round."""

    def __init__(self, run: Run, lap_length: float) -> None:
        self._run, self._finish_m = run, run.laps * lap_length
        self._frames_read = 0
        self._distances: list[float] = []
        self._times: list[float] = []

    def gap(self, distance: float, seconds: float) -> float | None:
        """How many seconds behind the run a kart is. None until a run being driven gets there."""
        self._catch_up()
        distances, times = self._distances, self._times
        after = bisect_left(distances, min(distance, self._finish_m))
        if after == len(distances):
            return None
        if not after:
            return max(seconds, 0.0)
        share = (min(distance, self._finish_m) - distances[after - 1]) / (
            distances[after] - distances[after - 1]
        )
        return seconds - lerp(times[after - 1], times[after], share)

    def _catch_up(self) -> None:
        film = self._run.film
        for frame in range(self._frames_read, film.frames):
            distance = film.pose(frame, 0).distance
            if distance < self._finish_m:
                self._reach(distance, max(film.tick_of(frame) * DT, 0.0))
        self._frames_read = film.frames
        if self._run.finished:
            self._reach(self._finish_m, self._run.splits[-1])

    def _reach(self, distance: float, seconds: float) -> None:
        if not self._distances or distance > self._distances[-1]:
            self._distances.append(distance)
            self._times.append(seconds)
