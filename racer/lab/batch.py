"""Runs trials on every core, and never the same one twice."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from multiprocessing import get_context

from racer.ai.roster import draw_stand_in
from racer.lab.trial import Outcome, Trial, run_trial
from racer.session import RaceOptions

Progress = Callable[[Iterator[Outcome], int], Iterator[Outcome]]


@dataclass
class TrialBatch:
    tracks: Sequence[str]
    seeds: range
    base: RaceOptions
    pool: ProcessPoolExecutor
    progress: Progress
    _done: dict[Trial, Outcome] = field(default_factory=dict)

    def run(self, *cases: Trial) -> list[list[Outcome]]:
        """For each case, one race for each seed. The seeds take the tracks in turn."""
        trials = [[self._seeded(case, seed) for seed in self.seeds] for case in cases]
        new = [
            trial
            for trial in dict.fromkeys(trial for case in trials for trial in case)
            if trial not in self._done
        ]
        self._done.update(zip(new, self.progress(self.pool.map(run_trial, new), len(new)), strict=True))
        return [[self._done[trial] for trial in case] for case in trials]

    def _seeded(self, case: Trial, seed: int) -> Trial:
        players = tuple(player._replace(character=draw_stand_in(seed)) for player in case.options.players)
        options = replace(case.options, seed=seed, players=players)
        return replace(case, track=self.tracks[seed % len(self.tracks)], options=options)


@contextmanager
def worker_pool() -> Iterator[ProcessPoolExecutor]:
    pool = ProcessPoolExecutor(mp_context=get_context("spawn"))
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
