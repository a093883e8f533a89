"""A kart that has fallen, or asks, hangs for a moment over the place where the ground puts it back."""

import math
from functools import partial
from typing import Final

from racer.sim import tuning
from racer.sim.events import Event, Rescued
from racer.sim.grounds.ground import Ground, Position
from racer.sim.hazards.table import HAZARDS
from racer.sim.kart import KartState
from racer.sim.rules import drifting, flow
from racer.sim.state import RaceState

_CLEARANCE_M: Final = 3.0
_ROOM_AHEAD_M: Final = 16.0  # over a second from rest, which is time enough to steer round something
_ROOM_ASIDE_M: Final = 2.2
_PARKED_BELOW_M_S: Final = 5.0


def update(kart: KartState, ground: Ground, state: RaceState, events: list[Event]) -> None:
    if kart.rescue_ticks:
        kart.rescue_ticks -= 1
        spot = kart.x, kart.y, kart.z - tuning.RIDE_HEIGHT
        if not kart.rescue_ticks and not _is_clear(kart, state, spot, kart.heading):
            ground.put_back(kart, partial(_is_clear, kart, state))
    elif ground.has_lost(kart) or (kart.controls.rescue and not kart.previous_controls.rescue):
        kart.rescued_from = kart.distance
        ground.put_back(kart, partial(_is_clear, kart, state))
        drifting.cancel(kart)
        flow.spill(kart)
        kart.boosts.clear()
        kart.rescue_ticks = tuning.RESCUE_TICKS
        kart.tricking = False
        kart.lost_ticks = kart.spin_ticks = kart.wrong_way_ticks = kart.slipstream_ticks = 0
        kart.tally.rescues += 1
        events.append(Rescued(kart.id))


def _is_clear(kart: KartState, state: RaceState, spot: Position, heading: float) -> bool:
    """Nothing is on the spot, and nothing that will stay where it is lies just beyond."""
    things = [((it.x, it.y, it.z), it.speed < _PARKED_BELOW_M_S) for it in state.karts if it is not kart]
    things += [((it.x, it.y, it.z), HAZARDS[it.kind].lies_flat) for it in state.hazards]
    cos, sin = math.cos(heading), math.sin(heading)
    for at, stays in things:
        distance, dx, dy = math.dist(spot, at), at[0] - spot[0], at[1] - spot[1]
        in_the_way = (
            distance < _ROOM_AHEAD_M
            and dx * cos + dy * sin > 0.0
            and abs(dx * sin - dy * cos) < _ROOM_ASIDE_M
        )
        if distance <= _CLEARANCE_M or (stays and in_the_way):
            return False
    return True
