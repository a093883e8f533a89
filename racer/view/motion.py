"""Where each kart is between two ticks, and when things last happened to it.

The view runs on the race's clock. An animation is a function of the time since its moment, so it stops
with a pause, is the same at any frame rate, and is right on the first frame after skipping ahead.
"""

import math
from collections.abc import Sequence

from panda3d.core import NodePath, Point3, Quat, Vec3, heads_up

from racer.geometry import clamp, lerp, wrap
from racer.session.celebration import Celebration, celebration_of
from racer.sim import events as ev
from racer.sim import tuning
from racer.sim.correction import Corrected
from racer.sim.modes import MODES
from racer.sim.state import RaceState
from racer.view.protocols import Surroundings

LONG_AGO = -1e6
_WOBBLE_SECONDS = 3.0
_TELEPORT_M = 3.0  # nothing drives this far in a tick
_KEPT_FOR_A_TICK = 0.72  # of a correction, so that it is all but gone from the picture in 0.15 s
_TURN = Quat()  # used again and again
_DEEPEST_SAG_M = 0.7  # any further below the road, a kart is falling past it


def ease(value: float, target: float, rate: float, seconds: float) -> float:
    """Close all but 1/e of the way to a target every 1/rate seconds."""
    return target + (value - target) * math.exp(-rate * seconds)


def smoothstep(share: float) -> float:
    share = clamp(share, 0.0, 1.0)
    return share * share * (3.0 - 2.0 * share)


def wobble(age: float, hertz: float, decay: float) -> float:
    """A plucked spring: from zero toward 1, then back and forth as it dies away."""
    return math.sin(math.tau * hertz * age) * math.exp(-decay * age) if 0.0 < age < _WOBBLE_SECONDS else 0.0


def pop_in(share: float) -> float:
    """From 0 to 1 with an overshoot. Never quite 0, which is not a scale that a node can have."""
    rest = clamp(share, 0.01, 1.0) - 1.0
    return 1.0 + rest * rest * (2.9 * rest + 1.9)


def stand(node: NodePath, position: Point3, heading: float, up: Vec3) -> None:
    """Put a node on a slope, facing along a heading in radians."""
    heads_up(_TURN, Vec3(math.cos(heading), math.sin(heading), 0.0), up)
    node.set_pos_quat(position, _TURN)


