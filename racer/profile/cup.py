"""cup.json: a Grand Prix that has been begun, and its points."""

import zlib
from dataclasses import asdict
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct, json, structs

from racer.ai.personalities import PERSONALITIES
from racer.causes import Sayable
from racer.files import saving_alone, user_folder
from racer.profile.player import RaceChoices
from racer.profile.stored import StoredFile
from racer.sim.entrant import ANIMALS, Entrant
from racer.sim.setup import MAX_KARTS
from racer.sim.tuning import PAINT_COLOURS

_PODIUM_BONUS = (4, 2, 1)


class Racer(Struct, frozen=True, kw_only=True):
    name: Annotated[str, Meta(max_length=60)]
    animal: str
    kart: Literal["light", "medium", "heavy"]
    colour: Annotated[int, Meta(ge=0, lt=PAINT_COLOURS)]
    personality: str
    player: bool
    player_number: Annotated[int, Meta(ge=0, lt=MAX_KARTS)] | None = None  # without one, it goes by colour

    @classmethod
    def of(cls, entrant: Entrant) -> Self:
        return cls(**asdict(entrant), player=entrant.player)

    @property
    def entrant(self) -> Entrant:
        number = self.colour if self.player_number is None else self.player_number
        return Entrant(
            self.name, self.animal, self.kart, self.colour, self.personality, number if self.player else None
        )


class CupProgress(Struct, frozen=True, kw_only=True):
    name: str
    tracks: Annotated[tuple[str, ...], Meta(min_length=1)]
    choices: RaceChoices
    seed: int
    racers: Annotated[tuple[Racer, ...], Meta(min_length=1, max_length=MAX_KARTS)]  # as on the first grid
    rival: str | None
    races: tuple[tuple[int, ...], ...] = ()  # for each race run, indices into `racers`, winner first

    def __post_init__(self) -> None:
        everyone = list(range(len(self.racers)))
        if len(self.races) > len(self.tracks) or any(sorted(race) != everyone for race in self.races):
            raise ValueError("its results do not match its racers")
        numbers = sorted(each.player_number for each in self.entrants if each.player_number is not None)
        if not numbers or numbers != list(range(len(numbers))):
            raise ValueError("its players are not numbered from the first")
        known = [
            racer for racer in self.racers if racer.animal in ANIMALS and racer.personality in PERSONALITIES
        ]
        if len({racer.name for racer in known}) < len(self.racers):
            raise ValueError("it has an unknown or repeated driver")

    @property
    def entrants(self) -> tuple[Entrant, ...]:
        return tuple(racer.entrant for racer in self.racers)

    @property
    def over(self) -> bool:
        return len(self.races) == len(self.tracks)

    def points_for(self, behind: int) -> int:
        """One for every kart beaten, and more on the podium. `behind` is 0 for the winner."""
        return len(self.racers) - 1 - behind + sum(_PODIUM_BONUS[behind : behind + 1])

    @property
    def points(self) -> list[int]:
        return [
            sum(self.points_for(race.index(racer)) for race in self.races)
            for racer in range(len(self.racers))
        ]

    @property
    def order(self) -> list[int]:
        """Indices into `racers`, leader first. The latest race breaks a tie."""
        points = self.points
        return sorted(
            self.races[-1] if self.races else range(len(self.racers)), key=lambda racer: -points[racer]
        )

    @property
    def best_player(self) -> int:
        return next(racer for racer in self.order if self.racers[racer].player)

    @property
    def next_grid(self) -> list[int]:
        """The leader starts last."""
        return self.order[::-1] if self.races else self.order

    @property
    def identity(self) -> str:
        """The same from its first race to its last."""
        return f"{zlib.crc32(json.encode(structs.replace(self, races=()))):08x}"

    def after(self, race: tuple[int, ...]) -> Self:
        return structs.replace(self, races=(*self.races, race))


CUP_FILE = StoredFile("cup.json", CupProgress)
_WAITING = "cups"  # the folder of those that another copy of the game pushed out of cup.json


def cup_to_continue() -> tuple[CupProgress | None, Sayable | None]:
    """The one saved last, or else one that is waiting, and a message if it could not be read."""
    cup, problem = CUP_FILE.load()
    waiting = sorted((user_folder() / _WAITING).glob("cup-*.json"))
    if cup or problem or not waiting:
        return cup, problem
    return StoredFile(f"{_WAITING}/{waiting[0].name}", CupProgress).load()


@saving_alone()
def keep_cup(cup: CupProgress) -> None:
    """Never over more of the same cup, and never at the cost of another in which races have been run."""
    last, waiting = CUP_FILE.load()[0], _waiting_file(cup)
    if last and last.races and last.identity != cup.identity:
        _waiting_file(last).save(last)
    versions = [each for each in (cup, last, waiting.load()[0]) if each and each.identity == cup.identity]
    CUP_FILE.save(max(versions, key=lambda each: len(each.races)))
    waiting.delete()


@saving_alone()
def end_cup(cup: CupProgress) -> None:
    _waiting_file(cup).delete()
    if (last := CUP_FILE.load()[0]) and last.identity == cup.identity:
        CUP_FILE.delete()


def _waiting_file(cup: CupProgress) -> StoredFile[CupProgress]:
    return StoredFile(f"{_WAITING}/cup-{cup.identity}.json", CupProgress)
