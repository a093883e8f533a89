"""The cast, and the draw for each race's grid."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain, count, cycle, islice
from typing import NamedTuple

from racer.ai.assists import Assists
from racer.ai.colouring import deal_colours
from racer.ai.invitee import Invitee
from racer.ai.personalities import PERSONALITIES
from racer.language import tr_driver
from racer.sim.chance import random_stream
from racer.sim.entrant import Entrant
from racer.sim.looks import wearable
from racer.sim.setup import MAX_KARTS


class Character(NamedTuple):
    name: str
    animal: str
    kart: str

    @property
    def shown_name(self) -> str:
        return tr_driver(self.name, self.animal)


class Player(NamedTuple):
    character: Character
    kart: str | None = None  # a kart type, in place of the character's own
    assists: Assists = Assists()
    colour: int | None = None  # in place of the one that falls to them
    name: str | None = None  # in place of the character's
    looks: tuple[str, ...] = ()


# Personalities are dealt down this list in turn, so a character has the same one in every race.
CAST = (
    Character("Saffron", "fox", "medium"),
    Character("Bramble", "bear", "heavy"),
    Character("Tuppence", "mouse", "light"),
    Character("Inkwell", "raccoon", "medium"),
    Character("Clover", "rabbit", "light"),
    Character("Biscuit", "dog", "medium"),
    Character("Dumpling", "panda", "heavy"),
    Character("Sprat", "duck", "light"),
    Character("Gumbo", "crocodile", "heavy"),
    Character("Puddock", "frog", "light"),
    Character("Marmalade", "cat", "medium"),
    Character("Truffle", "pig", "heavy"),
)
PERSONALITY_OF = dict(zip(CAST, cycle(sorted(PERSONALITIES)), strict=False))


def draw_stand_in(seed: int) -> Character:
    """A stand-in is any of the cast, since players do not all drive like the ace."""
    return random_stream(seed, "stand-in").choice(CAST)


def draw_roster(
    karts: int,
    seed: int,
    players: Sequence[Player] = (),
    invited: Sequence[Invitee] = (),
    deal: Callable[[Sequence[int | None]], list[int]] = deal_colours,
) -> tuple[Entrant, ...]:
    """From the back: the players, those invited, then as many of the cast as fill the grid, at random.

    Colours are dealt in the same order. On a big grid the cast goes round again.
    """
    if len(players) + len(invited) > MAX_KARTS:
        raise ValueError(f"a race has at most {MAX_KARTS} karts")
    cast = [character for character in CAST if all(character != player.character for player in players)]
    random_stream(seed, "roster").shuffle(cast)
    drawn = islice(cycle(cast or CAST), max(0, karts - len(players) - len(invited)))
    entrants = [
        *(
            replace(_entrant(it.character, it.kart, number), name=it.name or it.character.name)
            for number, it in enumerate(players)
        ),
        *(Entrant(it.name, it.animal, it.kart, 0, it.personality().name) for it in invited),
        *(_entrant(character) for character in drawn),
    ]
    named = _with_distinct_names(entrants)
    chosen = len(players) + len(invited)
    from_the_back = [*named[:chosen], *reversed(named[chosen:])]
    wishes = [player.colour for player in players] + [None] * (len(named) - len(players))
    dealt = [replace(each, colour=colour) for each, colour in zip(from_the_back, deal(wishes), strict=True)]
    return dressed(dealt[::-1], players)


def dressed(entrants: Sequence[Entrant], players: Sequence[Player]) -> tuple[Entrant, ...]:
    """Each person's kart in what they are wearing now."""
    looks: dict[int | None, tuple[str, ...]] = {number: it.looks for number, it in enumerate(players)}
    return tuple(replace(it, looks=wearable(looks.get(it.player_number, ()))) for it in entrants)


def _entrant(character: Character, kart: str | None = None, player_number: int | None = None) -> Entrant:
    name, animal, own_kart = character
    return Entrant(name, animal, kart or own_kart, 0, PERSONALITY_OF[character], player_number)


def _with_distinct_names(entrants: list[Entrant]) -> list[Entrant]:
    named: dict[str, Entrant] = {}
    for entrant in entrants:
        suffixes = chain(("", " II", " III", " IV"), (f" {number}" for number in count(5)))
        name = next(entrant.name + suffix for suffix in suffixes if entrant.name + suffix not in named)
        named[name] = replace(entrant, name=name)
    return list(named.values())
