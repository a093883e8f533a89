"""The ways to earn a burst of speed, other than drifting and items."""

import math
from typing import Final

from racer.sim import tuning
from racer.sim.events import Boosted, Event, Tricked
from racer.sim.grounds.ground import Ground
from racer.sim.kart import KartState
from racer.sim.state import RaceState
from racer.sim.tuning import Boost

_STEPS_AHEAD: Final = (1, 2, 3)  # round the ring, to the karts whose wake it might be in


def give(kart: KartState, source: Boost, ticks: int, events: list[Event]) -> None:
    """Boosts of one kind never add up: the longer one stands."""
    kart.boosts[source] = max(ticks, kart.boosts.get(source, 0))
    events.append(Boosted(kart.id, source, ticks))


def burn(kart: KartState) -> None:
    burning = kart.boosts
    for source in burning:
        burning[source] -= 1
    if 0 in burning.values():
        kart.boosts = {source: left for source, left in burning.items() if left}


def rev_on_the_grid(kart: KartState) -> None:
    kart.throttle_ticks = kart.throttle_ticks + 1 if kart.controls.throttle > 0 else 0


def launch(kart: KartState, events: list[Event]) -> None:
    """At GO. Revving too early costs nothing; it only misses the boost."""
    if 0 < kart.throttle_ticks <= tuning.START_WINDOW_TICKS:
        give(kart, Boost.START, tuning.START_BOOST_TICKS, events)


def cross_pad(kart: KartState, ground: Ground, events: list[Event]) -> None:
    """A pad only pushes a kart that is going the way of its arrows."""
    if math.cos(kart.heading - ground.way_on(kart)) < 0.7:
        return
    if kart.boosts.get(Boost.PAD, 0) < tuning.PAD_TICKS - tuning.HOP_TICKS - 2:
        kart.tally.pads += 1
        give(kart, Boost.PAD, tuning.PAD_TICKS, events)
    kart.boosts[Boost.PAD] = tuning.PAD_TICKS


def do_tricks(kart: KartState, tick: int, events: list[Event]) -> None:
    """A press of drift close to the lip of a ramp is a trick, paid on landing."""
    if kart.grounded:
        if kart.tricking:
            kart.tricking = False
            kart.tally.tricks += 1
            give(kart, Boost.TRICK, tuning.TRICK_BOOST_TICKS, events)
    elif not kart.tricking and not kart.spin_ticks and kart.vz > 0.0:
        left_ramp = tick - kart.air_ticks - kart.on_ramp_at <= 1
        if left_ramp and abs(kart.drift.pressed_at - kart.on_ramp_at) <= tuning.TRICK_WINDOW_TICKS:
            kart.tricking = True
            events.append(Tricked(kart.id))


def ride_slipstream(kart: KartState, state: RaceState, events: list[Event]) -> None:
    if not _is_in_a_wake(kart, state) or Boost.SLIPSTREAM in kart.boosts:
        if kart.slipstream_ticks:
            kart.slipstream_ticks = max(0, kart.slipstream_ticks - 2)
        return
    kart.slipstream_ticks += 1
    if kart.slipstream_ticks >= tuning.SLIPSTREAM_CHARGE_TICKS:
        kart.slipstream_ticks = 0
        kart.tally.slipstreams += 1
        give(kart, Boost.SLIPSTREAM, tuning.SLIPSTREAM_BOOST_TICKS, events)


def _is_in_a_wake(kart: KartState, state: RaceState) -> bool:
    if kart.speed < tuning.SLIPSTREAM_MIN_SPEED or kart.drift.side:
        return False
    ring = state.ring
    for step in _STEPS_AHEAD:
        leader = ring[(kart.ring_index + step) % len(ring)]
        dx, dy = leader.x - kart.x, leader.y - kart.y
        if leader is kart or math.hypot(dx, dy, leader.z - kart.z) > tuning.SLIPSTREAM_REACH:
            return False
        if leader.speed >= tuning.SLIPSTREAM_MIN_SPEED and dx * leader.vx + dy * leader.vy > 0.0:
            beside_wake = abs(dx * leader.vy - dy * leader.vx) / leader.speed
            if beside_wake < tuning.SLIPSTREAM_HALF_WIDTH:
                return True
    return False
