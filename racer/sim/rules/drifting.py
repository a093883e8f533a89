"""Hop, drift, charge, release."""

from racer.controls import FULL
from racer.sim import tuning
from racer.sim.events import Event, Hopped, TierReached
from racer.sim.kart import NEVER, KartState
from racer.sim.rules import boosts
from racer.sim.tuning import Boost


def tightness(kart: KartState) -> float:
    """0 when steering fully out of the drift, 1 when fully into it."""
    return (kart.steer * kart.drift.side + 1.0) / 2.0


def update(kart: KartState, tick: int, events: list[Event]) -> None:
    drift, controls = kart.drift, kart.controls
    if controls.drift and not kart.previous_controls.drift:
        drift.pressed_at = tick
    if kart.spin_ticks:
        return
    if drift.side:
        if controls.drift:
            _charge(kart, events)
        else:
            _release(kart, tick, events)
        return

    # On a ramp the same press is a trick.
    wants_hop = tick - drift.pressed_at <= tuning.DRIFT_BUFFER_TICKS and drift.hopped_at < drift.pressed_at
    if wants_hop and kart.grounded and tick - kart.on_ramp_at > 1:
        drift.hopped_at = tick
        kart.grounded = False
        kart.vz += tuning.HOP_SPEED
        events.append(Hopped(kart.id))
    if (
        controls.drift
        and tick - drift.hopped_at <= tuning.DRIFT_CHOICE_TICKS
        and abs(controls.steer) >= tuning.DRIFT_CHOICE_STEER * FULL
        and kart.speed >= tuning.DRIFT_MIN_SPEED
    ):
        _begin(kart, 1 if controls.steer > 0 else -1, tick)


def cancel(kart: KartState) -> None:
    """End a drift with no boost."""
    drift = kart.drift
    drift.side, drift.charge, drift.tier, drift.slow_ticks = 0, 0.0, 0, 0


def _begin(kart: KartState, side: int, tick: int) -> None:
    drift = kart.drift
    drift.side = side
    snaking = side == -drift.small_boost_side and tick - drift.small_boost_at < tuning.SWITCHBACK_TICKS
    drift.charge_scale = tuning.SWITCHBACK_CHARGE if snaking else 1.0


def _charge(kart: KartState, events: list[Event]) -> None:
    drift = kart.drift
    drift.slow_ticks = drift.slow_ticks + 1 if kart.speed < tuning.DRIFT_MIN_SPEED else 0
    if drift.slow_ticks > tuning.DRIFT_STALL_TICKS:
        cancel(kart)
        return
    kart.tally.drift_ticks += 1
    if not kart.grounded or drift.slow_ticks:
        return
    stealing = tuning.STEALING_CHARGE if kart.stealing_ticks else 1.0
    rate = tuning.drift_charge_rate(tightness(kart)) * kart.surface.drift_charge
    drift.charge += rate * drift.charge_scale * stealing
    if drift.tier < len(tuning.DRIFT_TIER_TICKS) and drift.charge >= tuning.DRIFT_TIER_TICKS[drift.tier]:
        drift.tier += 1
        drift.charge_scale = 1.0
        events.append(TierReached(kart.id, drift.tier))


def _release(kart: KartState, tick: int, events: list[Event]) -> None:
    drift = kart.drift
    if drift.tier:
        kart.tally.drift_boosts += 1
        boosts.give(kart, Boost.DRIFT, tuning.DRIFT_BOOST_TICKS[drift.tier - 1], events)
        drift.small_boost_at = tick if drift.tier == 1 else NEVER
        drift.small_boost_side = drift.side
    cancel(kart)
