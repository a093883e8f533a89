"""What happened during a tick, for the view and the recorders. `kart` is always a kart's id."""

from dataclasses import dataclass

from racer.sim.tuning import Boost


@dataclass(frozen=True)
class Event:
    pass


@dataclass(frozen=True)
class Countdown(Event):
    number: int  # 3, 2, 1, then 0 for GO


@dataclass(frozen=True)
class KartEvent(Event):
    kart: int


@dataclass(frozen=True)
class Hopped(KartEvent):
    pass


@dataclass(frozen=True)
class Landed(KartEvent):
    impact: float  # metres a second into the ground


@dataclass(frozen=True)
class TierReached(KartEvent):
    tier: int


@dataclass(frozen=True)
class FlowRose(KartEvent):
    step: int


@dataclass(frozen=True)
class Boosted(KartEvent):
    source: Boost
    ticks: int


@dataclass(frozen=True)
class Tricked(KartEvent):
    pass


@dataclass(frozen=True)
class Sprung(KartEvent):
    """Thrown up by a spring."""


@dataclass(frozen=True)
class HitWall(KartEvent):
    impact: float


@dataclass(frozen=True)
class Shoved(KartEvent):
    other: int
    impact: float


@dataclass(frozen=True)
class Rescued(KartEvent):
    """The kart has jumped to a new place, so nothing should be drawn between the two."""


@dataclass(frozen=True)
class LapDone(KartEvent):
    lap: int  # from 1
    seconds: float


@dataclass(frozen=True)
class Finished(KartEvent):
    position: int


@dataclass(frozen=True)
class BoxOpened(KartEvent):
    box: int  # an index into RaceState.boxes


@dataclass(frozen=True)
class ItemUsed(KartEvent):
    item: str


@dataclass(frozen=True)
class Struck(KartEvent):
    hazard: str  # its kind
    by: int | None
    blocked: bool  # a bubble or a roller took it


@dataclass(frozen=True)
class BugCaught(KartEvent):
    bug: int  # its id


@dataclass(frozen=True)
class HazardGone(Event):
    """A bomb burst, or another hazard hit something or ran out."""

    hazard: str  # its kind
    owner: int | None
    x: float
    y: float
    z: float
