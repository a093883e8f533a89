"""The cast, and the draw for each race's grid."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import NamedTuple

from racer.ai.assists import Assists
from racer.ai.personalities import PERSONALITIES
from racer.sim import tuning
from racer.sim.setup import Entrant, random_stream


class Character(NamedTuple):
    name: str
    animal: str
    kart: str


class Player(NamedTuple):
    character: Character
    kart: str | None = None  # a kart type, in place of the character's own
    assists: Assists = Assists()


MAX_PLAYERS = tuning.PAINT_COLOURS
_NUMERALS = ("", " II", " III", " IV")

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


def draw_roster(karts: int, seed: int, players: Sequence[Player] = ()) -> tuple[Entrant, ...]:
    """Rivals in a random order, then the players, the first of them last. Player n has paint colour n.

    On a big grid the cast goes round again. On one too small for the players, they race alone.
    """
    if len(players) > MAX_PLAYERS:
        raise ValueError(f"a race has at most {MAX_PLAYERS} players")
    chosen = [player.character for player in players]
    rivals = [character for character in CAST if character not in chosen]
    random_stream(seed, "roster").shuffle(rivals)
    drawn = list(islice(cycle(rivals), max(0, karts - len(players))))

    characters = chosen + drawn
    kinds = [player.kart or player.character.kart for player in players] + [rival.kart for rival in drawn]
    from_the_back = [*range(len(chosen)), *reversed(range(len(chosen), len(characters)))]
    entrants = [
        Entrant(
            name=character.name + _NUMERALS[characters[:number].count(character)],
            animal=character.animal,
            kart=kinds[number],
            colour=from_the_back[number] % tuning.PAINT_COLOURS,
            personality=PERSONALITY_OF[character],
            player=number < len(players),
        )
        for number, character in enumerate(characters)
    ]
    return tuple(entrants[number] for number in reversed(from_the_back))
