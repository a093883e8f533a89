"""A kart that has fallen, or asks, hangs for a moment over the place where the ground puts it back."""

import math
from functools import partial
from typing import Final

from racer.sim import tuning
from racer.sim.events import Event, Rescued
from racer.sim.grounds.ground import Ground, Position
from racer.sim.kart import KartState
from racer.sim.rules import drifting
from racer.sim.state import RaceState

_CLEARANCE_M: Final = 3.0


def update(kart: KartState, ground: Ground, state: RaceState, events: list[Event]) -> None:
    if kart.rescue_ticks:
        kart.rescue_ticks -= 1
        if not kart.rescue_ticks and not _is_clear(
            kart, state, (kart.x, kart.y, kart.z - tuning.RIDE_HEIGHT)
        ):
            ground.put_back(kart, partial(_is_clear, kart, state))
    elif ground.has_lost(kart) or (kart.controls.rescue and not kart.previous_controls.rescue):
        kart.rescued_from = kart.distance
        ground.put_back(kart, partial(_is_clear, kart, state))
        drifting.cancel(kart)
        kart.boosts.clear()
        kart.rescue_ticks = tuning.RESCUE_TICKS
        kart.tricking = False
        kart.lost_ticks = kart.spin_ticks = kart.wrong_way_ticks = kart.slipstream_ticks = 0
        kart.tally.rescues += 1
        events.append(Rescued(kart.id))


def _is_clear(kart: KartState, state: RaceState, spot: Position) -> bool:
    others = [(other.x, other.y, other.z) for other in state.karts if other is not kart]
    others += [(hazard.x, hazard.y, hazard.z) for hazard in state.hazards]
    return all(math.dist(spot, other) > _CLEARANCE_M for other in others)
