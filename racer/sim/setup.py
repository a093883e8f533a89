"""What is decided before a race starts."""

import random
from dataclasses import dataclass

from racer.sim import tuning
from racer.track.track import Track

MAX_KARTS = 24
MAX_PLAYERS = tuning.PAINT_COLOURS  # each has a colour of their own
MAX_LAPS = 99
ANIMALS = (
    "bear",
    "cat",
    "crocodile",
    "dog",
    "duck",
    "fox",
    "frog",
    "mouse",
    "panda",
    "pig",
    "rabbit",
    "raccoon",
)


@dataclass(frozen=True)
class Entrant:
    name: str
    animal: str
    kart: str  # a key of tuning.KART_TYPES
    colour: int  # one of the paint colours, from 0
    personality: str
    player: bool = False


@dataclass(frozen=True)
class Rules:
    laps: int = 3
    items: bool = True
    speed_class: float = tuning.TOP_SPEED


@dataclass(frozen=True)
class RaceSetup:
    track: Track
    roster: tuple[Entrant, ...]  # in grid order; a kart's id is its index here
    rules: Rules = Rules()
    seed: int = 0

    @property
    def players(self) -> list[int]:
        """The players' karts in player order, wherever they start: player n has paint colour n."""
        karts = [kart for kart, entrant in enumerate(self.roster) if entrant.player]
        return sorted(karts, key=lambda kart: self.roster[kart].colour)


def random_stream(seed: int, purpose: str) -> random.Random:
    """Each use of chance has its own stream, so that one never disturbs another."""
    return random.Random(f"{seed}/{purpose}")
