"""What a creek adds to a race's state: the camera, and the bugs that are out."""

from dataclasses import dataclass, field

from racer.sim.modes.creek.creek_tuning import HATCH_TICKS, VIEW_DEPTH
from racer.sim.state import RaceState
from racer.track.creek import Creek
from racer.track.creek.piece import Species, Swarm


@dataclass(slots=True)
class Bug:
    id: int
    species: Species
    along: float
    offset: float
    phase: float  # radians, so that no two move in step
    along_speed: float = 0.0
    offset_speed: float = 0.0
    age_ticks: int = 0
    rest_ticks: int = 0

    @property
    def hatched(self) -> bool:
        return self.age_ticks >= HATCH_TICKS


@dataclass(slots=True)
class CreekState:
    back: float  # metres down the stream of the near edge of the view
    shoves: list[float]  # how deep each kart is in a buffer: 1 at the back edge of the view, -1 at the front
    crossed_at: dict[int, float] = field(default_factory=dict)  # when each kart passed the finish
    pace: float = 0.0  # the camera's, in metres a second
    bugs: list[Bug] = field(default_factory=list)
    bugs_hatched: int = 0
    waiting: list[tuple[float, Swarm]] = field(
        default_factory=list
    )  # with the `back` that each hatches at, last first

    @property
    def front(self) -> float:
        return self.back + VIEW_DEPTH

    def share_of_view(self, along: float) -> float:
        """0 at the back edge and 1 at the front."""
        return (along - self.back) / VIEW_DEPTH

    def in_view(self, along: float) -> bool:
        return self.back <= along <= self.front


def run_of(state: RaceState) -> CreekState:
    assert isinstance(state.mode_state, CreekState)
    return state.mode_state


def creek_of(state: RaceState) -> Creek:
    assert isinstance(state.track, Creek)
    return state.track
