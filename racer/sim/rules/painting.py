"""Drifting and boosting lay paint, and a kart's own colour is faster."""

from racer.sim import tuning
from racer.sim.grounds.ground import Ground
from racer.sim.kart import KartState
from racer.sim.paint import PaintGrid


def update(kart: KartState, ground: Ground, paint: PaintGrid) -> None:
    takes_paint = kart.grounded and kart.surface.paintable
    if takes_paint and ground.paint_under(kart, paint) == kart.entrant.colour:
        kart.own_paint_ticks = tuning.PAINT_GRACE_TICKS
        kart.tally.paint_ticks += 1
    elif kart.own_paint_ticks:
        kart.own_paint_ticks -= 1

    if takes_paint and (kart.drift.side or kart.boosts) and kart.speed > tuning.DRIFT_MIN_SPEED:
        ground.lay_trail(kart, tuning.ROLLER_HALF_WIDTH if kart.rolling else tuning.TRAIL_HALF_WIDTH, paint)
