"""Turns an event into a race: where it is, who is in it, and its rules."""

from dataclasses import replace
from functools import lru_cache

from racer.ai.roster import CAST, PERSONALITY_OF
from racer.session import NO_LINE, Player, RaceOptions
from racer.session.options import Venue
from racer.sim.entrant import Entrant
from racer.sim.modes import MODES
from racer.sim.setup import Rules
from racer.tour.event import TourEvent
from racer.tour.kinds import EVENT_KINDS
from racer.track import library
from racer.track.arena.arena_files import arena_file
from racer.track.laps.line import Line

_BATTLE_MINUTES = 1
_UNDERSTUDIES = [character for character in CAST if character.name in ("Sprat", "Dumpling")]


def rival_of(event: TourEvent, player: Player) -> Entrant | None:
    """If the player drives as that character, another plays the part, with the same kart and habits."""
    named = next((character for character in CAST if character.name == event.rival), None)
    if named is None:
        return None
    actor = next(it for it in (named, *_UNDERSTUDIES) if it != player.character)
    return Entrant(actor.name, actor.animal, named.kart, 0, PERSONALITY_OF[named])


def options_for(event: TourEvent, player: Player) -> RaceOptions:
    """The others have a fixed skill and no director, so an event is as hard for everybody."""
    kind, rival = EVENT_KINDS[event.kind], rival_of(event, player)
    options = RaceOptions(
        mode=kind.mode,
        karts=event.karts,
        crew_count=event.karts,
        rules=Rules(event.laps, kind.has_items, minutes=_BATTLE_MINUTES),
        seed=event.seed,
        players=(player,),
        nemesis=rival.name if rival else None,
        skill=event.skill,
    )
    grid = options.roster()
    if rival:
        grid = _with_on_pole(rival, grid)
    if kind.one_crew:
        grid = tuple(replace(entrant, colour=grid[-1].colour) for entrant in grid)
    return replace(options, grid=grid)


def venue_of(event: TourEvent) -> tuple[Venue | None, Line]:
    """With the line that the others follow, which is never one that the player recorded."""
    mode = MODES[EVENT_KINDS[event.kind].mode]
    if mode.needs_a_track:
        return _opened_track(event.venue, event.mirror)
    return arena_file(event.venue).open() if mode.needs_an_arena else None, NO_LINE


@lru_cache(maxsize=1)  # the window keeps its scenery for as long as it is given the same object
def _opened_track(key: str, mirror: bool) -> tuple[library.Entry, Line]:
    entry = library.open_track(key)
    entry = entry.mirrored() if mirror else entry
    return entry, entry.default_line(include_recordings=False)[0]


def _with_on_pole(rival: Entrant, grid: tuple[Entrant, ...]) -> tuple[Entrant, ...]:
    """If the rival was drawn further back, the two change places. Each place keeps its colour."""
    pole, *others = grid
    others = [
        replace(pole, colour=it.colour) if it.name == rival.name and not it.player else it for it in others
    ]
    return replace(rival, colour=pole.colour), *others
