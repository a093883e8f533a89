"""What a race looked like: poses ten times a second, and every event. Showing it needs no physics.

Controls only give the same race under the same rules on the same machine. A film is good under any.
"""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from racer.replay.columns import MAX_ROWS
from racer.replay.reel import FRAME_TICKS, Extras, Reel
from racer.sim.events import Event
from racer.sim.hazards.table import HAZARDS
from racer.sim.items import ITEMS
from racer.sim.kart import KartState
from racer.sim.state import Hazard, RaceState
from racer.sim.tuning import Boost

MAX_OTHER_ROWS = 1_000_000  # events, and poses of anything but a kart

# Poses hold an item or a hazard as its index here. A file carries its own copy of the list.
ITEM_AND_HAZARD_NAMES = tuple(dict.fromkeys([*ITEMS, *HAZARDS]))
NAMES = (None, *ITEM_AND_HAZARD_NAMES)
WORN_ITEMS = tuple(name for name, item in ITEMS.items() if item.worn)
NO_OWNER = -1

# Files hold these by number, so add to the end and never reorder.
BOOSTS = (
    None,
    Boost.DRIFT,
    Boost.PAD,
    Boost.START,
    Boost.TRICK,
    Boost.SLIPSTREAM,
    Boost.TURBO,
    Boost.ROLLER,
    Boost.SURGE,
)


class Pose(NamedTuple):
    """All that can be seen or heard of a kart. The names are those of the stored columns."""

    x: float
    y: float
    z: float
    distance: float
    heading: float
    steer: float
    route: float
    along: float  # roughly: enough to tell the levels of a bridge apart
    position: float
    grounded: float
    air_ticks: float
    wrong_way: float
    drift_side: float
    drift_charge: float
    drift_tier: float
    boost: float  # the one with longest to burn
    boost_ticks: float
    roller_ticks: float
    slipstream_ticks: float
    item: float
    item_uses: float
    roulette_ticks: float
    spin_ticks: float
    immune_ticks: float
    threat: float
    threat_ticks: float
    rescue_ticks: float
    flow: float
    surge_ticks: float


class HazardPose(NamedTuple):
    id: float
    item: float
    owner: float
    route: float
    along: float
    offset: float
    x: float
    y: float
    z: float
    heading: float
    age_ticks: float


KART_COLUMNS = (*Pose._fields, *[f"{item}_ticks" for item in WORN_ITEMS])
_WIDTH = len(KART_COLUMNS)


@dataclass
class Film:
    """Frame 0 is at `first_tick`. Events are filed under the race's tick just after they happened."""

    karts: int
    reel: Reel = field(default_factory=Reel)
    first_tick: int = 0
    poses: "array[float]" = field(default_factory=lambda: array("f"))  # frame by frame, then kart by kart
    hazards: dict[int, list[HazardPose]] = field(default_factory=dict)  # by frame
    extras: Extras = field(default_factory=dict)  # what the reel has filmed
    events: dict[int, Sequence[Event]] = field(default_factory=dict)
    other_rows: int = 0
    has_start_lanes: bool = True  # races had none before version 3 of the rules

    @property
    def frames(self) -> int:
        return len(self.poses) // (_WIDTH * self.karts)

    @property
    def full(self) -> bool:
        return (self.frames + 1) * self.karts > MAX_ROWS or self.other_rows > MAX_OTHER_ROWS

    def tick_of(self, frame: int) -> int:
        return self.first_tick + frame * FRAME_TICKS

    def pose(self, frame: int, kart: int) -> Pose:
        start = (frame * self.karts + kart) * _WIDTH
        return Pose._make(self.poses[start : start + len(Pose._fields)])

    def column(self, name: str, kart: int) -> Sequence[float]:
        """One number of that kart's pose, in every frame."""
        return self.poses[kart * _WIDTH + KART_COLUMNS.index(name) :: self.karts * _WIDTH]

    def worn(self, frame: int, kart: int) -> Sequence[float]:
        """The ticks left of each of `WORN_ITEMS`."""
        end = (frame * self.karts + kart + 1) * _WIDTH
        return self.poses[end - len(WORN_ITEMS) : end]

    def record(self, state: RaceState, events: Sequence[Event]) -> None:
        """Call after every tick."""
        if not self.poses:
            self.first_tick = state.tick
        if events and not self.full:
            self.events[state.tick] = events
            self.other_rows += len(events)
        if (state.tick - self.first_tick) % FRAME_TICKS or self.full:
            return
        self.other_rows += len(state.hazards)
        if state.hazards:
            self.hazards[self.frames] = [_hazard_pose(hazard) for hazard in state.hazards]
        for table, rows in self.reel.film(state).items():
            self.extras.setdefault(table, {})[self.frames] = rows
            self.other_rows += len(rows)
        for kart in state.karts:
            self.poses.fromlist([*_pose(kart), *[kart.worn.get(item, 0) for item in WORN_ITEMS]])


def _pose(kart: KartState) -> Pose:
    drift, boosts = kart.drift, kart.boosts
    boost = max(boosts, key=boosts.__getitem__) if boosts else None
    return Pose(
        kart.x,
        kart.y,
        kart.z,
        kart.distance,
        kart.heading,
        kart.steer,
        kart.place.route,
        kart.place.along,
        kart.position,
        kart.grounded,
        kart.air_ticks,
        kart.wrong_way,
        drift.side,
        drift.charge,
        drift.tier,
        BOOSTS.index(boost),
        boosts[boost] if boost else 0,
        boosts.get(Boost.ROLLER, 0),
        kart.slipstream_ticks,
        NAMES.index(kart.item),
        kart.item_uses,
        kart.roulette_ticks,
        kart.spin_ticks,
        kart.immune_ticks,
        NAMES.index(kart.threat),
        kart.threat_ticks if kart.threat else 0,
        kart.rescue_ticks,
        kart.flow,
        kart.surge_ticks,
    )


def _hazard_pose(hazard: Hazard) -> HazardPose:
    place = hazard.place
    return HazardPose(
        hazard.id,
        NAMES.index(hazard.kind),
        NO_OWNER if hazard.owner is None else hazard.owner,
        place.route,
        place.along,
        place.offset,
        hazard.x,
        hazard.y,
        hazard.z,
        hazard.heading,
        hazard.age_ticks,
    )
