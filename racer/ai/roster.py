"""The cast, and the draw for each race's grid."""

from itertools import cycle, islice
from typing import NamedTuple

from racer.ai.personalities import PERSONALITIES
from racer.sim import tuning
from racer.sim.setup import Entrant, random_stream


class Character(NamedTuple):
    name: str
    animal: str
    kart: str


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
    karts: int, seed: int, players: tuple[Character, ...] = (), player_kart: str | None = None
) -> tuple[Entrant, ...]:
    """Rivals in a random order, then the players at the back. On a big grid the cast goes round again."""
    chance = random_stream(seed, "roster")
    rivals = [character for character in CAST if character not in players]
    chance.shuffle(rivals)
    grid = [*islice(cycle(rivals), karts - len(players)), *players]
    entrants = []
    for slot, character in enumerate(grid):
        is_player = slot >= karts - len(players)
        repeat = grid[:slot].count(character)
        entrants.append(
            Entrant(
                name=character.name + ("", " II", " III")[repeat],
                animal=character.animal,
                kart=player_kart if is_player and player_kart else character.kart,
                # Counted from the back, so the first player always has the first colour.
                colour=(karts - 1 - slot) % tuning.PAINT_COLOURS,
                personality=PERSONALITY_OF[character],
                player=is_player,
            )
        )
    return tuple(entrants)
