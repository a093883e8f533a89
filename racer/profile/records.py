"""Time trial records and ghosts, filed by the road's shape, the laps and the speed class.

A reshaped or mirrored track has another shape, so its old records are neither compared nor lost.
"""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import racer
from racer.causes import Sayable, counted_cause
from racer.files import InputError, damaged, install_folder, saving_alone, set_aside, user_folder
from racer.profile.stored import StoredFile
from racer.replay.fingerprints import rules_hash, shape_of
from racer.replay.ghost_file import SUFFIX, Seconds, Timed, load_ghost, save_ghost
from racer.replay.run import SECTORS, Run, lap_times
from racer.session.time_trial import Medal, best_medal, medal_for, medal_times
from racer.sim.modes.circuit import TimeTrial
from racer.sim.setup import Rules
from racer.track.design import TrackDesign

SHIPPED_EXPERT_LAPS = 3  # the expert drives a shorter race just as it does the start of this one


class Record(Timed, frozen=True):
    """The best run's splits, and the best lap and medal of any finished run."""

    best_lap: Seconds
    medal: Medal | None = None
    track: str = ""  # for a person who opens the file


class RecordBook:
    """One track under one set of rules. Trouble with a file is reported, and never stops play.

    It reads a few small files and builds nothing, so a menu can open one for each track that it shows.
    """

    def __init__(
        self, design: TrackDesign, rules: Rules, report: Callable[[Sayable], None], *, autopilot: bool = False
    ) -> None:
        """The autopilot's records are kept apart from the player's."""
        self._name, self._laps, self._report = design.name, rules.laps, report
        stem = f"{shape_of(design)}-{rules.laps}-laps-{rules.speed_class:g}"
        self._file = StoredFile(f"records/{'autopilot/' * autopilot}{stem}.json", Record)
        self._ghost_path = self._file.path.with_suffix(SUFFIX)
        shipped = f"{shape_of(design)}-{SHIPPED_EXPERT_LAPS}-laps-{rules.speed_class:g}{SUFFIX}"
        self.shipped_expert_path = install_folder() / "tracks" / "experts" / shipped
        self._expert_path = (
            user_folder() / "experts" / f"{stem}-{racer.__version__}-{rules_hash(TimeTrial.name)}{SUFFIX}"
        )
        self.record: Record | None = None
        self.ghost: Run | None = None
        self._read()

    @cached_property
    def expert(self) -> Run | None:
        """None until it has been driven, unless it comes with the game."""
        if self._laps <= SHIPPED_EXPERT_LAPS and self.shipped_expert_path.is_file():
            return load_ghost(self.shipped_expert_path).first_laps(self._laps)
        return self._ghost_at(self._expert_path)

    @property
    def medal_times(self) -> dict[Medal, float]:
        """From bronze to gold. Empty until the expert has driven here."""
        return medal_times(self.expert.splits[-1]) if self.expert else {}

    def keep_expert(self, run: Run) -> None:
        if run.finished:
            self.expert = run
            self._try(lambda: self._save_ghost(self._expert_path, run))

    def enter(self, run: Run) -> None:
        """A run that was given up counts for nothing."""
        if run.finished:
            self._keep_the_best(run)

    @saving_alone()
    def _keep_the_best(self, run: Run) -> None:
        self._read()  # another window may have done better since
        if self.ghost is None or run.splits[-1] < self.ghost.splits[-1]:
            self.ghost = ghost = run.kept()
            self._try(lambda: self._save_ghost(self._ghost_path, ghost))
        record = self._take_in(self._record_of(run))
        self._try(lambda: self._file.save(record))

    def _read(self) -> None:
        stored, problem = self._file.load()
        if problem:
            self._report(problem)
        if stored and len(stored.splits) == self._laps * SECTORS:
            self._take_in(stored)
        ghost = self._ghost_at(self._ghost_path)
        if ghost and (self.ghost is None or ghost.splits[-1] < self.ghost.splits[-1]):
            self.ghost = ghost
            # A ghost is proof of its time, should the record have been lost.
            self._take_in(self._record_of(ghost))

    def _record_of(self, run: Run) -> Record:
        medal = medal_for(run.splits[-1], self.medal_times)
        return Record(run.splits[:], min(lap_times(run.splits)), medal)

    def _take_in(self, new: Record) -> Record:
        old = self.record or new
        self.record = Record(
            min(old, new, key=lambda record: record.seconds).splits,
            min(old.best_lap, new.best_lap),
            best_medal(old.medal, new.medal),
            self._name,
        )
        return self.record

    def _ghost_at(self, path: Path) -> Run | None:
        try:
            return self._load_or_set_aside(path)
        except InputError as error:
            self._report(error)
            return None

    def _load_or_set_aside(self, path: Path) -> Run | None:
        try:
            ghost = load_ghost(path)
            if ghost.laps != self._laps:
                detail = counted_cause(
                    "it is a run of {count} lap", "it is a run of {count} laps", ghost.laps
                )
                raise InputError(path, damaged(detail))
        except InputError as error:
            if not isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                kept = set_aside(path, path.parent, f"unreadable-{path.stem}")
                self._report(error.kept_as(kept.name))
            return None
        return ghost

    def _save_ghost(self, path: Path, run: Run) -> None:
        self._load_or_set_aside(path)
        save_ghost(path, run)

    def _try(self, save: Callable[[], None]) -> None:
        try:
            save()
        except InputError as error:
            self._report(error)
