"""How karts paint in a battle: a line as they drive, and splashes as things happen. A film runs this too."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from racer.geometry import lerp
from racer.sim import tuning
from racer.sim.events import Boosted, Event, Landed, Struck
from racer.sim.floor_paint import FloorPaint
from racer.sim.grounds.arena import floor_paint_of
from racer.sim.kart import KartState
from racer.sim.rules import drifting
from racer.sim.state import RaceState
from racer.sim.tuning import Boost

# Half widths and radii, in metres
THIN_M: Final = 0.45
BOOSTED_M: Final = 0.65
WIDE_DRIFT_M: Final = 0.85
TIGHT_DRIFT_M: Final = 1.4
ROLLER_M: Final = 2.6
DRIFT_SPLASHES_M: Final[tuple[float, ...]] = (2.1, 3.0, 4.0)  # as a drift is let go, by its tier
HIT_BURST_M: Final = 5.5
LANDING_M_PER_M_S: Final = 0.4
BIGGEST_LANDING_M: Final = 7.5

GENTLEST_LANDING: Final = 5.5  # a hop lands softer
SLOWEST_PAINTING: Final = 2.0
USUAL_FIELD: Final = 8  # karts
WIDEST_SCALE: Final = 2.4
BRUSH_AHEAD_M: Final = 0.6  # of the kart's middle, however wide the line
STROKE_TICKS: Final = 2


def paint_the_floor(state: RaceState, events: Sequence[Event]) -> None:
    paint = floor_paint_of(state)
    scales = brush_scales(tuple([kart.entrant.colour for kart in state.karts]))
    for kart in state.karts[state.tick % STROKE_TICKS :: STROKE_TICKS]:
        _drag_the_brush(kart, scales[kart.id], paint)
    for event in events:
        if splash := splash_of(event):
            under, painter, radius = splash
            at, by = state.karts[under], state.karts[painter]
            z = paint.arena.floor_under(at.x, at.y, at.z)[1]
            by.tally.painted_m2 += paint.stroke(at.x, at.y, z, radius, by.entrant.colour, by.id)


def splash_of(event: Event) -> tuple[int, int, float] | None:
    """The kart that it is under, the kart whose paint it is, and its radius."""
    if isinstance(event, Landed) and event.impact > GENTLEST_LANDING:
        return event.kart, event.kart, min(event.impact * LANDING_M_PER_M_S, BIGGEST_LANDING_M)
    if isinstance(event, Boosted) and event.source is Boost.DRIFT:
        tier = sum(event.ticks >= ticks for ticks in tuning.DRIFT_BOOST_TICKS)
        return event.kart, event.kart, DRIFT_SPLASHES_M[max(tier, 1) - 1]
    if isinstance(event, Struck) and event.by is not None and not event.blocked:
        return event.kart, event.by, HIT_BURST_M
    return None


def brush_half_width(kart: KartState) -> float:
    if kart.rolling:
        return ROLLER_M
    if kart.drift.side:
        return lerp(WIDE_DRIFT_M, TIGHT_DRIFT_M, drifting.tightness(kart))
    return BOOSTED_M if kart.boosts else THIN_M


@lru_cache(maxsize=8)
def brush_scales(colours: tuple[int, ...]) -> list[float]:
    """For each kart. They are wider in a small field, and wider still in a crew that is short."""
    for_the_field, biggest = (USUAL_FIELD / len(colours)) ** 0.35, max(map(colours.count, colours))
    return [min(for_the_field * biggest / colours.count(colour), WIDEST_SCALE) for colour in colours]


def _drag_the_brush(kart: KartState, scale: float, paint: FloorPaint) -> None:
    speed = math.hypot(kart.vx, kart.vy)
    is_down = kart.grounded or (kart.air_ticks <= tuning.HOP_TICKS and abs(kart.vz) <= tuning.HOP_SPEED + 1.0)
    if speed < SLOWEST_PAINTING or kart.spin_ticks or kart.rescue_ticks or not is_down:
        return
    radius = brush_half_width(kart) * scale
    behind, seconds = (radius - BRUSH_AHEAD_M) / speed, STROKE_TICKS * tuning.DT
    kart.tally.painted_m2 += paint.stroke(
        kart.x - kart.vx * behind,
        kart.y - kart.vy * behind,
        kart.z - tuning.RIDE_HEIGHT,
        radius,
        kart.entrant.colour,
        kart.id,
        (-kart.vx * seconds, -kart.vy * seconds),
    )
