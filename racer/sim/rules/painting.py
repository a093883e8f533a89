"""What a kart feels under its wheels, and the trail that it leaves. A film's karts follow these rules too."""

from typing import Final

from racer.sim import tuning
from racer.sim.grounds.ground import Ground
from racer.sim.items import ITEMS
from racer.sim.items.wearing import claims_every_colour
from racer.sim.kart import KartState
from racer.sim.paint import PaintGrid

_REPAINTS_HALF_WIDTH_M: Final = {it.name: it.worn.repaints_half_width_m for it in ITEMS.values() if it.worn}


def update(kart: KartState, ground: Ground, paint: PaintGrid) -> None:
    if kart.own_paint_ticks:
        kart.own_paint_ticks -= 1
    if kart.stealing_ticks:
        kart.stealing_ticks -= 1
    kart.on_rival_paint = False
    if not (kart.grounded and kart.surface.paintable):
        return

    under = ground.paint_under(kart, paint)
    if under is not None:
        if under == kart.entrant.colour or claims_every_colour(kart):
            kart.own_paint_ticks = tuning.PAINT_GRACE_TICKS
            kart.tally.paint_ticks += 1
        else:
            kart.on_rival_paint, kart.rival_colour = True, under
            if kart.drift.side:
                kart.stealing_ticks = tuning.PAINT_GRACE_TICKS
                kart.tally.stealing_ticks += 1

    if is_laying_paint(kart):
        kart.tally.painted_m2 += ground.lay_trail(kart, _trail_half_width(kart), paint)


def _trail_half_width(kart: KartState) -> float:
    half_width = tuning.ROLLER_HALF_WIDTH if kart.rolling else tuning.TRAIL_HALF_WIDTH
    if kart.worn and kart.own_paint_ticks:
        return max(half_width, *[_REPAINTS_HALF_WIDTH_M[item] for item in kart.worn])
    return half_width


def is_laying_paint(kart: KartState) -> bool:
    """One that has finished lays none, so the road ends as the race left it."""
    has_wet_wheels = bool(kart.drift.side or kart.boosts or kart.flow)
    return has_wet_wheels and kart.speed > tuning.DRIFT_MIN_SPEED and kart.finish_time is None
