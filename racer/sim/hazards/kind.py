"""All that the game needs to know of a kind of hazard. Its files are found by its name:

models/items/NAME.glb, models/icons/NAME.png for the warning, and sounds/effects/hit_NAME.ogg
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from racer.sim.events import Event
from racer.sim.state import Hazard, RaceState


@dataclass(frozen=True, kw_only=True)
class Blow:
    """What a hit does. Any hit also knocks off what the kart is wearing, and leaves it immune for a while."""

    spins: bool = True  # which ends its drift and its boosts too
    flow_lost: float = 1.0
    speed_kept: float = 1.0


class Loyalty(Enum):
    """Whom it never hits. In a crew race, no hazard hits its owner's crewmates."""

    NONE = auto()  # its owner is safe only at first
    OWNER = auto()
    COLOUR = auto()  # any kart of its owner's colour


@dataclass(frozen=True, kw_only=True)
class HazardLook:
    scale: float = 1.0
    tumbles: int = 0  # how fast it turns nose over tail, and round its own length
    twirls: int = 0
    lean_degrees: float = 0.0
    splash: str | None = None  # colours such as "#22b8f0"; without one, it has its owner's paint
    wake: str | None = None


@dataclass(frozen=True, kw_only=True)
class HazardKind:
    name: str
    # Moves it by one tick, and strikes or warns. None for one that is part of a kart, as the roller is.
    advance: Callable[[Hazard, RaceState, list[Event]], None] | None = None
    # Paints or wipes the road, on every tick up to the one on which it is spent. A film runs this too, so it
    # may go by only what a film keeps of a hazard: its owner, place, position, heading, age and `spent`.
    marks_road: Callable[[Hazard, RaceState], None] | None = None
    lifetime_ticks: int = 0
    blow: Blow = Blow()
    loyalty: Loyalty = Loyalty.NONE
    is_a_shot: bool = False
    stops_shots_m: float = 0.0  # a shot that comes this near is the end of both
    lies_flat: bool = False  # on the road, where a hop clears it and its owner must mind it too
    blast_m: float = 0.0  # if it ends its life in a burst at its `place`, how far that reaches
    dodge_m: float = 0.0  # how far from it an AI keeps; zero if steering is no use
    dodged_from_behind: bool = False
    look: HazardLook = HazardLook()
    hit_level: float = 0.52  # of its sound in the mix
