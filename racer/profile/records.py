"""Time trial records and ghosts, filed by the road's shape, the laps, the speed class and the game's rules.

A reshaped or mirrored track has another shape, so its old records are neither compared nor lost. Nor are
those from before a change of the rules: they are only ever read, and are shown as earlier ones.
"""

import glob
import re
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path

import racer
from racer.causes import Sayable, counted_cause
from racer.files import InputError, damaged, install_folder, saving_alone, set_aside, user_folder
from racer.profile.stored import StoredFile
from racer.replay.fingerprints import driving_hash, rules_hash, set_pieces_of, shape_of, short_hash
from racer.replay.ghost_file import SUFFIX, Seconds, Timed, load_ghost, save_ghost
from racer.replay.run import SECTORS, Run, lap_times
from racer.session.time_trial import Medal, best_medal, medal_for, medal_times
from racer.sim import tuning
from racer.sim.modes.circuit import TimeTrial
from racer.sim.setup import Rules
from racer.track.design import TrackDesign
from racer.track.set_pieces import Gate

_RULES_IN_A_NAME = re.compile(r"(-rules-(?P<version>\d+)-\w+)?")  # release 1.0.0 wrote none


class Record(Timed, frozen=True):
    """The best run's splits, and the best lap and medal of any finished run."""

    best_lap: Seconds
    medal: Medal | None = None
    track: str = ""  # for a person who opens the file


class Best:
    """The best of some records and ghosts."""

    def __init__(self) -> None:
        self.record: Record | None = None
        self.ghost: Run | None = None

    def take_in_record(self, new: Record) -> Record:
        old = self.record or new
        self.record = Record(
            min(old, new, key=lambda record: record.seconds).splits,
            min(old.best_lap, new.best_lap),
            best_medal(old.medal, new.medal),
            new.track or old.track,
        )
        return self.record

    def is_beaten_by(self, run: Run) -> bool:
        return self.ghost is None or run.splits[-1] < self.ghost.splits[-1]


def _starts_its_own_race(design: TrackDesign, laps: int) -> bool:
    """Whether the expert drives so many laps just as it does the first of the track's own count."""
    pieces = [piece for road in design.roads for piece in road.set_pieces]
    minds_the_last_lap = any(isinstance(it, Gate) and it.shut in ("last", "until_last") for it in pieces)
    return laps == design.laps or (laps < design.laps and not minds_the_last_lap)


class RecordBook:
    """One track under one set of rules. Trouble with a file is reported, and never stops play.

    It reads a few small files and builds nothing, so a menu can open one for each track that it shows.
    """

    def __init__(
        self,
        design: TrackDesign,
        rules: Rules,
        report: Callable[[Sayable], None],
        *,
        folder: str = "",
        autopilot: bool = False,
    ) -> None:
        """`folder` is the player's. The autopilot's records are kept apart from everybody's."""
        self._name, self._laps, self._report = design.name, rules.laps, report
        stem = f"{shape_of(design)}-{rules.laps}-laps-{rules.speed_class:g}"
        self._stem = f"records/autopilot/{stem}" if autopilot else Path(folder, "records", stem).as_posix()
        driving = driving_hash(design)
        self._file = StoredFile(f"{self._stem}-rules-{tuning.RULES_VERSION}-{driving}.json", Record)
        shipped = (
            f"{shape_of(design)}-{set_pieces_of(design)}-{design.laps}-laps-{rules.speed_class:g}{SUFFIX}"
        )
        self.shipped_expert_path = install_folder() / "tracks" / "experts" / shipped
        # Nothing can drive a search's run again, so one from other rules must not be found at all.
        masters = f"{shape_of(design)}-{design.laps}-laps-{rules.speed_class:g}-{driving}{SUFFIX}"
        self.shipped_master_path = install_folder() / "tracks" / "masters" / masters
        self._shipped_ghosts_serve = _starts_its_own_race(design, rules.laps)
        rules_now = short_hash((rules_hash(TimeTrial.name), driving))
        self._expert_path = user_folder() / "experts" / f"{stem}-{racer.__version__}-{rules_now}{SUFFIX}"
        self._best = Best()
        self._read_into(self._best, self._file)

    @property
    def record(self) -> Record | None:
        return self._best.record

    @property
    def ghost(self) -> Run | None:
        return self._best.ghost

    @cached_property
    def earlier(self) -> Best:
        """Over all the rules that the game has had before today's."""
        best, stem = Best(), user_folder() / self._stem
        endings = {
            path.stem.removeprefix(stem.name) for path in stem.parent.glob(f"{glob.escape(stem.name)}*")
        }
        for ending in sorted(endings):
            found, file = _RULES_IN_A_NAME.fullmatch(ending), StoredFile(f"{self._stem}{ending}.json", Record)
            if found and int(found["version"] or 0) <= tuning.RULES_VERSION and file != self._file:
                self._read_into(best, file)
        return best

    @cached_property
    def expert(self) -> Run | None:
        """None until it has been driven, unless it comes with the game."""
        if self._shipped_ghosts_serve and self.shipped_expert_path.is_file():
            return load_ghost(self.shipped_expert_path).first_laps(self._laps)
        return self._ghost_at(self._expert_path)

    @cached_property
    def master(self) -> Run | None:
        """The best run that a search has found. Only shipped tracks have one."""
        if self._shipped_ghosts_serve and self.shipped_master_path.is_file():
            return load_ghost(self.shipped_master_path).first_laps(self._laps)
        return None

    @property
    def medal_times(self) -> dict[Medal, float]:
        """From the easiest. Empty until the expert has driven here."""
        master_seconds = self.master.splits[-1] if self.master else None
        return medal_times(self.expert.splits[-1], master_seconds) if self.expert else {}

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
        best = self._best
        self._read_into(best, self._file)  # another window may have done better since
        if best.is_beaten_by(run):
            best.ghost = ghost = run.kept()
            self._try(lambda: self._save_ghost(self._file.path.with_suffix(SUFFIX), ghost))
        record = best.take_in_record(self._record_of(run, self.medal_times))
        self._try(lambda: self._file.save(record))

    def _read_into(self, best: Best, file: StoredFile[Record]) -> None:
        stored, problem = file.load()
        if problem:
            self._report(problem)
        if stored and len(stored.splits) == self._laps * SECTORS:
            best.take_in_record(stored)
        ghost = self._ghost_at(file.path.with_suffix(SUFFIX))
        if ghost and best.is_beaten_by(ghost):
            best.ghost = ghost
            # A ghost is proof of its time, should the record have been lost. Medals judge only today's.
            best.take_in_record(self._record_of(ghost, self.medal_times if file == self._file else {}))

    def _record_of(self, run: Run, times: Mapping[Medal, float]) -> Record:
        return Record(run.splits[:], min(lap_times(run.splits)), medal_for(run.splits[-1], times), self._name)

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
