"""profile.json: what the player chose last time, has been taught, and has won."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from racer.ai.difficulty import FIRST_AUTO_RATING, Difficulty
from racer.files import plain_text
from racer.geometry import clamp
from racer.profile.merging import merged
from racer.profile.rivalry import Meeting, joined
from racer.profile.settings import SeatAssists
from racer.profile.statistics import added_up
from racer.profile.stored import StoredFile
from racer.sim.looks import LOOKS, Look, earned_by, wearable
from racer.sim.setup import MAX_KARTS, MAX_LAPS, MAX_MINUTES, Rules
from racer.sim.tuning import PAINT_COLOURS
from racer.track.design import TrackDesign

MOST_NAME_LETTERS = 16
PaintColour = Annotated[int, Meta(ge=0, lt=PAINT_COLOURS)]


def fitted_persons_name(name: str) -> str:
    return " ".join(plain_text(name).split())[:MOST_NAME_LETTERS].strip()


class Pick(Struct, frozen=True):
    driver: str
    kart: Literal["light", "medium", "heavy"]
    colour: PaintColour | None = None


class RaceChoices(Struct, frozen=True, kw_only=True):
    laps: Annotated[int, Meta(ge=1, le=MAX_LAPS)] | None = None  # None is each track's own
    karts: Annotated[int, Meta(ge=1, le=MAX_KARTS)] = 12
    items: bool = True
    speed_class: Literal[20, 25, 30] = 25
    mirror: bool = False
    crews: bool = False
    difficulty: Difficulty = "auto"

    def rules_on(self, track: TrackDesign | None) -> Rules:
        """None is for a race that has no track, or none yet."""
        laps = self.laps or (track or Rules()).laps
        return Rules(laps, self.items, float(self.speed_class), self.crews)


class BattleChoices(Struct, frozen=True, kw_only=True):
    """As they were asked for. The crews and the karts are fitted to whoever is playing."""

    minutes: Annotated[int, Meta(ge=1, le=MAX_MINUTES)] = Rules().minutes
    crew_count: Annotated[int, Meta(ge=2, le=PAINT_COLOURS)] = PAINT_COLOURS
    karts: Annotated[int, Meta(ge=2, le=MAX_KARTS)] = 12
    items: bool = True
    speed_class: Literal[20, 25, 30] = 25
    difficulty: Difficulty = "auto"


class Profile(Struct, frozen=True, kw_only=True):
    name: str = ""
    auto_rating: Annotated[float, Meta(ge=0, le=1)] | None = None
    picks: tuple[Pick, ...] = ()  # by player
    track: str = ""
    choices: RaceChoices = RaceChoices()
    arena: str = ""
    battle: BattleChoices = BattleChoices()
    hints_done: tuple[str, ...] = ()
    trophies: dict[str, Annotated[int, Meta(ge=1)]] = {}
    meetings: tuple[Meeting, ...] = ()  # with cup rivals, oldest first
    stars: dict[str, Annotated[int, Meta(ge=1, le=3)]] = {}  # the best in each of the tour's events
    scores: dict[str, float] = {}  # likewise, and for each day's event by its date. Higher is better
    looks: tuple[str, ...] = ()
    looks_seen: Annotated[int, Meta(ge=0)] = 0  # how many had been earned when the garage was last opened
    assists: SeatAssists | None = None
    company: dict[int, str] = {}  # by seat of a split screen, the folder of the named player who has it
    statistics: dict[str, Annotated[int, Meta(ge=0, le=2**53)]] = {}

    @property
    def star_count(self) -> int:
        return sum(self.stars.values())

    @property
    def new_looks(self) -> list[Look]:
        return earned_by(self.star_count)[self.looks_seen :]

    @property
    def worn(self) -> tuple[str, ...]:
        """Those of its looks that this version has, and that have been earned."""
        return tuple(name for name in wearable(self.looks) if LOOKS[name].stars <= self.star_count)


def _merged_profile(before: Profile, mine: Profile, theirs: Profile) -> Profile:
    """What both copies earned counts: the better trophy and stars, each hint, race and move of the rating."""
    trophies = {
        cup: min(each.trophies[cup] for each in (mine, theirs) if cup in each.trophies)
        for cup in theirs.trophies | mine.trophies
    }
    stars = {
        event: max(each.stars.get(event, 0) for each in (mine, theirs)) for event in theirs.stars | mine.stars
    }
    scores = {
        event: max(each.scores[event] for each in (mine, theirs) if event in each.scores)
        for event in theirs.scores | mine.scores
    }
    hints = [hint for hint in theirs.hints_done if hint in mine.hints_done or hint not in before.hints_done]
    hints += [hint for hint in mine.hints_done if hint not in (*before.hints_done, *hints)]
    profile: Profile = merged(before, mine, theirs)
    if before.auto_rating not in (mine.auto_rating, theirs.auto_rating):
        rating = clamp(_rating(theirs) + _rating(mine) - _rating(before), 0.0, 1.0)
        profile = structs.replace(profile, auto_rating=rating)
    counts = added_up(before.statistics, mine.statistics, theirs.statistics)
    return structs.replace(
        profile,
        trophies=trophies,
        meetings=joined(theirs.meetings, mine.meetings),
        stars=stars,
        scores=scores,
        hints_done=tuple(hints),
        statistics=counts,
    )


def _rating(profile: Profile) -> float:
    return FIRST_AUTO_RATING if profile.auto_rating is None else profile.auto_rating


PROFILE_FILE = StoredFile("profile.json", Profile, merge=_merged_profile)
