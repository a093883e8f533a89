"""Reads the tour from tracks/tour.toml. docs/tour.md describes the file."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

from racer.ai.roster import CAST
from racer.causes import Cause
from racer.files import install_folder, read_text
from racer.sim.modes import MODES
from racer.tour.event import Tour, TourEvent
from racer.tour.kinds import EVENT_KINDS
from racer.track.arena.arena_files import SHIPPED_ARENAS
from racer.track.design import DesignError
from racer.track.library import shipped_tracks
from racer.track.storage.design_file import DesignFormat

_FORMAT = DesignFormat(Tour, 1, Cause("a tour"), choices={}, set_pieces={})


@cache
def shipped_tour() -> Tour:
    return read_tour(install_folder() / "tracks" / "tour.toml")


def read_tour(path: Path) -> Tour:
    text = read_text(path)
    with _FORMAT.blaming_lines(path, text):
        tour, keys = _FORMAT.parse(text), set[str]()
        tracks = [track.parent.name for track in shipped_tracks()]
        for number, chapter in enumerate(tour.chapters):
            for stop, event in enumerate(chapter.events):
                for field, cause in _faults(event, keys, tracks):
                    raise DesignError(cause, f"chapters[{number}].events[{stop}].{field}")
                keys.add(event.key)
    return tour


def _faults(event: TourEvent, keys: set[str], tracks: list[str]) -> Iterator[tuple[str, Cause]]:
    """Each with the field that it is in."""
    if event.key in keys:
        yield "key", Cause("two events have the key {key}", key=event.key)
    if event.kind not in EVENT_KINDS:
        yield "kind", _not_one_of(event.kind, list(EVENT_KINDS))
        return
    kind = EVENT_KINDS[event.kind]
    mode = MODES[kind.mode]
    venues = tracks if mode.needs_a_track else list(SHIPPED_ARENAS) if mode.needs_an_arena else [""]
    if event.venue not in venues:
        yield "venue", _not_one_of(event.venue, venues)
    if event.rival not in (names := ["", *(character.name for character in CAST)]):
        yield "rival", _not_one_of(event.rival, names[1:])
    least = max(mode.least_karts, kind.least_karts, 1 + bool(event.rival))
    if not least <= event.karts <= mode.most_karts:
        yield "kind", Cause("this event needs {least} to {most} karts", least=least, most=mode.most_karts)
    if any(kind.meets(easier, harder) for easier, harder in pairwise(event.goals)):
        yield "goals", Cause("each goal must be harder than the one before")


def _not_one_of(value: str, choices: list[str]) -> Cause:
    return Cause("{value} is not known", value=repr(value)).with_remedy("use {choices}", choices=", ".join(choices))
