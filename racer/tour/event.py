"""The tour as its file gives it: chapters of events."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from racer.sim.setup import MAX_KARTS, MAX_LAPS
from racer.track.design import ThemeName

MOST_STARS = 3
EVENTS_IN_A_CHAPTER = 6  # an island of the map has this many stops

LessonName = Literal[
    "drive", "rescue", "drift", "boost", "paint", "flow", "surge", "sticky", "steal", "shares", "box", "item"
]


class TourEvent(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    key: str  # its stars are kept under this, so it never changes
    name: str
    about: str  # one sentence, in which `{rival}` is the rival's name
    says: str = ""  # by its rival, or by the champion if it has none
    concedes: str = ""  # what its rival says when beaten
    kind: str  # a key of EVENT_KINDS
    goals: tuple[float, float, float]  # for each star, in the kind's own figure
    venue: str = ""  # the key of a track or an arena, unless the kind makes its own ground
    mirror: bool = False
    laps: Annotated[int, Meta(ge=1, le=MAX_LAPS)] = 1
    karts: Annotated[int, Meta(ge=1, le=MAX_KARTS)] = 1
    rival: str = ""  # the character on pole, whom the event is about
    skill: Annotated[float, Meta(ge=0, le=1)] = 0.5  # of every other driver
    seed: int = 0
    teaches: tuple[LessonName, ...] = ()  # the only hints to show, the most pressing first
    opens_at: int = 0  # stars, if it needs more than its chapter does


class Chapter(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str
    theme: ThemeName  # of its island
    opens_at: int  # stars
    events: Annotated[tuple[TourEvent, ...], Meta(min_length=1, max_length=EVENTS_IN_A_CHAPTER)]


class Tour(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    format: int
    chapters: Annotated[tuple[Chapter, ...], Meta(min_length=1)]

    @property
    def events(self) -> list[TourEvent]:
        return [event for chapter in self.chapters for event in chapter.events]

    @property
    def final(self) -> TourEvent:
        """A duel with the champion."""
        return self.events[-1]

    def chapter_of(self, event: TourEvent) -> Chapter:
        return next(chapter for chapter in self.chapters if event in chapter.events)
