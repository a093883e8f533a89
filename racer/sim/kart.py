"""Everything that is true of one kart at one tick."""

import math
from dataclasses import dataclass, field
from typing import Final

from racer.controls import IDLE, Controls
from racer.sim import tuning
from racer.sim.entrant import Entrant
from racer.sim.tuning import Boost, KartType
from racer.track.surfaces import ROAD, Surface
from racer.track.track import Place

NEVER: Final = -(10**9)  # a tick long ago


@dataclass(slots=True)
class Drift:
    side: int = 0  # -1 left, 1 right, 0 when not drifting
    charge: float = 0.0  # in ticks of tight drift
    tier: int = 0  # 0 to 3
    charge_scale: float = 1.0
    slow_ticks: int = 0
    pressed_at: int = NEVER
    hopped_at: int = NEVER
    small_boost_at: int = NEVER
    small_boost_side: int = 0


@dataclass(slots=True)
class Tally:
    rescues: int = 0
    wall_hits: int = 0
    shoves: int = 0
    drift_boosts: int = 0
    drift_ticks: int = 0
    tricks: int = 0
    pads: int = 0
    slipstreams: int = 0
    shortcuts: int = 0
    boxes: int = 0
    items_used: int = 0
    holding_ticks: int = 0
    hits_dealt: int = 0
    hits_taken: int = 0
    paint_ticks: int = 0
    stealing_ticks: int = 0
    surges: int = 0
    painted_m2: float = 0.0  # of road that was bare, or another colour
    bugs: int = 0


@dataclass(slots=True)
class KartState:
    id: int
    entrant: Entrant
    kind: KartType
    place: Place = field(default_factory=Place)  # where on the track, if the ground has one
    distance: float = 0.0  # metres of race progress: below zero on the grid, a lap's length after one

    # The centre of the sphere, tuning.RIDE_HEIGHT above the road.
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    vx: float = 0.0
    vy: float = 0.0
    vz: float = 0.0
    heading: float = 0.0  # of the nose: radians anticlockwise from +x, within half a turn of zero
    speed: float = 0.0  # over the ground; below zero in reverse
    steer: float = 0.0  # the wheel, -1 left to 1 right, which follows the controls at a limited rate
    controls: Controls = IDLE
    previous_controls: Controls = IDLE

    grounded: bool = True
    ground_normal: tuple[float, float, float] = (0.0, 0.0, 1.0)
    surface: Surface = ROAD
    air_ticks: int = 0
    on_ramp_at: int = NEVER  # the last tick that began with its wheels on a ramp
    tricking: bool = False
    touched_wall_at: int = NEVER
    shoved_at: int = NEVER

    drift: Drift = field(default_factory=Drift)
    boosts: dict[Boost, int] = field(default_factory=dict)  # ticks left of each that is burning
    throttle_ticks: int = 0  # how long the throttle has been down during the countdown
    slipstream_ticks: int = 0

    own_paint_ticks: int = 0  # above zero while it is on its own colour, and for a moment after
    on_rival_paint: bool = False
    flow: float = 0.0  # from 0 to 1
    surge_ticks: int = 0  # of full flow, toward the next surge
    stealing_ticks: int = 0  # above zero while it drifts over another crew's colour, which is this one
    rival_colour: int = 0

    item: str | None = None  # a key of ITEMS
    item_uses: int = 0
    opened_box_at: int = NEVER
    roulette_ticks: int = 0  # the item cannot be used, and should not be shown, until this is zero
    worn: dict[str, int] = field(default_factory=dict)  # ticks left of each item that it is wearing
    shield: str = ""  # the item that takes the next hit for it, for as long as that is worn
    spin_ticks: int = 0
    immune_ticks: int = 0
    threat: str | None = None  # the kind of hazard that is about to hit it; every driver is warned
    threat_ticks: int = 0  # about how soon

    rescue_ticks: int = 0  # counts down while it hangs over the spot where it will be put back
    rescued_from: float = -math.inf  # its race progress at the last rescue
    lost_ticks: int = 0
    safe_place: Place = field(default_factory=Place)  # where its wheels last touched its own road
    wrong_way_ticks: int = 0

    position: int = 1  # in the race, from 1
    lap_ends: list[float] = field(default_factory=list)  # race time at the end of each lap
    finish_time: float | None = None
    ring_index: int = 0  # in RaceState.ring
    lap_progress: float = 0.0  # metres round the current lap
    tally: Tally = field(default_factory=Tally)
    final_tally: Tally | None = None  # as it stood at the finish

    @property
    def lap_times(self) -> list[float]:
        return [end - start for start, end in zip([0.0, *self.lap_ends], self.lap_ends, strict=False)]

    @property
    def wrong_way(self) -> bool:
        return self.wrong_way_ticks >= tuning.WRONG_WAY_TICKS

    @property
    def flow_step(self) -> int:
        """0 with no flow, and up to `tuning.FLOW_STEPS`."""
        return math.ceil(self.flow * tuning.FLOW_STEPS)

    @property
    def is_sticking(self) -> bool:
        """Another crew's paint holds back a kart that neither drifts over it nor rolls it flat."""
        return self.on_rival_paint and not (self.own_paint_ticks or self.drift.side or self.rolling)

    @property
    def rolling(self) -> bool:
        """Whether it is pushing the paint roller."""
        return Boost.ROLLER in self.boosts

    @property
    def travel_heading(self) -> float:
        return math.atan2(self.vy, self.vx) if self.speed > 3.0 else self.heading
