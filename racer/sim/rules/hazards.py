"""One tick of everything that can hit a kart, and of recovering from a hit."""

from typing import Final

from racer.sim.events import Event, HazardGone
from racer.sim.hazards.table import HAZARDS
from racer.sim.items import ITEMS
from racer.sim.state import RaceState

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

    if spent := [hazard for hazard in state.hazards if hazard.spent]:
        events += [HazardGone(h.kind, h.owner, h.x, h.y, h.z) for h in spent]
        state.hazards = [hazard for hazard in state.hazards if not hazard.spent]
