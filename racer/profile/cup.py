"""cup.json: a Grand Prix that has been begun, and its points."""

import zlib
from collections import Counter
from dataclasses import asdict, replace
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct, json, structs

from racer.ai.personalities import PERSONALITIES
from racer.causes import Sayable
from racer.files import saving_alone, user_folder
from racer.profile.player import PaintColour, RaceChoices
from racer.profile.stored import StoredFile
from racer.sim.crews import CrewScore, points_for, score_crews
from racer.sim.entrant import ANIMALS, Entrant
from racer.sim.setup import MAX_KARTS


class Racer(Struct, frozen=True, kw_only=True):
    name: Annotated[str, Meta(max_length=60)]
    animal: str
    kart: Literal["light", "medium", "heavy"]
    colour: PaintColour
    personality: str
    player: bool
    player_number: Annotated[int, Meta(ge=0, lt=MAX_KARTS)] | None = None  # without one, it goes by colour

    @classmethod
    def of(cls, entrant: Entrant) -> Self:
        """Looks are left out, since a player may change them between races."""
        kept = {name: value for name, value in asdict(entrant).items() if name != "looks"}
        return cls(**kept, player=entrant.player)

    @property
    def entrant(self) -> Entrant:
        number = self.colour if self.player_number is None else self.player_number
        return Entrant(
            self.name, self.animal, self.kart, self.colour, self.personality, number if self.player else None
        )


class MostPaint(Struct, frozen=True):
    """Who earns a race's point for paint: the top painter, or in a crew cup the crew that owns most road."""

    racer: int  # an index into the cup's `racers`
    crew: PaintColour


class CupProgress(Struct, frozen=True, kw_only=True):
    name: str
    tracks: Annotated[tuple[str, ...], Meta(min_length=1)]
    choices: RaceChoices
    seed: int
    racers: Annotated[tuple[Racer, ...], Meta(min_length=1, max_length=MAX_KARTS)]  # as on the first grid
    rival: str | None
    races: tuple[tuple[int, ...], ...] = ()  # for each race run, indices into `racers`, winner first
    most_paint: dict[int, MostPaint] = {}  # by race, from 0; those run in release 1.0.0 have none

    def __post_init__(self) -> None:
        everyone = list(range(len(self.racers)))
        if len(self.races) > len(self.tracks) or any(sorted(race) != everyone for race in self.races):
            raise ValueError("its results do not match its racers")
        colours = {racer.colour for racer in self.racers}
        for race, paint in self.most_paint.items():
            if not (0 <= race < len(self.races) and paint.racer in everyone and paint.crew in colours):
                raise ValueError("its points for paint do not match its results")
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

    @property
    def last_most_paint(self) -> MostPaint | None:
        return self.most_paint.get(len(self.races) - 1)

    @property
    def points(self) -> list[int]:
        """Each racer's. In a crew cup, the points for paint are the crews' instead."""
        for_paint = Counter(paint.racer for paint in self.most_paint.values() if not self.choices.crews)
        return [
            for_paint[racer] + sum(points_for(race.index(racer) + 1, len(race)) for race in self.races)
            for racer in range(len(self.racers))
        ]

    @property
    def crews(self) -> list[CrewScore]:
        """Leader first. The latest race breaks a tie."""
        points = Counter(paint.crew for paint in self.most_paint.values())
        latest = score_crews([racer.colour for racer in self.racers])
        for race in self.races:
            latest = score_crews([self.racers[racer].colour for racer in race])
            points.update({crew.colour: crew.points for crew in latest})
        totals = [replace(crew, points=points[crew.colour]) for crew in latest]
        return sorted(totals, key=lambda crew: -crew.points)

    @property
    def players_place(self) -> int:
        """Of the best player or, in a crew cup, of the best crew that has one."""
        if not self.choices.crews:
            return self.order.index(self.best_player) + 1
        colours = {racer.colour for racer in self.racers if racer.player}
        return next(place for place, crew in enumerate(self.crews, start=1) if crew.colour in colours)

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
    def rivals_index(self) -> int | None:
        return next((index for index, racer in enumerate(self.racers) if racer.name == self.rival), None)

    @property
    def leads_the_rival(self) -> bool:
        """In a crew cup it goes by crew."""
        if (rival := self.rivals_index) is None:
            return False
        if self.choices.crews:
            return self.players_place <= [crew.colour for crew in self.crews].index(self.racers[rival].colour)
        return self.players_place <= self.order.index(rival)

    @property
    def next_grid(self) -> list[int]:
        """The leader starts last."""
        return self.order[::-1] if self.races else self.order

    @property
    def identity(self) -> str:
        """The same from its first race to its last."""
        return f"{zlib.crc32(json.encode(structs.replace(self, races=(), most_paint={}))):08x}"

    def after(self, race: tuple[int, ...], most_paint: MostPaint | None = None) -> Self:
        paint = {len(self.races): most_paint} if most_paint else {}
        return structs.replace(self, races=(*self.races, race), most_paint=self.most_paint | paint)


CUP_FILE = StoredFile("cup.json", CupProgress)
_WAITING = "cups"  # the folder of those that another copy of the game pushed out of cup.json


def cup_to_continue(folder: str = "") -> tuple[CupProgress | None, Sayable | None]:
    """The one saved last in a player's folder, or else one that waits, and a message if it is unreadable."""
    cup, problem = CUP_FILE.within(folder).load()
    waiting = sorted((user_folder() / folder / _WAITING).glob("cup-*.json"))
    if cup or problem or not waiting:
        return cup, problem
    return StoredFile(f"{_WAITING}/{waiting[0].name}", CupProgress).within(folder).load()


@saving_alone()
def keep_cup(cup: CupProgress, folder: str = "") -> None:
    """Never over more of the same cup, and never at the cost of another in which races have been run."""
    file, waiting = CUP_FILE.within(folder), _waiting_file(cup, folder)
    if (last := file.load()[0]) and last.races and last.identity != cup.identity:
        _waiting_file(last, folder).save(last)
    versions = [each for each in (cup, last, waiting.load()[0]) if each and each.identity == cup.identity]
    file.save(max(versions, key=lambda each: len(each.races)))
    waiting.delete()


@saving_alone()
def end_cup(cup: CupProgress, folder: str = "") -> None:
    _waiting_file(cup, folder).delete()
    file = CUP_FILE.within(folder)
    if (last := file.load()[0]) and last.identity == cup.identity:
        file.delete()


def _waiting_file(cup: CupProgress, folder: str) -> StoredFile[CupProgress]:
    return StoredFile(f"{_WAITING}/cup-{cup.identity}.json", CupProgress).within(folder)
