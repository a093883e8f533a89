"""What every set piece can do. None has a state: each is a function of the race's time and laps."""

from dataclasses import dataclass
from typing import Final, Generic, NamedTuple, TypeVar

from racer.sim.events import Event
from racer.sim.kart import KartState
from racer.sim.state import RaceState
from racer.track.set_pieces import Hand, PieceDesign
from racer.track.track import Track

D = TypeVar("D", bound=PieceDesign)

WARNING_S: Final = 1.5
TOWARD: Final[dict[Hand, float]] = {"left": -1.0, "right": 1.0}


@dataclass(slots=True)
class Body:
    """A box that hits, squared to the road."""

    along: float
    offset: float
    height: float  # of its underside, over the road
    half_length: float
    half_width: float


class Lane(NamedTuple):
    """A strip of road that is quicker than the rest, or slower."""

    offset: float
    half_width: float
    helps: bool
    speed: float = 0.0  # at which it carries a kart along
    throws_m: float = 0.0  # how high


class SetPiece(Generic[D]):
    def __init__(self, design: D, route: int, track: Track) -> None:
        self.design, self.route, self.track = design, route, track
        self.start, self.end = design.extent
        self.road = track.routes[route]

    def bodies(self, seconds: float, state: RaceState) -> list[Body]:
        """At any time, since the view asks between ticks and the AIs ask ahead."""
        return []

    def warning(self, seconds: float, state: RaceState) -> float:
        """Rises from 0 to 1 while it is about to act, and is otherwise 0."""
        return 0.0

    def lanes(self) -> list[Lane]:
        return []

    def bars_the_way(self, state: RaceState) -> bool:
        """Whether a driver who has a choice of routes should keep off this one."""
        return False

    def carry(self, kart: KartState) -> tuple[float, float] | None:
        """The velocity of the floor under a kart that is within its extent."""
        return None

    def touch(self, kart: KartState, state: RaceState, events: list[Event]) -> None:
        """On each tick that a kart is within its extent."""

    def mark_road(self, state: RaceState) -> None:
        """Paints or wipes, once a tick. A film runs this too."""


def rising_to_the_end(into_s: float, period_s: float) -> float:
    """The warning of something that acts as each cycle begins."""
    return max(0.0, 1.0 - (period_s - into_s) / WARNING_S)
