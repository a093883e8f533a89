"""How much there is to cheer about in a result. The confetti, the driver and the fanfare all go by it."""

from enum import IntEnum, auto

PODIUM_PLACES = 3


class Celebration(IntEnum):
    BEATEN = auto()
    RESPECTABLE = auto()
    PODIUM = auto()
    WIN = auto()


def celebration(place: int, field: int) -> Celebration:
    """Last of three is on the podium, and has still been beaten by everybody."""
    if place == 1:
        return Celebration.WIN
    if place <= PODIUM_PLACES and place < field:
        return Celebration.PODIUM
    return Celebration.RESPECTABLE if place <= field / 2 else Celebration.BEATEN
