"""The lobby as everybody sees it. These are also what is sent, so each field has its limits."""

from typing import Annotated, Final, Literal

import msgspec
from msgspec import Meta, Struct

from racer.ai.roster import Player
from racer.controls import MAX_LOCAL_PLAYERS
from racer.files import plain_text
from racer.language import tr_later
from racer.net.transport.protocol import MOST_PEOPLE
from racer.profile.player import MOST_NAME_LETTERS, PaintColour, Pick, RaceChoices
from racer.replay.packed_file import LookNames
from racer.sim.entrant import ANIMALS
from racer.sim.setup import MAX_MINUTES
from racer.sim.tuning import PAINT_COLOURS
from racer.track.design import MAX_NAME_LENGTH

MOST_ON_A_BALLOT: Final = 200
# Sent by number, so each player reads them in their own language.
PHRASES: Final = (
    tr_later("Hello!"),
    tr_later("Good luck!"),
    tr_later("Well driven!"),
    tr_later("So close!"),
    tr_later("One more?"),
    tr_later("One moment, please."),
    tr_later("Let's go!"),
    tr_later("Last one for me."),
)

EventKind = Literal["race", "cup", "battle"]
PersonsName = Annotated[str, Meta(max_length=2 * MOST_NAME_LETTERS)]
Title = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
Small = Annotated[int, Meta(ge=0, le=1_000_000)]


def pick_of(player: Player) -> Pick:
    kart = player.kart or player.character.kart
    return msgspec.convert({"driver": player.character.name, "kart": kart, "colour": player.colour}, Pick)


class Wishes(Struct, frozen=True):
    """All that the people at one machine choose."""

    picks: Annotated[tuple[Pick, ...], Meta(min_length=1, max_length=MAX_LOCAL_PLAYERS)]
    ready: bool = False
    vote: Title | None = None  # a name on the ballot
    looks: Annotated[tuple[LookNames, ...], Meta(max_length=MAX_LOCAL_PLAYERS)] = ()  # by pick


class Member(Struct, frozen=True):
    """One machine."""

    id: Small
    name: PersonsName
    wishes: Wishes
    delay_ms: Small = 0  # there and back
    is_the_host: bool = False
    is_connected: bool = True  # one that has dropped keeps its karts until the race ends

    @property
    def names(self) -> list[str]:
        """Of its people. The second has the machine's name with a 2 after it."""
        return [self.name, *(f"{self.name} {seat}" for seat in range(2, len(self.wishes.picks) + 1))]


class Programme(Struct, frozen=True, kw_only=True):
    """What the host has chosen to play."""

    kind: EventKind = "race"
    choices: RaceChoices = RaceChoices()
    minutes: Annotated[int, Meta(ge=1, le=MAX_MINUTES)] = 3
    crew_count: Annotated[int, Meta(ge=2, le=PAINT_COLOURS)] | None = None


class Standing(Struct, frozen=True):
    name: PersonsName
    animal: Title
    colour: PaintColour
    is_a_person: bool
    points: Small
    latest: Small  # of those, from the last race


class ScoreSheet(Struct, frozen=True):
    """The points of a cup, or else of all that has been played since the last one."""

    cup: Title | None = None
    races_run: Small = 0
    races: Small = 0  # in the cup
    rows: Annotated[tuple[Standing, ...], Meta(max_length=100)] = ()  # leader first

    @property
    def is_in_a_cup(self) -> bool:
        return self.races_run < self.races


class LobbyNews(Struct, frozen=True, kw_only=True):
    name: PersonsName = ""  # of the game
    members: Annotated[tuple[Member, ...], Meta(max_length=MOST_PEOPLE)] = ()
    programme: Programme = Programme()
    ballot: Annotated[tuple[Title, ...], Meta(max_length=MOST_ON_A_BALLOT)] = ()  # tracks, cups or arenas
    scores: ScoreSheet = ScoreSheet()
    is_racing: bool = False
    starts_in_s: Small | None = None  # whether or not everybody is ready by then

    @property
    def people(self) -> int:
        return sum(len(member.wishes.picks) for member in self.members)


def cleaned_news(news: LobbyNews) -> LobbyNews:
    """A host is a stranger too: its text is made plain, and an unknown animal is refused."""
    if any(row.animal not in ANIMALS for row in news.scores.rows):
        raise ValueError("unknown animal")
    return msgspec.convert(_plain(msgspec.to_builtins(news)), LobbyNews)


def _plain(value: object) -> object:
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return plain_text(value) if isinstance(value, str) else value
