"""What is decided before a race starts."""

from dataclasses import dataclass

from racer.sim import tuning
from racer.sim.entrant import Entrant
from racer.sim.grounds.ground import Ground

MAX_KARTS = 24
MAX_LAPS = 99
MAX_MINUTES = 5
USUAL_MODE = "race"


@dataclass(frozen=True)
class Rules:
    laps: int = 3
    items: bool = True
    speed_class: float = tuning.TOP_SPEED
    crews: bool = False  # a crew race: places are added up by colour
    minutes: int = 3  # of a battle
    arming_ticks: int = 0  # before something that is thrown can hit; a network race needs a few


@dataclass(frozen=True)
class RaceSetup:
    ground: Ground
    roster: tuple[Entrant, ...]  # in grid order; a kart's id is its index here
    rules: Rules = Rules()
    seed: int = 0
    mode: str = USUAL_MODE  # a key of MODES

    @property
    def players(self) -> list[int]:
        """The players' karts, from player one, wherever they start."""
        karts = [kart for kart, entrant in enumerate(self.roster) if entrant.player]
        return sorted(karts, key=lambda kart: self.roster[kart].player_number or 0)

    @property
    def players_first(self) -> list[int]:
        """Every kart: the players', then the others from the back of the grid."""
        rivals = [kart for kart, entrant in enumerate(self.roster) if not entrant.player]
        return [*self.players, *reversed(rivals)]
