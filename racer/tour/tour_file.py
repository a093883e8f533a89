"""Reads the tour from tracks/tour.toml. docs/goals.md describes the file."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import BinaryIO, get_args

from racer.ai.roster import CAST
from racer.causes import Cause
from racer.files import install_folder, read_text
from racer.sim.modes import MODES
from racer.tour.event import MOST_STARS, LessonName, Tour, TourEvent
from racer.tour.kinds import EVENT_KINDS
from racer.track.arena.arena_files import SHIPPED_ARENAS
from racer.track.design import DesignError, ThemeName
from racer.track.library import shipped_tracks
from racer.track.storage.design_file import DesignFormat

_FORMAT = DesignFormat(
    Tour,
    1,
    Cause("a tour"),
    choices={"chapters.theme": get_args(ThemeName), "events.teaches": get_args(LessonName)},
    set_pieces={},
)


@cache
def shipped_tour() -> Tour:
    return read_tour(install_folder() / "tracks" / "tour.toml")


def read_tour(path: Path) -> Tour:
    text = read_text(path)
    with _FORMAT.blaming_lines(path, text):
        tour = _FORMAT.parse(text)
        for key, cause in _faults(tour):
            raise DesignError(cause, key)
    return tour


def extract_messages(file: BinaryIO, *_: object, **__: object) -> Iterator[tuple[int, None, str, list[str]]]:
    """For Babel, which finds the tour's words through babel.toml."""
    for chapter in _FORMAT.parse(file.read().decode()).chapters:
        yield 0, None, chapter.name, ["An island of the tour."]
        for event in chapter.events:
            speaker = event.rival or "The champion"
            words = (
                (event.name, f"The name of an event ({event.kind}). A pun of your own is welcome."),
                (event.about, f"About {event.name}."),
                (event.says, f"{speaker} says this before {event.name}."),
                (event.concedes, f"{speaker} says this on losing {event.name}."),
            )
            yield from ((0, None, message, [comment]) for message, comment in words if message)


def _faults(tour: Tour) -> Iterator[tuple[str, Cause]]:
    """Each with the key that it is in."""
    tracks, earlier = [track.parent.name for track in shipped_tracks()], set[str]()
    for number, chapter in enumerate(tour.chapters):
        yield from _faults_of_words(f"chapters[{number}].name", chapter.name)
        for stop, event in enumerate(chapter.events):
            where = f"chapters[{number}].events[{stop}]"
            if event.key in earlier:
                yield f"{where}.key", Cause("two events have the key {key}", key=event.key)
            if max(chapter.opens_at, event.opens_at) > (most := MOST_STARS * len(earlier)):
                cause = Cause("opens_at is more than the {most} stars that come before it", most=most)
                yield f"{where}.opens_at" if event.opens_at > most else f"chapters[{number}].opens_at", cause
            yield from _faults_of_words(f"{where}.name", event.name)
            yield from _faults_of_words(f"{where}.about", event.about.replace("{rival}", ""))
            yield from _faults_of_words(f"{where}.says", event.says)
            yield from _faults_of_words(f"{where}.concedes", event.concedes)
            yield from ((f"{where}.{key}", cause) for key, cause in _faults_of_event(event, tracks))
            earlier.add(event.key)
    if not tour.final.rival:
        yield where, Cause("the last event needs a rival, who is the tour's champion")
    if all(event.teaches or event.rival for event in tour.events):
        yield "chapters", Cause("the daily event needs an event with no rival and nothing to teach")


def _faults_of_words(key: str, words: str) -> Iterator[tuple[str, Cause]]:
    if {"{", "}"} & set(words):
        yield key, Cause("braces can only be used for {field} in about", field="{rival}")


def _faults_of_event(event: TourEvent, tracks: list[str]) -> Iterator[tuple[str, Cause]]:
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
    if kind.needs_a_rival and not event.rival:
        yield "kind", Cause("this event needs a rival")
    least = max(mode.least_karts, kind.least_karts, 1 + bool(event.rival))
    if not least <= event.karts <= mode.most_karts:
        yield "karts", Cause("this event needs {least} to {most} karts", least=least, most=mode.most_karts)
    if any(kind.meets(easier, harder) for easier, harder in pairwise(event.goals)):
        yield "goals", Cause("each goal must be harder than the one before")
    if not (kind.meets(event.goals[0], kind.easiest_goal) and all(0 <= it < math.inf for it in event.goals)):
        yield "goals", Cause("the easiest goal for this kind is {goal}", goal=kind.easiest_goal)


def _not_one_of(value: str, choices: list[str]) -> Cause:
    return Cause("{value} is not known", value=repr(value)).with_remedy(
        "use {choices}", choices=", ".join(choices)
    )
