"""One tick of everything that can hit a kart, and of recovering from a hit."""

import math
from typing import Final

from racer.sim.events import Event, HazardGone
from racer.sim.hazards.table import HAZARDS
from racer.sim.items import ITEMS
from racer.sim.state import Hazard, RaceState

_LASTING_EFFECTS: Final = [item.each_tick for item in ITEMS.values() if item.each_tick]


def update(state: RaceState, events: list[Event]) -> None:
    for kart in state.karts:
        kart.threat = None
        if kart.spin_ticks:
            kart.spin_ticks -= 1
        elif kart.immune_ticks:
            kart.immune_ticks -= 1
    for effect in _LASTING_EFFECTS:
        effect(state, events)

    for hazard in state.hazards:
        kind = HAZARDS[hazard.kind]
        hazard.age_ticks += 1
        if kind.advance:
            kind.advance(hazard, state, events)
        hazard.spent |= hazard.age_ticks >= kind.lifetime_ticks
    _stop_shots(state)
    if spent := mark_the_road(state):
        events += [HazardGone(h.kind, h.owner, h.x, h.y, h.z) for h in spent]


def mark_the_road(state: RaceState) -> list[Hazard]:
    """Each hazard paints or wipes. Those that are spent are then taken off the road, and returned."""
    for hazard in state.hazards:
        if marks_road := HAZARDS[hazard.kind].marks_road:
            marks_road(hazard, state)
    if spent := [hazard for hazard in state.hazards if hazard.spent]:
        state.hazards = [hazard for hazard in state.hazards if not hazard.spent]
    return spent


def _stop_shots(state: RaceState) -> None:
    for shot in state.hazards:
        if not HAZARDS[shot.kind].is_a_shot:
            continue
        for other in state.hazards:
            apart = math.dist((shot.x, shot.y, shot.z), (other.x, other.y, other.z))
            if apart < HAZARDS[other.kind].stops_shots_m and not (shot.spent or other.spent):
                shot.spent = other.spent = True
