"""Tracks and cups as the menus list them."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import get_args

import numpy as np
from msgspec.structs import replace

from racer import geometry
from racer.files import InputError, plain_text
from racer.geometry import Floats
from racer.track.design import ThemeName, TimeOfDay, TrackDesign
from racer.track.library.entry import Entry
from racer.track.library.folders import files_by_key, shipped_tracks
from racer.track.storage.track_file import load_track_file, read_design

OWN = "own"  # in place of a cup's name

_OUTLINE_POINTS = 160


@dataclass(frozen=True, eq=False)
class Listing:
    """What a menu shows of a track, read without building it."""

    name: str
    key: str
    path: Path
    cup: str  # or OWN
    theme: ThemeName
    time_of_day: TimeOfDay
    outline: Floats  # x, y round the lap from the start line; no rows if the file is damaged
    length: float  # within a few metres of the built lap's
    design: TrackDesign | None  # None if the file is damaged
    problem: InputError | None = None

    @property
    def own(self) -> bool:
        return self.cup == OWN

    def open(self) -> Entry:
        """Raises `InputError`: a file that reads well may still describe a road that cannot be built."""
        return Entry(load_track_file(self.path), self.path)


@dataclass(frozen=True)
class Cup:
    name: str
    tracks: tuple[Listing, ...]


def listings() -> list[Listing]:
    """The shipped tracks in racing order, then the user's."""
    cup_of = shipped_tracks()
    return [_listing(path, key, cup_of.get(path, OWN), _stamp(path)) for key, path in files_by_key().items()]


def has_track(design: TrackDesign) -> bool:
    """By whatever name."""
    return any(it.design and replace(it.design, name=design.name) == design for it in listings())


def cups() -> list[Cup]:
    shipped = _shipped()
    names = dict.fromkeys(listing.cup for listing in shipped)
    return [Cup(name, tuple(listing for listing in shipped if listing.cup == name)) for name in names]


def look_alike(track: Listing) -> Listing:
    """The shipped track that looks most like it: itself, or one with its theme at the nearest time of day."""
    hour = get_args(TimeOfDay).index

    def unlikeness(other: Listing) -> tuple[bool, bool, int]:
        hours_apart = abs(hour(other.time_of_day) - hour(track.time_of_day))
        return other.key != track.key, other.theme != track.theme, hours_apart

    return min(_shipped(), key=unlikeness)


def _shipped() -> list[Listing]:
    return [_listing(path, path.parent.name, cup, _stamp(path)) for path, cup in shipped_tracks().items()]


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


@lru_cache(maxsize=512)
def _listing(path: Path, key: str, cup: str, stamp: tuple[int, ...]) -> Listing:
    try:
        design = read_design(path)
    except InputError as error:
        return Listing(
            plain_text(path.parent.name), key, path, cup, "forest", "day", np.zeros((0, 2)), 0.0, None, error
        )
    points = np.array([(point.x, point.y, point.z) for point in design.points])
    rough = max(float(geometry.distances_along(points, closed=True)[-1]), 1.0)
    curve = geometry.spline(points, rough / _OUTLINE_POINTS, closed=True) if rough > 1.0 else points
    length = float(geometry.distances_along(curve, closed=True)[-1])
    name = plain_text(design.name)
    return Listing(name, key, path, cup, design.theme, design.time_of_day, curve[:, :2], length, design)
