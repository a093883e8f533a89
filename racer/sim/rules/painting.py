"""Drifting and boosting lay paint, and a kart's own colour is faster."""

from racer.sim import tuning
from racer.sim.state import KartState, RaceState


def update(kart: KartState, state: RaceState) -> None:
    place, colour = kart.place, kart.entrant.colour
    sheet = state.paint.sheets[place.route]
    on_road = kart.grounded and kart.surface.paintable
    if on_road and sheet.colour_at(place.along, place.offset) == colour:
        kart.own_paint_ticks = tuning.PAINT_GRACE_TICKS
        kart.tally.paint_ticks += 1
    elif kart.own_paint_ticks:
        kart.own_paint_ticks -= 1

    if on_road and (kart.drift.side or kart.boosts) and kart.speed > tuning.DRIFT_MIN_SPEED:
        half_width = tuning.ROLLER_HALF_WIDTH if kart.rolling else tuning.TRAIL_HALF_WIDTH
        # The trail goes where the kart has just been, which is to one side when it is crossing the road.
        section = state.track.section(place)
        onward = (kart.vx * section.forward_x + kart.vy * section.forward_y) / kart.speed
        across = (kart.vx * section.forward_y - kart.vy * section.forward_x) / kart.speed
        behind = tuning.TRAIL_BEHIND
        sheet.stroke(place.along - onward * behind, place.offset - across * behind, half_width, colour)
