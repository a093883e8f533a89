"""A finished run on disk. It is poses and no controls, so it is as good after the handling has changed."""

from itertools import pairwise
from pathlib import Path
from typing import Annotated

import msgspec

from racer.causes import Cause
from racer.replay.packed_file import PackedFormat, StoredEntrant, blaming
from racer.replay.reel import Reel
from racer.replay.run import SECTORS, Run
from racer.replay.stored_film import StoredFilm, restore_film, store_film
from racer.sim.setup import MAX_LAPS

FORMAT = PackedFormat("ghost", 2)
SUFFIX = ".ghost"
Seconds = Annotated[float, msgspec.Meta(gt=0, le=10**7)]


class Timed(msgspec.Struct, frozen=True):
    """The race's time at the end of each sector."""

    splits: Annotated[list[Seconds], msgspec.Meta(min_length=SECTORS, max_length=SECTORS * MAX_LAPS)]

    def __post_init__(self) -> None:
        if len(self.splits) % SECTORS or any(first > second for first, second in pairwise(self.splits)):
            raise ValueError(Cause("its splits are not those of whole laps"))

    @property
    def seconds(self) -> float:
        return self.splits[-1]


class _Stored(Timed, frozen=True):
    driver: StoredEntrant
    film: StoredFilm


def _from_format_1(packed: bytes) -> _Stored:
    """It has only some empty tables more."""
    return msgspec.msgpack.decode(packed, type=_Stored)


def save_ghost(path: Path, run: Run) -> None:
    FORMAT.save(path, _Stored(run.splits, StoredEntrant.of(run.entrant), store_film(run.film)))


def load_ghost(path: Path) -> Run:
    stored = FORMAT.load(path, _Stored, {1: _from_format_1})
    with blaming(path):
        laps = len(stored.splits) // SECTORS
        return Run(stored.driver.entrant(), laps, restore_film(stored.film, 1, Reel()), stored.splits)
