"""How much there is to cheer about in a result. The confetti, the driver and the fanfare all go by it."""

from enum import IntEnum, auto

from racer.sim.kart import KartState
from racer.sim.modes import MODES
from racer.sim.state import RaceState

PODIUM_PLACES = 3


class Celebration(IntEnum):
    BEATEN = auto()
    RESPECTABLE = auto()
    PODIUM = auto()
    WIN = auto()


def celebration(place: int, field: int) -> Celebration:
    """Last of three has been beaten by everybody, and someone alone has beaten nobody."""
    if field == 1:
        return Celebration.RESPECTABLE
    if place == 1:
        return Celebration.WIN
    if place <= PODIUM_PLACES and place < field:
        return Celebration.PODIUM
    return Celebration.RESPECTABLE if place <= field / 2 else Celebration.BEATEN


def is_out(kart: KartState, state: RaceState) -> bool:
    """Whether its mode has ended its race short of the line, with somebody still ahead of it."""
    is_short = MODES[state.setup.mode].has_laps and len(kart.lap_ends) < state.setup.rules.laps
    return kart.finish_time is not None and is_short and kart.position > 1


def celebration_of(kart: KartState, state: RaceState) -> Celebration:
    return Celebration.BEATEN if is_out(kart, state) else celebration(kart.position, len(state.karts))
