"""All that the game needs to know of a kind of hazard. Its files are found by its name:

models/items/NAME.glb, models/icons/NAME.png for the warning, and sounds/effects/hit_NAME.ogg
"""

from collections.abc import Callable
from dataclasses import dataclass

from racer.sim.events import Event
from racer.sim.state import Hazard, RaceState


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
    lifetime_ticks: int = 0
    lies_flat: bool = False  # on the road, where a hop clears it and its owner must mind it too
    blast_m: float = 0.0  # if it ends its life in a burst of paint at its `place`, how far that reaches
    dodge_m: float = 0.0  # how far from it an AI keeps; zero if steering is no use
    dodged_from_behind: bool = False
    look: HazardLook = HazardLook()
    hit_level: float = 0.52  # of its sound in the mix