class KartMotion:
    def __init__(self, state: RaceState, kart_id: int, surroundings: Surroundings) -> None:
        self.state, self.surroundings = state, surroundings
        self.kart = kart = state.karts[kart_id]
        self._before = self._latest = (kart.x, kart.y, kart.z, kart.heading)

        self.position = Point3()  # between the wheels, at the bottom of the tyres
        self.heading = kart.heading
        self.ticks_behind = 0.0  # the state's counters are this much ahead of the frame
        self.road_normal = Vec3.up()
        self.height: float | None = 0.0  # above the road, or None with no road underneath
        # From where the kart is to where it is drawn, while a correction is being eased out.
        self.slip, self.slip_turn = Vec3(), 0.0
        self._has_slipped = False

        self.rival: int | None = None  # the kart that its driver has to beat
        self.place_counts = True
        self.earned: Celebration | None = None  # where a result is judged by something other than its place

        self.forget_moments()

    def forget_moments(self) -> None:
        self.hopped_at = self.landed_at = self.tricked_at = self.bumped_at = LONG_AGO
        self.tier_at = self.boosted_at = self.cheered_at = self.cut_at = LONG_AGO
        self.flow_rose_at = self.flow_fell_at = self.sulked_at = LONG_AGO
        self._flow_step = 0
        self.landing_impact = self.bump_impact = 0.0
        self.boost_tier = 0  # of the drift that gave the latest boost, or 0 for any other kind

    @property
    def surging(self) -> bool:
        return tuning.Boost.SURGE in self.kart.boosts

    @property
    def celebration(self) -> Celebration | None:
        """None while it races, and where the result is kept back for a reveal."""
        if self.kart.finish_time is None or MODES[self.state.setup.mode].reveal_s:
            return None
        return self.earned or celebration_of(self.kart, self.state)

    @property
    def in_tunnel(self) -> bool:
        return self.surroundings.is_in_a_tunnel(self.kart)

    def remember_tick(self, now: float) -> None:
        kart = self.kart
        if kart.flow_step < self._flow_step:
            self.flow_fell_at = now
        self._flow_step = kart.flow_step
        drawn = kart.x, kart.y, kart.z, kart.heading
        if self._has_slipped:
            self.slip *= _KEPT_FOR_A_TICK
            self.slip_turn *= _KEPT_FOR_A_TICK
            x, y, z = self.slip
            drawn = kart.x + x, kart.y + y, kart.z + z, kart.heading + self.slip_turn
        self._before, self._latest = drawn if self.cut_at == now else self._latest, drawn

    def on_jump(self) -> None:
        kart = self.kart
        self.forget_moments()
        self._before = self._latest = (kart.x, kart.y, kart.z, kart.heading)

    def note_before_the_tick(self, event: Corrected | ev.Rescued, now: float) -> None:
        """It has been moved, and not by driving. A short way is eased, and a long way is a cut."""
        if isinstance(event, Corrected):
            self._has_slipped = True
            self.slip -= Vec3(event.x, event.y, event.z)
            self.slip_turn = wrap(self.slip_turn - event.turn)
        if isinstance(event, ev.Rescued) or self.slip.length() > _TELEPORT_M:
            self.slip, self.slip_turn, self.cut_at = Vec3(), 0.0, now

    def note(self, event: ev.KartEvent, now: float) -> None:
        match event:
            case ev.Hopped():
                self.hopped_at = now
            case ev.Landed(impact=impact):
                self.landed_at, self.landing_impact = now, impact
            case ev.Tricked():
                self.tricked_at = self.cheered_at = now
            case ev.HitWall(impact=impact) | ev.Shoved(impact=impact):
                self.bumped_at, self.bump_impact = now, impact
            case ev.Struck(blocked=False):
                self.bumped_at, self.bump_impact = now, tuning.TOP_SPEED
            case ev.FlowRose():
                self.flow_rose_at = now
            case ev.TierReached():
                self.tier_at = now
            case ev.Boosted(source=source, ticks=ticks):
                tiers = tuning.DRIFT_BOOST_TICKS if source is tuning.Boost.DRIFT else ()
                self.boosted_at, self.boost_tier = now, sum(ticks >= least for least in tiers)

    def sample(self, blend: float) -> None:
        self.ticks_behind = 1.0 - blend
        x0, y0, z0, heading0 = self._before
        x1, y1, z1, heading1 = self._latest
        if abs(x1 - x0) + abs(y1 - y0) > _TELEPORT_M:
            blend = 1.0
        x, y, z = lerp(x0, x1, blend), lerp(y0, y1, blend), lerp(z0, z1, blend) - tuning.RIDE_HEIGHT
        self.heading = heading0 + wrap(heading1 - heading0) * blend

        self.height = None
        if footing := self.surroundings.footing(self.kart, x, y):
            road, self.road_normal = footing
            if z > road - _DEEPEST_SAG_M:
                # The suspension lets the sphere sag, but tyres must stay out of the road.
                z = max(z, road)
                self.height = z - road
        self.position = Point3(x, y, z)


class Motion:
    def __init__(self, state: RaceState, surroundings: Surroundings) -> None:
        self._state = state
        self.karts = [KartMotion(state, kart.id, surroundings) for kart in state.karts]
        self._tick = state.tick
        self.blend = 1.0
        self.now = LONG_AGO  # the race's time in this frame
        self.elapsed = 0.0  # since the last frame: zero in a pause, and long after skipping ahead

    def on_tick(self, events: Sequence[ev.Event]) -> None:
        self._notice_going_back()
        for event in events:
            if isinstance(event, Corrected | ev.Rescued):
                self.karts[event.kart].note_before_the_tick(event, self.tick_began)
        for kart in self.karts:
            kart.remember_tick(self.tick_began)
        for event in events:
            if isinstance(event, ev.KartEvent):
                self.karts[event.kart].note(event, self.tick_began)
            if (
                isinstance(event, ev.Struck)
                and not event.blocked
                and event.by is not None
                and event.by != event.kart
            ):
                self.karts[event.by].cheered_at = self.tick_began

    def on_jump(self) -> None:
        """The next frame is like the first of a new view."""
        self._tick, self.now = self._state.tick, LONG_AGO
        for kart in self.karts:
            kart.on_jump()

    def _notice_going_back(self) -> None:
        """An animation cannot be shown before its moment."""
        before, self._tick = self._tick, self._state.tick
        if self._tick < before:
            for kart in self.karts:
                kart.forget_moments()

    @property
    def tick_began(self) -> float:
        """The earliest time that a frame can show after the latest tick."""
        return self._state.time - tuning.DT

    def sample(self, blend: float) -> None:
        self._notice_going_back()
        now = self.tick_began + blend * tuning.DT
        self.blend, self.elapsed, self.now = blend, max(now - self.now, 0.0), now
        for kart in self.karts:
            kart.sample(blend)
