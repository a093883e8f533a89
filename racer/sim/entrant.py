"""Who is in a race."""

from dataclasses import dataclass

from racer.language import tr_driver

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
COLOURS = ("pink", "yellow", "blue", "green")  # by number, as the command line knows them in every palette


@dataclass(frozen=True)
class Entrant:
    name: str
    animal: str
    kart: str  # a key of tuning.KART_TYPES
    colour: int  # one of the paint colours, from 0
    personality: str
    player_number: int | None = None  # from 0, for a person's kart; it says nothing of colour or of views
    looks: tuple[str, ...] = ()  # keys of LOOKS, at most one for each slot

    @property
    def player(self) -> bool:
        return self.player_number is not None

    @property
    def shown_name(self) -> str:
        """In the player's language. Files, packets and JSON have `name`."""
        return tr_driver(self.name, self.animal)
