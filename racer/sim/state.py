"""Everything that decides how a race goes on from one tick. It is plain data, which snapshot.py can keep."""

from dataclasses import dataclass, field
from typing import Any

from racer.sim import tuning
from racer.sim.chance import Chance
from racer.sim.kart import NEVER, KartState
from racer.sim.paint import PaintGrid
from racer.sim.setup import RaceSetup
from racer.track.track import Place, Track


@dataclass(slots=True)
class Box:
    place: Place
    x: float
    y: float
    z: float  # of the road under it
    back_at: int = NEVER  # it is there whenever the race's tick has reached this


@dataclass(slots=True)
class Hazard:
    """Something out on the track that can hit a kart."""

    id: int
    kind: str  # a key of HAZARDS
    owner: int | None  # the kart that threw it, if any did
    place: Place
    x: float
    y: float
    z: float  # of its centre, or the road's if it lies flat
    heading: float = 0.0
    age_ticks: int = 0
    bounces: int = 0
    target: int | None = None  # the kart that it is after
    spent: bool = False


@dataclass(slots=True)
class RaceState:
    setup: RaceSetup
    karts: list[KartState]  # by id; each stays the same object for the whole race
    paint: PaintGrid
    tick: int = -tuning.COUNTDOWN_TICKS  # GO is at zero
    standings: list[KartState] = field(default_factory=list)  # first place first
    ring: list[KartState] = field(default_factory=list)  # by lap progress, so neighbours on the road adjoin
    boxes: list[Box] = field(default_factory=list)  # by lap progress
    hazards: list[Hazard] = field(default_factory=list)
    hazards_launched: int = 0
    streams: dict[str, Chance] = field(default_factory=dict)  # by purpose
    mode_state: Any = None  # whatever else the mode must remember, as a dataclass

    @property
    def track(self) -> Track:
        """Only on a ground that has one."""
        return self.setup.ground.track

    def chance(self, purpose: str) -> Chance:
        """The rules' only source of chance. Each purpose has a stream of its own."""
        if purpose not in self.streams:
            self.streams[purpose] = Chance(self.setup.seed, purpose)
        return self.streams[purpose]

    @property
    def time(self) -> float:
        return self.tick * tuning.DT

    def spares(self, attacker: int | None, kart: KartState) -> bool:
        """In a crew race, nothing that a kart throws can hit the rest of its crew."""
        if attacker is None or attacker == kart.id or not self.setup.rules.crews:
            return False
        return self.karts[attacker].entrant.colour == kart.entrant.colour

    def next_in_standings(self, kart: int, step: int) -> int:
        """The id of the kart `step` places further down the order, going round at the ends."""
        return self.standings[(self.karts[kart].position - 1 + step) % len(self.karts)].id

    @property
    def all_finished(self) -> bool:
        return all(kart.finish_time is not None for kart in self.karts)
